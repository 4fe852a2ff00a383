#include "checker/program/causes/detectors.hpp"
#include "checker/program/causes/transcript.hpp"

namespace gallows {

/// A buffer that is never flushed lets out nothing of a short answer, and all but the end of a long
/// one.
Causes detect_unflushed_output(Evidence& evidence) {
  if (!evidence.on_basics().finished() || !evidence.on_basics().output.empty()) return {};
  // Enough to overflow the usual buffers, even if a test may not have so many.
  const Rounds many(5000, {1, "a", "a"});
  const Run run = evidence.run(many);
  const std::size_t answered = sections_of(run.output).size();
  if (!run.finished() || answered < many.size() / 2 || run.verdict == Verdict::ac) return {};
  const SourceLines& source = evidence.source;
  const std::size_t line = source.find(
      R"(new\s+[\w.]*(PrintWriter|Buffered(Writer|OutputStream)|OutputStreamWriter)|\b_[eE]xit\s*\()");
  return {source.cause(CauseKind::output, line,
                       source.subject(line) +
                           " leaves the end of the output in a buffer that is never flushed, so "
                           "that is lost. Flush or close it before the program ends.")};
}

}  // namespace gallows
