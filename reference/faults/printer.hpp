#pragma once

#include <cstdint>
#include <string>

#include "reference/faults/fault.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// Writes the verdicts of one file as a solution with these faults would; with none it is right.
class FaultyPrinter {
 public:
  explicit FaultyPrinter(Faults faults) : faults_(faults) {}

  /// Appends what is printed for a round.
  void print(std::int32_t number, Verdict verdict, std::string& out);

  /// Appends what is printed after the last. If that is an answer to the -1, it has this verdict:
  /// real programs give any of the three, depending on what their buffers hold.
  void finish(std::string& out, Verdict verdict = Verdict::chicken) const;

 private:
  bool has(Fault fault) const { return faults_.has(fault); }
  bool stops_at(std::int32_t number) const;
  std::string number_text(std::int32_t number) const;
  void print_heading(const std::string& number, std::string& out) const;
  void print_verdict(Verdict verdict, std::string& out) const;

  Faults faults_;
  std::uint64_t rounds_ = 0;
  std::int32_t last_number_ = 0;
  bool stopped_ = false;
  std::string held_back_;
};

}  // namespace gallows
