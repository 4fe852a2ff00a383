// What is wrong with one solution, as labelled pieces of text that every form of report shares.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judging/result.hpp"

namespace gallows {

struct Finding {
  std::string label;
  /// May have several lines, and any bytes.
  std::string text;
  /// False for code and the like, whose lines must not be wrapped.
  bool is_prose = true;
};

/// "..." stands for the rest of a long line, and for the other lines.
std::string first_lines(std::string_view text, std::size_t lines);

/// Each cause, with the line that it points at.
std::vector<Finding> cause_findings(const Causes& causes, const Sources& sources);

/// "line 9", or "lines 9, 14 of game.c". The solution must have a fix.
std::string place_of_fix(const SolutionResult& solution);

/// What the edited program passes, and the lines that change.
std::vector<Finding> fix_findings(const SolutionResult& solution);

/// The lines of a diff that are taken out and put in, without the indentation that they share.
std::string changed_lines(std::string_view hunks);

std::vector<Finding> findings(const SolutionResult& solution);

/// In two columns, indented and printable. Prose is wrapped at `width`, unless that is 0.
std::string findings_text(const std::vector<Finding>& findings, std::size_t width = 0);

}  // namespace gallows
