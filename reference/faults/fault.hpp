#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "reference/faults/behaviour.hpp"

namespace gallows {

/// A change to one field of a Behaviour, and its spelling in C++, which a package's wrong solutions
/// are given.
struct Setting {
  std::string_view field;
  /// "=", or "|=" for letters that are added to a set.
  std::string_view operation;
  std::string_view value;
  void (*apply)(Behaviour&);
};

/// A piece of text, some number of times in a row.
struct Passage {
  Passage(const char* piece, std::size_t repeats = 1) : text(piece), times(repeats) {}

  std::string_view text;
  std::size_t times;
};

std::string written_out(const std::vector<Passage>& passages);

/// One mistake that a solution can make: a row of catalogue.cpp.
struct Fault {
  /// Permanent: reports and scripts refer to it.
  std::string_view name;
  /// The heading that it stands under in docs/faults.md.
  std::string_view heading;
  /// Tells a student what the mistake is.
  std::string_view sentence;
  std::vector<Setting> settings;
  /// Rounds that show the mistake at seven strokes, and what is printed for them. Both are worked
  /// out from the sentence, so that a test can hold the settings to it.
  std::vector<Passage> input;
  std::vector<Passage> wrong_output;

  bool changes_play() const;
  bool changes_printing() const;
};

/// Rows of the catalogue, in its order, so that the algorithms for sorted ranges apply.
using Faults = std::vector<const Fault*>;

/// Whether the two give one field different values, so that no solution can have both.
bool exclude_each_other(const Fault& a, const Fault& b);

/// The behaviour of a solution with these faults, of which none may exclude another.
Behaviour behaviour_with(const Faults& faults);

/// The faults that are not among `removed`.
Faults without(const Faults& faults, const Faults& removed);

}  // namespace gallows
