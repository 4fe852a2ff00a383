#include "checker/program/nearest_passing.hpp"

#include <algorithm>
#include <functional>

#include "reference/letters.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_tried = 8;
/// Each run that sleeps until it is stopped takes over a second.
constexpr int most_waits = 2;

/// The nearest first. Next to a shrunk failure, one of the first nearly always passes.
std::vector<Rounds> neighbours_of(const Rounds& failing, int strokes) {
  std::vector<Rounds> neighbours;
  if (failing.size() > 1) neighbours.emplace_back(failing.begin() + 1, failing.end());
  const auto add = [&](const std::function<void(Round&)>& change) {
    neighbours.push_back(failing);
    change(neighbours.back().back());
  };
  const Round& last = failing.back();
  if (last.guesses.size() > 1) add([](Round& round) { round.guesses.pop_back(); });
  if (last.word.size() > 1) add([](Round& round) { round.word.pop_back(); });
  if (last.number > 1) add([](Round& round) { --round.number; });
  if (last.guesses.size() > 1) add([](Round& round) { round.guesses.erase(0, 1); });
  add([](Round& round) { round.guesses.back() = round.word.back(); });
  add([](Round& round) { round.guesses.back() = round.guesses.back() == 'b' ? 'c' : 'b'; });
  add([](Round& round) { round.word = round.guesses = "b"; });
  add([&](Round& round) {
    round = {1, "a", std::string(alphabet.substr(1, static_cast<std::size_t>(strokes)))};
  });
  std::erase(neighbours, failing);
  neighbours.resize(std::min(neighbours.size(), most_tried));
  return neighbours;
}

}  // namespace

std::optional<Rounds> nearest_passing(Evidence& evidence) {
  int waits = 0;
  for (Rounds& rounds : neighbours_of(evidence.failing, evidence.rules().strokes)) {
    if (rounds.back().guesses.size() > evidence.rules().max_guesses) continue;
    const Run run = evidence.failure.finished()
                        ? evidence.run(rounds)
                        : evidence.run_briefly(evidence.program.run, rounds);
    if (run.verdict == Verdict::ac) return std::move(rounds);
    if (run.usage.exceeded == Exceeded::idle_time && ++waits == most_waits) break;
  }
  return std::nullopt;
}

}  // namespace gallows
