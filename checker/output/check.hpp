// Is this output right?
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "checker/output/matcher.hpp"
#include "reference/flaws.hpp"
#include "support/source.hpp"

namespace gallows {

enum class Outcome : std::uint8_t { accepted, wrong_answer, presentation_error };

constexpr std::string_view name(Outcome outcome) {
  constexpr std::array<std::string_view, 3> names{"AC", "WA", "PE"};
  return names[static_cast<std::size_t>(outcome)];
}

struct CheckOptions {
  int strokes = Rules{}.strokes;
  Whitespace whitespace = Whitespace::trailing;
};

struct Check {
  Outcome outcome = Outcome::accepted;
  /// Where the output is at fault, unless it is accepted.
  std::optional<Difference> difference;
  /// One line of printable ASCII. It shows the round, so it is for those who may see the test.
  std::string message;
  Flaws input_flaws;
};

/// Judges `output`, which may hold any bytes, against the answer that follows from `input`.
/// Throws Error for what is the jury's fault: an unreadable input, or an `answer` that is wrong.
Check check(Source input, Source output, std::optional<Source> answer, const CheckOptions& options);

}  // namespace gallows
