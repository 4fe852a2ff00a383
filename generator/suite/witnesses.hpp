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
  /// `faults` are in the catalogue's order, as in every list here.
  Witnesses(const std::vector<Topic>& topics, const std::vector<Fault>& faults, const Rules& rules);

  bool can_catch(Fault fault) const;

  /// A legal input, shrunk, that catches a fault which can be caught.
  const Rounds& smallest(Fault fault);

  /// One legal input that catches all of `faults` that can be caught, or as many as fit in
  /// --max-rounds. No round of it can be dropped.
  Rounds cover(std::vector<Fault> faults);

 private:
  struct Candidate {
    Rounds rounds;
    std::vector<Fault> catches;
  };

  Rounds cover_with_short_scenes(const std::vector<Fault>& faults) const;
  Rounds shrunk(const Rounds& rounds, const std::vector<Fault>& faults) const;

  Rules rules_;
  /// From small to large.
  std::vector<Candidate> candidates_;
  std::map<Fault, Rounds> smallest_;
};

}  // namespace gallows
