// Programs that read into a buffer of their own, and go wrong at its end whatever the rounds are.
#include <fmt/format.h>

#include "hangman/detectors/detectors.hpp"
#include "hangman/diagnosis/transcript.hpp"

namespace gallows {
namespace {

constexpr std::size_t smallest_buffer = 4096;

Round easy_round(std::size_t letters) {
  return {1, std::string(letters, 'a'), std::string(letters, 'a')};
}

std::size_t bytes_of(const Round& round) {
  return input_text({round}).size() - terminator_line.size();
}

/// Whether it fails, and not for time, on the fewest copies of the round that make up so many
/// bytes. Nothing if that would be too many rounds.
std::optional<bool> fails_at(GameEvidence& evidence, const Round& round, std::size_t bytes) {
  const std::size_t copies = 1 + (bytes - 1) / bytes_of(round);
  if (copies > evidence.rules().max_rounds) return std::nullopt;
  const Verdict verdict = evidence.run(Rounds(copies, round)).verdict;
  if (verdict == Verdict::tle) return std::nullopt;
  return verdict != Verdict::ac;
}

std::size_t line_that_reads(const GameEvidence& evidence) {
  return evidence.source.find(R"(\bf?read\s*\()");
}

/// Files of one easy round, over and over, show at which size it starts to fail.
Causes outgrown_buffer(GameEvidence& evidence) {
  std::size_t bad = input_text(evidence.failing).size();
  const Rules& rules = evidence.diagnostics.rules();
  const std::size_t letters = std::min(rules.max_word, rules.max_guesses);
  const Round round = easy_round(letters);
  const std::size_t step = bytes_of(round);
  std::size_t good = smallest_buffer / 2;
  bad += step;
  if (fails_at(evidence, round, bad) != true || fails_at(evidence, round, good) != false) return {};
  while (bad - good > step) {
    const std::size_t middle = (good + bad) / 2;
    const std::optional<bool> fails = fails_at(evidence, round, middle);
    if (!fails) return {};
    (*fails ? bad : good) = middle;
  }
  // If the bytes are to blame, and not the rounds or the output, shorter lines change nothing.
  const Round shorter = easy_round((letters + 1) / 2);
  if (shorter == round || fails_at(evidence, shorter, good - step) != false ||
      fails_at(evidence, shorter, bad + 2 * step) != true)
    return {};
  const Rules& allowed = evidence.rules();
  const std::size_t longest_round =
      bytes_of({max_round_number, "", ""}) + allowed.max_word + allowed.max_guesses;
  return {evidence.source.cause(
      CauseKind::reading, line_that_reads(evidence),
      fmt::format(
          "It goes wrong once the input is longer than about {} KiB, as if it had room for no "
          "more. A file may have {} KiB.",
          (bad + 512) / 1024, allowed.max_rounds * longest_round / 1024 + 1))};
}

/// Whether it passes once an early line repeats its first letter a few times, which moves all that
/// follows and changes no game.
bool passes_when_moved(GameEvidence& evidence, std::string Round::* line, std::size_t limit,
                       std::size_t by) {
  Rounds rounds = evidence.failing;
  const auto first_half = std::span(rounds).first(rounds.size() / 2);
  const auto roomy = std::ranges::find_if(
      first_half, [&](const Round& round) { return (round.*line).size() + by <= limit; });
  if (roomy == first_half.end()) return false;
  std::string& text = (*roomy).*line;
  text.insert(0, by, text.front());
  return evidence.run(rounds).verdict == Verdict::ac;
}

Causes mishandled_edge(GameEvidence& evidence) {
  const Rules& rules = evidence.rules();
  if (!passes_when_moved(evidence, &Round::word, rules.max_word, 5) ||
      !passes_when_moved(evidence, &Round::guesses, rules.max_guesses, 7))
    return {};
  return {evidence.source.cause(
      CauseKind::reading, line_that_reads(evidence),
      "It is right on the same games once they lie a few bytes later in the file. So "
      "where a line falls matters to it, as at the edge of a buffer.")};
}

}  // namespace

Causes detect_input_buffer(GameEvidence& evidence) {
  const Verdict verdict = evidence.failure.verdict;
  if (verdict != Verdict::wa && verdict != Verdict::re) return {};
  if (input_text(evidence.failing).size() < smallest_buffer) return {};
  const Causes causes = outgrown_buffer(evidence);
  return causes.empty() ? mishandled_edge(evidence) : causes;
}

/// A buffer that is never flushed lets out nothing of a short answer, and all but the end of a long
/// one.
Causes detect_unflushed_output(GameEvidence& evidence) {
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
