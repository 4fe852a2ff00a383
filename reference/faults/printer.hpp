#pragma once

#include <cstdint>
#include <string>

#include "reference/faults/behaviour.hpp"

namespace gallows {

/// Writes the outcomes of one file as a solution with this behaviour would.
class FaultyPrinter {
 public:
  explicit FaultyPrinter(const Printing& printing) : printing_(printing) {}

  /// Appends what is printed for a round.
  void print(std::int32_t number, Outcome outcome, std::string& out);

  /// Appends what is printed after the last. If that is an answer to the -1, it has this outcome:
  /// real programs give any of the three, depending on what their buffers hold.
  void finish(std::string& out, Outcome outcome = Outcome::chicken) const;

 private:
  bool stops_at(std::int32_t number) const;
  std::string number_text(std::int32_t number) const;
  void print_heading(const std::string& number, std::string& out) const;
  void print_outcome(Outcome outcome, std::string& out) const;

  Printing printing_;
  std::uint64_t rounds_ = 0;
  std::int32_t last_number_ = 0;
  bool stopped_ = false;
  std::string held_back_;
};

}  // namespace gallows
