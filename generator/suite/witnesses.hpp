// Small inputs that catch given faults. They are found among the suite's scenes, so a fault that
// no scene catches counts as one that the limits make impossible to catch.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "generator/suite/topics.hpp"
#include "reference/faults/catalogue.hpp"

namespace gallows {

class Witnesses {
 public:
  Witnesses(const std::vector<Topic>& topics, const Faults& faults, const Rules& rules);

  bool can_catch(const Fault* fault) const;

  /// A legal input, shrunk, that catches a fault which can be caught.
  const Rounds& smallest(const Fault* fault);

  /// One legal input that catches all of `faults` that can be caught, or as many as fit in
  /// --max-rounds. No round of it can be dropped.
  Rounds cover(Faults faults);

 private:
  struct Candidate {
    Rounds rounds;
    Faults catches;
  };

  Rounds cover_with_short_scenes(const Faults& faults) const;
  Rounds shrunk(const Rounds& rounds, const Faults& faults) const;

  Rules rules_;
  /// From small to large.
  std::vector<Candidate> candidates_;
  std::map<const Fault*, Rounds> smallest_;
};

}  // namespace gallows
