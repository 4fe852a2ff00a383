#include "generator/suite/strength.hpp"

#include <algorithm>

#include "reference/bitmask_judge.hpp"

namespace gallows {
namespace {

void measure(Strength& strength, Trial& trial, const Round& round, int strokes) {
  trial.play(round);
  cover(strength.coverage, round.word, round.guesses, strokes);
  ++strength
        .verdicts[static_cast<std::size_t>(bitmask_verdict(round.word, round.guesses, strokes))];
}

}  // namespace

Trial::Trial(const std::vector<Fault>& suspects, int strokes) : strokes_(strokes) {
  for (const Fault fault : suspects) {
    if (is_printing_fault(fault)) {
      printers_.emplace_back(fault, FaultyPrinter({fault}));
    } else {
      players_.emplace_back(fault, FaultyPlayer({fault}, strokes));
    }
  }
}

void Trial::play(const Round& round) {
  const Verdict right = bitmask_verdict(round.word, round.guesses, strokes_);
  std::erase_if(players_, [&](auto& player) {
    return player.second.play(round.word, round.guesses) != right;
  });
  if (printers_.empty()) return;
  expected_.clear();
  right_printer_.print(round.number, right, expected_);
  std::erase_if(printers_, [&](auto& printer) {
    got_.clear();
    printer.second.print(round.number, right, got_);
    return got_ != expected_;
  });
}

std::vector<Fault> Trial::finish() {
  std::vector<Fault> passed;
  passed.reserve(players_.size() + printers_.size());
  for (const auto& [fault, player] : players_) passed.push_back(fault);
  for (const auto& [fault, printer] : printers_) {
    got_.clear();
    printer.finish(got_);
    if (got_.empty()) passed.push_back(fault);
  }
  return passed;
}

std::vector<Fault> survivors(const std::vector<Fault>& suspects, const Rounds& file, int strokes) {
  Trial trial(suspects, strokes);
  for (const Round& round : file) {
    if (trial.all_caught()) break;
    trial.play(round);
  }
  return trial.finish();
}

void Strength::add(const std::function<void(const BatchSink&)>& read, int strokes) {
  Trial trial(uncaught, strokes);
  read([&](const Batch& batch) {
    for (std::size_t i = 0; i < batch.size; ++i) measure(*this, trial, to_round(batch[i]), strokes);
  });
  uncaught = trial.finish();
}

void Strength::add(const Rounds& file, int strokes) {
  Trial trial(uncaught, strokes);
  for (const Round& round : file) measure(*this, trial, round, strokes);
  uncaught = trial.finish();
}

}  // namespace gallows
