// Names the mistakes that reproduce a program's output.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/faults/catalogue.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// What a program printed for an input.
class Evidence {
 public:
  /// Refers to `input`. Blanks that the `trailing` mode forgives are dropped from the output.
  Evidence(const Rounds& input, std::string_view output);

  std::size_t rounds() const { return input_->size(); }
  bool fits(const Behaviour& behaviour, int strokes) const;

 private:
  const Rounds* input_;
  std::string output_;
};

/// Whether a solution with these faults would have printed all of this.
bool fits_all(const Faults& faults, const std::vector<Evidence>& evidence, int strokes);

/// All the smallest combinations, of up to three faults, that fit the evidence.
std::vector<Faults> explanations(std::vector<Evidence> evidence, int strokes);

/// The faults to name: those of the explanations that also fit evidence which they were not chosen
/// on. Where several survive and are not the same judge, only what they all share is certain.
Faults confirmed(std::vector<Faults> candidates, const std::vector<Evidence>& fresh, int strokes);

}  // namespace gallows
