"""Exits with 42 if the input is legal."""
import sys

count, target = map(int, input().split())
numbers = [int(word) for word in input().split()]
assert 2 <= count <= 1000 and 0 <= target <= 200
assert len(numbers) == count and all(0 <= number <= 100 for number in numbers)
sys.exit(42)
