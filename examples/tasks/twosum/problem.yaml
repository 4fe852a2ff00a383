problem_format_version: 2025-09
name: Two sum
type: scoring
