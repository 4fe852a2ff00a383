#include <fmt/format.h>

#include "hangman/detectors/detectors.hpp"
#include "reference/explain.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// So few rounds that no right program could need the time limit for them.
constexpr std::size_t few_rounds = 3;

Cause hang(const GameEvidence& evidence) {
  const char* doing = "never ends";
  if (evidence.failure.verdict == Verdict::ole) doing = "never stops printing";
  if (evidence.failure.usage.exceeded == Exceeded::idle_time)
    doing = "sleeps or waits until it is stopped";
  const Round& round = evidence.failing.back();
  const std::string input =
      evidence.failing.size() == 1
          ? "a single round in which"
          : plural(evidence.failing.size(), "round") + ", in the last of which";
  return {CauseKind::slow,
          fmt::format("It {}, on {} {}.", doing, input,
                      deciding_guess(round.word, round.guesses, evidence.rules().strokes))};
}

Cause slow_start(double seconds, double limit) {
  return {CauseKind::slow, fmt::format("Its start-up alone takes {:.2f} s, on an input of next to "
                                       "nothing, and the limit is {} s.",
                                       seconds, limit)};
}

/// A string that grows by copying is the usual reason, if there is just such a line.
std::size_t line_that_appends(const SourceLines& source) {
  return source.find(R"((\+=|=\s*\w+\s*\+|strcat).*Round)");
}

struct Timing {
  std::size_t rounds;
  double seconds;
};

Cause growth(const GameEvidence& evidence, const Timing& half, const Timing& whole,
             double start_up) {
  const double factor = (whole.seconds - start_up) / (half.seconds - start_up);
  const std::string measured = fmt::format(
      "{} rounds take {:.2f} s, and {} take {:.2f} s, of which {:.2f} s is start-up. A file may "
      "have {}.",
      half.rounds, half.seconds, whole.rounds, whole.seconds, start_up,
      evidence.rules().max_rounds);
  constexpr double clearly_more_than_double = 2.8;
  if (factor < clearly_more_than_double) {
    return {
        CauseKind::slow,
        "Each round takes it too long, and its time grows in step with the rounds: " + measured};
  }
  return evidence.source.cause(CauseKind::slow, line_that_appends(evidence.source),
                               "Its time grows as the square of the rounds, or faster, so each "
                               "round does work over all those before it: " +
                                   measured);
}

}  // namespace

Causes detect_slowness(GameEvidence& evidence) {
  const Verdict verdict = evidence.failure.verdict;
  if (verdict != Verdict::tle && verdict != Verdict::ole) return {};
  const bool is_on_few_rounds = evidence.failing.size() <= few_rounds;
  const double limit = evidence.program.limits.cpu_seconds;
  if (evidence.failure.usage.exceeded != Exceeded::cpu)
    return is_on_few_rounds ? Causes{hang(evidence)} : Causes();
  if (is_on_few_rounds) {
    // No runtime takes so long to start, so under a longer limit it is not worth the wait.
    constexpr double longest_start = 2;
    const Run run =
        limit < longest_start ? evidence.run_patiently(evidence.failing) : evidence.failure;
    return {run.finished() ? slow_start(run.usage.cpu_seconds, limit) : hang(evidence)};
  }

  const auto time_for = [&](std::size_t rounds) {
    const auto first = evidence.failing.begin();
    return evidence.run_patiently({first, first + static_cast<std::ptrdiff_t>(rounds)}).usage;
  };
  const double start_up = time_for(1).cpu_seconds;
  constexpr double most_of_it = 0.7;
  if (start_up > most_of_it * limit) return {slow_start(start_up, limit)};
  // Starts of the failing input are timed, each twice as long as the last, until one takes long
  // enough to stand clear of noise.
  constexpr double long_enough_seconds = 2;
  std::vector<Timing> timings;
  for (std::size_t share = 128; share > 0; share /= 2) {
    const std::size_t rounds = evidence.failing.size() / share;
    if (rounds == 0) continue;
    const Usage usage = time_for(rounds);
    if (usage.exceeded != Exceeded::nothing) break;
    timings.push_back({rounds, usage.cpu_seconds});
    if (usage.cpu_seconds > long_enough_seconds && timings.size() > 1) break;
  }
  // If the last time is not even a tenth of the limit, it hangs on some round, and does not grow.
  const double measurable = std::min(limit / 10, long_enough_seconds / 2);
  if (timings.size() < 2 || timings.back().seconds - start_up < measurable) return {};
  return {growth(evidence, timings[timings.size() - 2], timings.back(), start_up)};
}

}  // namespace gallows
