// A small edit of a source.
#pragma once

#include <string>
#include <vector>

#include "explain/edits/code_tokens.hpp"
#include "task/cause.hpp"

namespace gallows {

struct Change {
  Range bytes;
  std::string text;

  friend auto operator<=>(const Change&, const Change&) = default;
};

using Changes = std::vector<Change>;

struct Edit {
  /// In order, and none overlapping.
  Changes changes;
  /// From 1, for what students change most often, to about 7.
  double cost = 0;
  /// The kind of cause that it is most likely to mend.
  CauseKind mends = CauseKind::rule;
  /// It drops some of the program's logic, or invents some, so a few tests cannot vouch for it.
  bool is_bold = false;

  /// From the first change to the last.
  Range bytes() const { return {changes.front().bytes.begin, changes.back().bytes.end}; }
};

/// The edited text of the whole source, or of some bytes that hold every change.
std::string edited(std::string_view source, const Edit& edit);
std::string edited(std::string_view source, const Edit& edit, Range bytes);

/// Lines count from 1. It is empty if there is no such line.
Range bytes_of_line(std::string_view source, std::size_t number);

}  // namespace gallows
