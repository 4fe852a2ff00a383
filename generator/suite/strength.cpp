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

Trial::Trial(const Faults& suspects, int strokes) {
  for (const Fault* fault : suspects) {
    const Behaviour behaviour = behaviour_with({fault});
    Suspect& suspect = suspects_.emplace_back();
    suspect.fault = fault;
    if (fault->changes_play()) suspect.player.emplace(behaviour, strokes);
    if (fault->changes_printing()) suspect.printer.emplace(behaviour.printing);
  }
}

void Trial::play(const Round& round, Outcome right) {
  if (all_caught()) return;
  repeats_ = round.word == last_.word && round.guesses == last_.guesses ? repeats_ + 1 : 0;
  last_ = round;
  expected_.clear();
  right_printer_.print(round.number, right, expected_);
  suspects_.remove_if([&](Suspect& suspect) { return gets_wrong(suspect, round, right); });
}

/// Setters make a large test by copying one round, and most faults survive all of it.
Outcome Trial::outcome_of(Suspect& suspect, const Round& round) const {
  constexpr std::uint64_t repeats_to_settle = 8;
  FaultyPlayer& player = *suspect.player;
  if (repeats_ == 0) suspect.settled_on.reset();
  if (suspect.settled_on) return *suspect.settled_on;
  if (repeats_ != repeats_to_settle) return player.play(round.word, round.guesses);
  const FaultyPlayer before = player;
  const Outcome outcome = player.play(round.word, round.guesses);
  if (player.has_state_of(before)) suspect.settled_on = outcome;
  return outcome;
}

bool Trial::gets_wrong(Suspect& suspect, const Round& round, Outcome right) {
  const Outcome outcome = suspect.player ? outcome_of(suspect, round) : right;
  if (!suspect.printer) return outcome != right;
  got_.clear();
  suspect.printer->print(round.number, outcome, got_);
  return got_ != expected_;
}

Faults Trial::finish() {
  Faults passed;
  for (const Suspect& suspect : suspects_) {
    got_.clear();
    if (suspect.printer) suspect.printer->finish(got_);
    if (got_.empty()) passed.push_back(suspect.fault);
  }
  return passed;
}

Faults survivors(const Faults& suspects, const Rounds& file, int strokes) {
  Trial trial(suspects, strokes);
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
