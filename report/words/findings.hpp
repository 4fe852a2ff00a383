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

/// Each cause, with the line that it points at.
std::vector<Finding> cause_findings(const Causes& causes, const Sources& sources);

std::vector<Finding> findings(const SolutionResult& solution);

/// In two columns, indented and printable. Prose is wrapped at `width`, unless that is 0.
std::string findings_text(const std::vector<Finding>& findings, std::size_t width = 0);

}  // namespace gallows
