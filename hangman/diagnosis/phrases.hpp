// The one lenient reader of headings and outcomes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/rules.hpp"

namespace gallows {

/// Something like `Round 7` or `You win.`, however it is spelt.
struct Phrase {
  /// Its place in the text.
  std::size_t start;
  std::size_t end;
  /// A heading has a number, as it is printed, and no outcome.
  std::string number = {};
  std::optional<Outcome> outcome = {};

  bool is_heading() const { return !outcome; }
  std::string text_in(std::string_view text) const {
    return std::string(text.substr(start, end - start));
  }
};

/// For a whole line that is a few slips of the hand from one verdict, and further from the others.
std::optional<Outcome> mistyped_outcome(std::string_view line);

/// In the order of the text.
std::vector<Phrase> phrases_in(std::string_view text);

}  // namespace gallows
