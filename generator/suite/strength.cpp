#include "generator/suite/strength.hpp"

#include "reference/bitmask_judge.hpp"

namespace gallows {
namespace {

void measure(Strength& strength, Trial& trial, const Round& round, const Rules& rules) {
  const Outcome right = bitmask_outcome(round.word, round.guesses, rules.strokes);
  trial.play(round, right);
  cover(strength.coverage, round.word, round.guesses, rules.strokes);
  if (!round.guesses.empty())
    strength.combinations.add(traits_of(outline_of(round, rules.strokes), rules));
  ++strength.outcomes[static_cast<std::size_t>(right)];
}

}  // namespace

Trial::Trial(const Faults& faults, int strokes) {
  for (const Fault* fault : faults) {
    const Behaviour behaviour = behaviour_with({fault});
    Survivor& survivor = survivors_.emplace_back();
    survivor.fault = fault;
    if (fault->changes_play()) survivor.player.emplace(behaviour, strokes);
    if (fault->changes_printing()) survivor.printer.emplace(behaviour.printing);
  }
}

void Trial::play(const Round& round, Outcome right) {
  if (all_caught()) return;
  repeats_ = round.word == last_.word && round.guesses == last_.guesses ? repeats_ + 1 : 0;
  last_ = round;
  expected_.clear();
  right_printer_.print(round.number, right, expected_);
  survivors_.remove_if([&](Survivor& survivor) { return gets_wrong(survivor, round, right); });
}

/// Setters make a large test by copying one round, and most faults survive all of it.
Outcome Trial::outcome_of(Survivor& survivor, const Round& round) const {
  constexpr std::uint64_t repeats_to_settle = 8;
  FaultyPlayer& player = *survivor.player;
  if (repeats_ == 0) survivor.settled_on.reset();
  if (survivor.settled_on) return *survivor.settled_on;
  if (repeats_ != repeats_to_settle) return player.play(round.word, round.guesses);
  const FaultyPlayer before = player;
  const Outcome outcome = player.play(round.word, round.guesses);
  if (player.has_state_of(before)) survivor.settled_on = outcome;
  return outcome;
}

bool Trial::gets_wrong(Survivor& survivor, const Round& round, Outcome right) {
  const Outcome outcome = survivor.player ? outcome_of(survivor, round) : right;
  if (!survivor.printer) return outcome != right;
  got_.clear();
  survivor.printer->print(round.number, outcome, got_);
  return got_ != expected_;
}

Faults Trial::finish() {
  Faults passed;
  for (const Survivor& survivor : survivors_) {
    got_.clear();
    if (survivor.printer) survivor.printer->finish(got_);
    if (got_.empty()) passed.push_back(survivor.fault);
  }
  return passed;
}

Faults survivors(const Faults& faults, const Rounds& file, int strokes) {
  Trial trial(faults, strokes);
  for (const Round& round : file) {
    if (trial.all_caught()) break;
    trial.play(round, bitmask_outcome(round.word, round.guesses, strokes));
  }
  return trial.finish();
}

void Strength::add(const std::function<void(const BatchSink&)>& read, const Rules& rules) {
  Trial trial(uncaught, rules.strokes);
  read([&](const Batch& batch) {
    for (std::size_t i = 0; i < batch.size; ++i) measure(*this, trial, to_round(batch[i]), rules);
  });
  uncaught = trial.finish();
}

void Strength::add(const Rounds& file, const Rules& rules) {
  Trial trial(uncaught, rules.strokes);
  for (const Round& round : file) measure(*this, trial, round, rules);
  uncaught = trial.finish();
}

}  // namespace gallows
