// How strong test data is: which faults it catches, and what it covers.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "generator/suite/coverage.hpp"
#include "reference/batch.hpp"
#include "reference/faults/catalogue.hpp"
#include "reference/faults/faulty_judge.hpp"

namespace gallows {

/// Runs a solution for each fault over one file, each until it prints something wrong.
class Trial {
 public:
  Trial(const std::vector<Fault>& suspects, int strokes);

  void play(const Round& round);

  /// The suspects that have got through the whole file, in their order.
  std::vector<Fault> finish();

  bool all_caught() const { return players_.empty() && printers_.empty(); }

 private:
  // A fault is in the play or in the printing, so only that half of its solution has to run.
  std::vector<std::pair<Fault, FaultyPlayer>> players_;
  std::vector<std::pair<Fault, FaultyPrinter>> printers_;
  FaultyPrinter right_printer_{{}};
  int strokes_;
  std::string expected_;
  std::string got_;
};

/// Those of `suspects`, which are in the catalogue's order, that pass a file.
std::vector<Fault> survivors(const std::vector<Fault>& suspects, const Rounds& file, int strokes);

/// The measure of any number of files.
struct Strength {
  std::vector<Fault> uncaught = all_faults();
  Coverage coverage;
  /// How many rounds have each verdict.
  std::array<std::uint64_t, 3> verdicts{};

  /// Takes in the file whose rounds `read` passes on.
  void add(const std::function<void(const BatchSink&)>& read, int strokes);
  void add(const Rounds& file, int strokes);
};

}  // namespace gallows
