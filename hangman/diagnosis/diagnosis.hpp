// Names the mistakes that reproduce a program's output.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reference/faults/catalogue.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// What a program printed for an input.
class Observation {
 public:
  /// Refers to `input`. Blanks that the `trailing` mode forgives are dropped from the output.
  Observation(const Rounds& input, std::string_view output);

  std::size_t rounds() const { return input_->size(); }

  /// Adds the number of rounds that it had to play to `effort`.
  bool fits(const Behaviour& behaviour, int strokes, std::uint64_t& effort) const;

 private:
  const Rounds* input_;
  std::string output_;
};

/// Whether a solution with these faults would have printed all of this.
bool fits_all(const Faults& faults, const std::vector<Observation>& observations, int strokes);

/// Each number of strokes by which a right solution would have printed all of this, but for the
/// right one and any that a fault accounts for. One more than `max_strokes` stands for never
/// losing.
std::vector<int> other_strokes(const std::vector<Observation>& observations, int strokes);

/// All the smallest combinations, of up to three faults, that fit the evidence. None if finding
/// them would take more than a few seconds' play.
std::vector<Faults> explanations(std::vector<Observation> observations, int strokes);

/// The faults to name: those of the explanations that also fit evidence which they were not chosen
/// on. Where several survive and are not the same judge, only what they all share is certain.
Faults confirmed(std::vector<Faults> candidates, const std::vector<Observation>& fresh,
                 int strokes);

}  // namespace gallows
