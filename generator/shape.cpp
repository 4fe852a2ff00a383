#include "generator/shape.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "reference/letters.hpp"

namespace gallows {
namespace {

/// Different letters, in an order, with no allocation.
class LetterList {
 public:
  void add(char letter) { letters_[size_++] = letter; }
  std::span<char> all() { return std::span(letters_).first(size_); }

 private:
  std::array<char, alphabet_size> letters_{};
  std::size_t size_ = 0;
};

LetterList shuffled_alphabet(Random& random) {
  LetterList list;
  for (const char letter : alphabet) list.add(letter);
  std::span<char> letters = list.all();
  random.shuffle(letters);
  return list;
}

/// The new hits and new misses of a round. If one of them decides it, that one is last.
LetterList draw_moves(Random& random, const Plan& plan, Letters word, std::string_view preference) {
  int misses =
      random.between(plan.fewest_misses, std::min(plan.most_misses, plan.room - plan.fewest_hits));
  int hits = random.between(plan.fewest_hits, std::min(plan.most_hits, plan.room - misses));
  if (hits + misses == 0) ++(plan.most_misses > 0 ? misses : hits);

  LetterList shuffled;
  if (preference.empty()) shuffled = shuffled_alphabet(random);
  const auto is_hit = [&](char letter) { return (word & bit(letter)) != 0; };
  LetterList list;
  for (const char letter : preference.empty() ? shuffled.all() : std::span(preference)) {
    if ((is_hit(letter) ? hits : misses)-- > 0) list.add(letter);
  }
  std::span<char> moves = list.all();
  if (preference.empty()) random.shuffle(moves);
  if (plan.outcome != Outcome::chicken) {
    const auto decider = std::find_if(moves.rbegin(), moves.rend(), [&](char letter) {
      return is_hit(letter) == (plan.outcome == Outcome::win);
    });
    std::rotate(std::prev(decider.base()), decider.base(), moves.end());
  }
  return list;
}

struct ExtraCounts {
  std::size_t repeats = 0;
  std::size_t after = 0;
};

ExtraCounts draw_extra_counts(Random& random, const Plan& plan, std::size_t room) {
  const bool decided = plan.outcome != Outcome::chicken;
  const auto up_to = [&](std::size_t low, std::size_t high) {
    const std::size_t amount = random.between(low, std::min(high, room));
    room -= amount;
    return amount;
  };
  ExtraCounts counts;
  switch (plan.extras) {
    case Extras::none: break;
    case Extras::repeated_hits:
    case Extras::repeated_misses: counts.repeats = up_to(1, 30); break;
    case Extras::after_the_end: counts.after = up_to(1, 40); break;
    case Extras::a_few:
      counts.repeats = up_to(0, 3);
      counts.after = up_to(0, decided ? 3 : 0);
      break;
    case Extras::up_to_the_limit:
      counts.after = up_to(0, decided && random.one_in(2) ? room : 0);
      counts.repeats = room;
      break;
  }
  return counts;
}

}  // namespace

std::optional<Plan> plan(const Shape& shape, int letters, Outcome outcome, const Rules& rules) {
  const bool win = outcome == Outcome::win;
  const bool lose = outcome == Outcome::lose;
  const bool needs_extra = shape.extras == Extras::repeated_hits ||
                           shape.extras == Extras::repeated_misses ||
                           shape.extras == Extras::after_the_end;
  const int most_hits = win ? letters : letters - 1;
  const int most_misses = lose ? rules.strokes : rules.strokes - 1;
  // A guess can be repeated only if it does not end the round.
  const int hits_to_repeat = shape.extras == Extras::repeated_hits ? 1 + int{win} : 0;
  const int misses_to_repeat = shape.extras == Extras::repeated_misses ? 1 + int{lose} : 0;
  const Plan plan{
      .outcome = outcome,
      .extras = shape.extras,
      .letters = letters,
      .fewest_hits = std::max(win || shape.one_short ? most_hits : 0, hits_to_repeat),
      .most_hits = most_hits,
      .fewest_misses = std::max(lose || shape.last_life ? most_misses : 0, misses_to_repeat),
      .most_misses = std::min(most_misses, alphabet_size - letters),
      .room = static_cast<int>(rules.max_guesses) - int{needs_extra},
  };
  const int shortest_word = letters + int{shape.length == WordLength::several};
  const bool fits = letters >= shape.fewest_letters && letters <= shape.most_letters &&
                    std::cmp_less_equal(shortest_word, rules.max_word) &&
                    plan.fewest_hits <= plan.most_hits && plan.fewest_misses <= plan.most_misses &&
                    plan.most_hits + plan.most_misses > 0 &&
                    std::max(1, plan.fewest_hits + plan.fewest_misses) <= plan.room;
  return fits ? std::optional(plan) : std::nullopt;
}

void draw_word(Random& random, int letters, WordLength length, const Rules& rules,
               std::string& word) {
  LetterList shuffled = shuffled_alphabet(random);
  const std::span<char> chosen = shuffled.all().first(static_cast<std::size_t>(letters));
  std::size_t size = chosen.size();
  switch (length) {
    case WordLength::one: break;
    case WordLength::usual: size = random.between(size, std::min(size + 5, rules.max_word)); break;
    case WordLength::several: size = random.between(size + 1, rules.max_word); break;
    case WordLength::longest: size = rules.max_word; break;
  }
  word.assign(chosen.begin(), chosen.end());
  while (word.size() < size) word += random.pick(chosen);
  random.shuffle(word);
}

void draw_guesses(Random& random, const Plan& plan, std::string_view word,
                  std::string_view preference, const Rules& rules, std::string& guesses) {
  const Letters in_word = letters_of(word);
  LetterList list = draw_moves(random, plan, in_word, preference);
  const std::span<char> moves = list.all();
  const std::size_t undecided = moves.size() - (plan.outcome == Outcome::chicken ? 0 : 1);
  auto [repeats, after] = draw_extra_counts(random, plan, rules.max_guesses - moves.size());

  guesses.clear();
  LetterList repeatable;
  for (std::size_t i = 0; i < undecided; ++i) {
    guesses += moves[i];
    const bool hit = (in_word & bit(moves[i])) != 0;
    if (plan.extras != (hit ? Extras::repeated_misses : Extras::repeated_hits)) {
      repeatable.add(moves[i]);
    }
    // Spreads the repeats evenly over the gaps that are left; the last gap takes them all.
    const std::size_t gaps = undecided - i - 1;
    for (; repeats > 0 && !repeatable.all().empty() && random.below(repeats + gaps) < repeats;
         --repeats) {
      guesses += random.pick(repeatable.all());
    }
  }
  if (undecided == moves.size()) return;
  guesses += moves.back();
  random.append_letters(guesses, after + repeats);
}

}  // namespace gallows
