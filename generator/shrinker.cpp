#include "generator/shrinker.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <span>
#include <string>

#include "generator/shrink_state.hpp"
#include "reference/letters.hpp"

namespace gallows {
namespace {

using Line = std::string Round::*;
constexpr std::array<Line, 2> lines{&Round::word, &Round::guesses};

/// Lowers `value` for as long as `works` takes a smaller one. Small values are the likely ones and
/// the cheap ones, so the search doubles up from 1 before it bisects.
template <class Works>
void minimise(std::size_t value, Works works) {
  if (value <= 1 || works(1) || !works(value - 1)) return;
  std::size_t too_low = 1;
  std::size_t enough = value - 1;
  while (too_low + 1 < enough) {
    const std::size_t halfway = too_low + (enough - too_low) / 2;
    const std::size_t next = std::min(2 * too_low, halfway);
    if (works(next)) {
      enough = next;
    } else {
      too_low = next;
    }
  }
}

/// Offers `drop(first, count)` ever smaller stretches of a sequence, down to single items.
template <class Size, class Drop>
void drop_stretches(const ShrinkState& state, Size size, Drop drop) {
  for (std::size_t count = std::bit_floor(size()); count > 0; count /= 2) {
    for (std::size_t first = 0; first + count <= size() && !state.exhausted();) {
      if (!drop(first, count)) first += count;
    }
  }
}

void trim_ends(ShrinkState& state) {
  minimise(state.size(),
           [&](std::size_t size) { return state.attempt(slice(state.best(), 0, size)); });
  minimise(state.size(), [&](std::size_t size) {
    return state.attempt(slice(state.best(), state.size() - size, size));
  });
}

/// Turns the rounds between the first `head` and the last `tail` into one streak of filler.
bool fill_between(ShrinkState& state, std::size_t head, std::size_t tail) {
  constexpr std::size_t worth_filling = 8;
  const std::size_t size = state.size();
  if (size < head + worth_filling + tail) return false;
  const Round inner = slice(state.best(), head, 1).front().round;
  const std::array<Round, 4> fillers{{{1, "a", "a"}, {1, "a", "b"}, {1, "z", "z"}, inner}};
  return std::ranges::any_of(fillers, [&](const Round& filler) {
    Streaks candidate = slice(state.best(), 0, head);
    candidate.push_back({filler, size - head - tail});
    std::ranges::copy(slice(state.best(), size - tail, tail), std::back_inserter(candidate));
    return state.attempt(std::move(candidate));
  });
}

void drop_rounds(ShrinkState& state) {
  // Where only the count matters, finding that out first makes every later run cheaper.
  constexpr std::size_t very_many = 5000;
  if (state.best().size() > very_many) fill_between(state, 0, 0);
  trim_ends(state);
  using Kept = std::pair<std::size_t, std::size_t>;
  for (const auto& [head, tail] : {Kept{0, 0}, {0, 1}, {1, 1}, {0, 2}, {2, 2}}) {
    if (fill_between(state, head, tail)) break;
  }
  drop_stretches(
      state, [&] { return state.best().size(); },
      [&](std::size_t first, std::size_t count) {
        return state.attempt_edit([&](Streaks& streaks) {
          for (Streak& streak : std::span(streaks).subspan(first, count)) streak.times = 0;
        });
      });
  for (std::size_t i = 0; i < state.best().size(); ++i) {
    minimise(state.best()[i].times, [&](std::size_t times) {
      return state.attempt_edit([&](Streaks& streaks) { streaks[i].times = times; });
    });
  }
}

/// Attempts a change to the round of streak `i`, which may be gone if it has joined its neighbour.
template <class Edit>
bool attempt_round(ShrinkState& state, std::size_t i, Edit edit) {
  return i < state.best().size() &&
         state.attempt_edit([&](Streaks& streaks) { edit(streaks[i].round); });
}

/// Attempts the same change to every word and every line of guesses.
template <class Edit>
bool attempt_everywhere(ShrinkState& state, Edit edit) {
  return state.attempt_edit([&](Streaks& streaks) {
    for (Streak& streak : streaks) {
      for (const Line line : lines) edit(streak.round.*line);
    }
  });
}

std::string_view line_of(const ShrinkState& state, std::size_t i, Line line) {
  return i < state.best().size() ? state.best()[i].round.*line : std::string_view();
}

void drop_letters(ShrinkState& state) {
  for (const char letter : alphabet) {
    attempt_everywhere(state, [&](std::string& text) { std::erase(text, letter); });
  }
  for (std::size_t i = 0; i < state.best().size() && !state.exhausted(); ++i) {
    for (const Line line : lines) {
      // A line that has to be long gets plain first: then all its letters are one to drop.
      constexpr std::size_t long_line = 16;
      if (line_of(state, i, line).size() > long_line) {
        attempt_round(state, i, [&](Round& round) {
          std::string& text = round.*line;
          std::fill(text.begin(), text.end() - 1, text.front());
        });
      }
      drop_stretches(
          state, [&] { return line_of(state, i, line).size(); },
          [&](std::size_t first, std::size_t count) {
            return attempt_round(state, i,
                                 [&](Round& round) { (round.*line).erase(first, count); });
          });
    }
  }
}

/// Names the letters a, b, c… in the order in which they first appear: in the file, and then in
/// each round.
void rename_in_order(ShrinkState& state) {
  std::string seen;
  const auto rename = [&](std::string& text) {
    for (char& letter : text) {
      if (seen.find(letter) == std::string::npos) seen += letter;
      letter = alphabet[seen.find(letter)];
    }
  };
  attempt_everywhere(state, rename);
  for (std::size_t i = 0; i < state.best().size(); ++i) {
    seen.clear();
    attempt_round(state, i, [&](Round& round) {
      for (const Line line : lines) rename(round.*line);
    });
    // The order of a word seldom matters, and with its guessed letters first, `ab / b` can
    // become `ab / a`.
    seen.clear();
    attempt_round(state, i, [&](Round& round) {
      std::ranges::stable_sort(round.word, {},
                               [&](char letter) { return round.guesses.find(letter); });
      for (const Line line : lines) rename(round.*line);
    });
  }
}

/// Replaces a letter with an earlier one wherever it stands, or swaps the two.
void lower_letters_everywhere(ShrinkState& state) {
  for (const char from : alphabet) {
    for (char to = 'a'; to < from; ++to) {
      const auto merge = [&](std::string& text) { std::ranges::replace(text, from, to); };
      const auto swap = [&](std::string& text) {
        for (char& letter : text) {
          if (letter == from || letter == to) letter = static_cast<char>(from + to - letter);
        }
      };
      if (attempt_everywhere(state, merge) || attempt_everywhere(state, swap)) break;
    }
  }
}

void lower_single_letters(ShrinkState& state) {
  for (std::size_t i = 0; i < state.best().size(); ++i) {
    for (const Line line : lines) {
      for (std::size_t at = 0; !state.exhausted() && at < line_of(state, i, line).size(); ++at) {
        for (char to = 'a'; to < line_of(state, i, line)[at]; ++to) {
          if (attempt_round(state, i, [&](Round& round) { (round.*line)[at] = to; })) break;
        }
      }
    }
  }
}

void lower_numbers(ShrinkState& state) {
  const auto renumber = [&](auto number_for) {
    return state.attempt_edit([&](Streaks& streaks) {
      for (Streak& streak : streaks) streak.round.number = number_for(streak.round.number);
    });
  };
  if (renumber([](std::int32_t) { return 1; })) return;
  std::set<std::int32_t> distinct;
  for (const Streak& streak : state.best()) distinct.insert(streak.round.number);
  const std::vector ranked(distinct.begin(), distinct.end());
  renumber([&](std::int32_t number) {
    return static_cast<std::int32_t>(std::ranges::upper_bound(ranked, number) - ranked.begin());
  });
  for (std::size_t i = 0; i < state.best().size() && !state.exhausted(); ++i) {
    const auto works = [&](std::size_t number) {
      return attempt_round(state, i,
                           [&](Round& round) { round.number = static_cast<std::int32_t>(number); });
    };
    auto number = static_cast<std::size_t>(std::max(1, state.best()[i].round.number));
    // Halving keeps the last bit, for faults that only odd or only even numbers show.
    const auto half = [&] { return (number / 2 & ~std::size_t{1}) | (number & 1); };
    if (number == 1 || works(1)) continue;
    while (half() > 0 && works(half())) number = half();
    minimise(number, works);
  }
}

}  // namespace

Shrunk shrink(const Rounds& failing, const std::function<bool(const Rounds&)>& fails,
              std::size_t budget, const std::function<bool()>& out_of_time) {
  ShrinkState state(failing, fails, budget, out_of_time);
  std::size_t before = 0;
  do {
    before = state.improvements();
    for (const auto pass : {drop_rounds, lower_numbers, drop_letters, rename_in_order}) pass(state);
    // These two take the most runs, so they wait until the others have nothing left to do.
    if (state.improvements() == before) lower_letters_everywhere(state);
    if (state.improvements() == before) lower_single_letters(state);
  } while (state.improvements() != before && !state.exhausted());
  return {expanded(state.best()), !state.exhausted()};
}

}  // namespace gallows
