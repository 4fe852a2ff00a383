// How strong test data is: which faults it catches, and what it covers.
#pragma once

#include <array>
#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "generator/suite/coverage.hpp"
#include "generator/suite/features.hpp"
#include "reference/batch.hpp"
#include "reference/faults/catalogue.hpp"
#include "reference/faults/faulty_judge.hpp"

namespace gallows {

/// Runs a solution for each fault over one file, each until it prints something wrong.
class Trial {
 public:
  Trial(const Faults& faults, int strokes);

  void play(const Round& round, Outcome right);

  /// The faults that have got through the whole file, in their order.
  Faults finish();

  bool all_caught() const { return survivors_.empty(); }

 private:
  /// Only the half of a solution that its fault changes has to run.
  struct Survivor {
    const Fault* fault;
    std::optional<FaultyPlayer> player;
    std::optional<FaultyPrinter> printer;
    /// Its outcome, if playing the last game again would change nothing in it.
    std::optional<Outcome> settled_on;
  };

  Outcome outcome_of(Survivor& survivor, const Round& round) const;
  bool gets_wrong(Survivor& survivor, const Round& round, Outcome right);

  /// A list, because a survivor is large and they leave from anywhere.
  std::list<Survivor> survivors_;
  FaultyPrinter right_printer_{{}};
  std::string expected_;
  std::string got_;
  /// The last game, and how many times in a row it has come again.
  Round last_;
  std::uint64_t repeats_ = 0;
};

/// The faults that a file does not catch.
Faults survivors(const Faults& faults, const Rounds& file, int strokes);

/// The measure of any number of files.
struct Strength {
  Faults uncaught = catalogue();
  Coverage coverage = {};
  Combinations combinations = {};
  /// How many rounds have each outcome.
  std::array<std::uint64_t, 3> outcomes{};

  /// Takes in the file whose rounds `read` passes on.
  void add(const std::function<void(const BatchSink&)>& read, const Rules& rules);
  void add(const Rounds& file, const Rules& rules);
};

}  // namespace gallows
