// A round has features, such as its outcome or the length of its word, and each feature has one of
// a few values. A value of a feature is a trait. Nearly right solutions fail where traits meet.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "generator/suite/outline.hpp"

namespace gallows {

/// A set of traits, as bits.
using Traits = std::uint64_t;

/// The traits of a round with this outline: one for each feature.
Traits traits_of(const Outline& outline, const Rules& rules);

/// Every deciding letter and every size of number. These go with any other traits.
Traits free_traits();

/// The least length of each kind that the features tell apart, from `least` up to `limit`.
std::vector<std::size_t> telling_lengths(std::size_t least, std::size_t limit);

/// The least and the most of each size of round number that the features tell apart.
inline constexpr std::array<std::pair<std::int32_t, std::int32_t>, 3> number_sizes{
    {{1, 9}, {10, 999'999'999}, {1'000'000'000, max_round_number}}};

/// The pairs of traits, and the triples of extreme traits, that have been seen in one round.
class Combinations {
 public:
  /// Returns whether any were new. Two traits of one feature make no pair.
  bool add(Traits traits);
  bool has_all_of(Traits traits) const;

  std::size_t pairs() const;
  std::size_t triples() const;

  /// The combinations that are also in `other`.
  Combinations within(const Combinations& other) const;

  /// In words, the pairs that are here and not in `other`.
  std::vector<std::string> pairs_not_in(const Combinations& other) const;

 private:
  static constexpr std::size_t most_traits = 64;

  /// Calls `visit` with the index of a row, and what `traits` would put in it.
  template <class Visit>
  static void for_each_row(Traits traits, Visit visit);

  /// Row (a, a) holds the later traits seen with a, and row (a, b) those seen with a and b.
  std::vector<Traits> rows_ = std::vector<Traits>(most_traits * most_traits);
};

// Which traits can meet in one legal round.

/// An outline for each set of traits that some legal round has, the free traits aside.
std::vector<Outline> feasible_outlines(const Rules& rules);

Combinations feasible_combinations(const Rules& rules);

}  // namespace gallows
