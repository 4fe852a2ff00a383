// RapidCheck generators for the problem's values.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <ostream>
#include <string>

#include "reference/rules.hpp"

namespace gallows {

inline std::ostream& operator<<(std::ostream& out, const Round& round) {
  return out << round.number << " / " << round.word << " / " << round.guesses;
}

inline std::ostream& operator<<(std::ostream& out, Outcome outcome) { return out << name(outcome); }

namespace arbitrary {

/// Both ends included, and the whole range from the first case on.
template <class Integer>
Integer between(Integer low, Integer high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Integer>(low, high + 1));
}

inline std::size_t index(std::size_t size) { return between<std::size_t>(0, size - 1); }

inline int strokes() { return between(1, max_strokes); }

/// Up to `longest` letters from a stretch of the alphabet, which is often short enough for games
/// to be won.
inline std::string letters(std::size_t longest = 80) {
  const auto last = between<char>('a', 'z');
  const auto first = between(0, 1) == 0 ? 'a' : between<char>('a', last);
  const auto letter =
      rc::gen::resize(rc::kNominalSize, rc::gen::inRange<char>(first, static_cast<char>(last + 1)));
  return *rc::gen::container<std::string>(between<std::size_t>(1, longest), letter);
}

inline Round round() {
  const auto number = between<std::int64_t>(1, max_round_number >> between(0, 30));
  return {static_cast<std::int32_t>(number), letters(between(0, 3) == 0 ? 80 : 6), letters()};
}

inline Rounds rounds(std::size_t most = 20) {
  Rounds all(between<std::size_t>(1, most));
  for (Round& each : all) each = round();
  return all;
}

}  // namespace arbitrary
}  // namespace gallows
