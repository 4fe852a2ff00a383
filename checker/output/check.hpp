// Is this output right?
#pragma once

#include <optional>
#include <string>

#include "checker/output/matcher.hpp"
#include "reference/flaws.hpp"
#include "support/stream.hpp"
#include "task/verdict.hpp"

namespace gallows {

struct CheckOptions {
  int strokes = Rules{}.strokes;
  Whitespace whitespace = Whitespace::trailing;
};

struct Check {
  /// AC, WA or PE.
  Verdict verdict = Verdict::ac;
  /// Where the output is at fault, unless it is accepted.
  std::optional<Difference> difference;
  /// One printable line. It shows the round, so it is for those who may see the test.
  std::string message;
  Flaws input_flaws;
};

/// Judges `output`, which may hold any bytes, against the answer that follows from `input`.
/// Throws Error for what is the jury's fault: an unreadable input, or an `answer` that is wrong.
Check check(Stream input, Stream output, std::optional<Stream> answer, const CheckOptions& options);

}  // namespace gallows
