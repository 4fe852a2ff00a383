#include <fmt/format.h>

#include "checker/program/causes/detectors.hpp"
#include "reference/explain.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// So few rounds that no right program could need the time limit for them.
constexpr std::size_t few_rounds = 3;

Cause hang(const Inquiry& inquiry) {
  const char* doing = "never ends";
  if (inquiry.failure.verdict == Verdict::ole) doing = "never stops printing";
  if (inquiry.failure.usage.exceeded == Exceeded::idle_time)
    doing = "sleeps or waits until it is stopped";
  const Round& round = inquiry.failing.back();
  const std::string input = inquiry.failing.size() == 1 ? "a single round in which"
                                                        : plural(inquiry.failing.size(), "round") +
                                                              ", in the last of which";
  return {CauseKind::slow,
          fmt::format("It {}, on {} {}.", doing, input,
                      deciding_guess(round.word, round.guesses, inquiry.rules().strokes))};
}

/// A string that grows by copying is the usual reason, if there is just such a line.
std::size_t line_that_appends(const SourceLines& source) {
  return source.find(R"((\+=|=\s*\w+\s*\+|strcat).*Round)");
}

struct Timing {
  std::size_t rounds;
  double seconds;
};

Cause growth(const Inquiry& inquiry, const Timing& half, const Timing& whole, double start_up) {
  const double factor = (whole.seconds - start_up) / (half.seconds - start_up);
  const std::string measured =
      fmt::format("{} rounds take {:.1f} s, and {} take {:.1f} s. A file may have {}.", half.rounds,
                  half.seconds, whole.rounds, whole.seconds, inquiry.rules().max_rounds);
  constexpr double clearly_more_than_double = 2.8;
  if (factor < clearly_more_than_double) {
    return {
        CauseKind::slow,
        "Each round takes it too long, and its time grows in step with the rounds: " + measured};
  }
  return inquiry.source.cause(CauseKind::slow, line_that_appends(inquiry.source),
                              "Its time grows as the square of the rounds, or faster, so each "
                              "round does work over all those before it: " +
                                  measured);
}

}  // namespace

Causes detect_slowness(Inquiry& inquiry) {
  const Verdict verdict = inquiry.failure.verdict;
  if (verdict != Verdict::tle && verdict != Verdict::ole) return {};
  if (inquiry.failing.size() <= few_rounds) return {hang(inquiry)};
  if (verdict != Verdict::tle || inquiry.failure.usage.exceeded != Exceeded::cpu) return {};

  const auto time_for = [&](std::size_t rounds) {
    const auto first = inquiry.failing.begin();
    return inquiry.run_patiently({first, first + static_cast<std::ptrdiff_t>(rounds)}).usage;
  };
  const double start_up = time_for(1).cpu_seconds;
  // Starts of the failing input are timed, each twice as long as the last, until one takes long
  // enough to stand clear of noise.
  constexpr double long_enough_seconds = 2;
  std::vector<Timing> timings;
  for (std::size_t share = 128; share > 0; share /= 2) {
    const std::size_t rounds = inquiry.failing.size() / share;
    if (rounds == 0) continue;
    const Usage usage = time_for(rounds);
    if (usage.exceeded != Exceeded::nothing) break;
    timings.push_back({rounds, usage.cpu_seconds});
    if (usage.cpu_seconds > long_enough_seconds && timings.size() > 1) break;
  }
  // If the last time is not even a tenth of the limit, it hangs on some round, and does not grow.
  const double measurable =
      std::min(inquiry.suspect.conditions.limits.cpu_seconds / 10, long_enough_seconds / 2);
  if (timings.size() < 2 || timings.back().seconds - start_up < measurable) return {};
  return {growth(inquiry, timings[timings.size() - 2], timings.back(), start_up)};
}

}  // namespace gallows
