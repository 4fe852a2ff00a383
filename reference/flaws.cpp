#include "reference/flaws.hpp"

#include <array>

namespace gallows {

const FlawTraits& traits(FlawKind kind) {
  // The counts are from the survey in docs/hangman.md.
  constexpr std::string_view past_buffers =
      "buffers are sized by the stated limit; of 49 right solutions, none failed on lines of 99 "
      "letters and 4 on 255";
  static constexpr std::array<FlawTraits, 18> table{{
      {"bom", true, false, "scanf and cin cannot read the first number after it"},
      {"carriage-return", true, false, "CRLF failed 6 of 49 right solutions"},
      {"stray-blank", true, false, "trailing spaces failed 9 of 49 right solutions"},
      {"blank-line", true, false, "blank lines failed 4 of 49 right solutions"},
      {"shared-line", true, false, "right solutions that read by the line lose their place"},
      {"no-final-newline", true, false,
       "right solutions that strip a line's last byte miss the -1"},
      {"text-after-end", true, false, "rounds after the -1 test nothing, or trip a reader"},
      {"padded-number", true, false, "right solutions that echo the number print it differently"},
      {"capital", true, true, "right solutions index their tables by letter - 'a'"},
      {"no-terminator", true, true, "a missing -1 failed 26 of 49 right solutions"},
      {"no-guesses", false, true, "an empty line of guesses failed 37 of 49 right solutions"},
      {"number-out-of-range", false, false, "round number 0 failed 4 of 49 right solutions"},
      {"long-word", false, false, past_buffers},
      {"long-guesses", false, false, past_buffers},
      {"too-many-rounds", false, false, "solutions plan their time and arrays by the limit"},
      {"no-rounds", false, false, "a program that prints nothing passes it"},
      {"outside-group", false, false, "solutions that are right for that group lose its points"},
      {"unreadable", false, false, "the rules give it no answer, so right solutions differ on it"},
  }};
  static_assert(table.size() == static_cast<std::size_t>(FlawKind::unreadable) + 1);
  return table[static_cast<std::size_t>(kind)];
}

std::string describe(const Flaw& flaw, std::string_view file) {
  return std::string(file) + ':' + std::to_string(flaw.place.line) + ':' +
         std::to_string(flaw.place.column) + ": " + flaw.what +
         (flaw.count > 1 ? " (and " + std::to_string(flaw.count - 1) + " more)" : "");
}

}  // namespace gallows
