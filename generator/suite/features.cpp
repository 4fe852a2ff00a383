#include "generator/suite/features.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "reference/letters.hpp"

namespace gallows {
namespace {

constexpr bool extreme = true;

struct Value {
  std::string name;
  bool is_extreme = false;
};

struct Feature {
  std::vector<Value> values;
  /// Which of them a round has.
  int (*value_of)(const Outline&, const Rules&);
  bool is_free = false;
};

constexpr std::size_t shortest_long_line = 33;

/// Under a higher limit this counts as the longest, which keeps the rounds that cover it small.
std::size_t longest(std::size_t limit) { return std::min<std::size_t>(limit, 1000); }

int length_kind(std::size_t length, std::size_t limit) {
  if (length == 1) return 0;
  if (length >= longest(limit)) return 3;
  return length < shortest_long_line ? 1 : 2;
}

int strokes_kind(const Outline& round, const Rules& rules) {
  if (round.strokes == rules.strokes) return 3;
  if (round.strokes == rules.strokes - 1) return 2;
  return round.strokes == 0 ? 0 : 1;
}

int hidden_kind(const Outline& round, const Rules&) {
  if (round.hidden <= 1) return round.hidden;
  return round.hidden < round.letters ? 2 : 3;
}

int letters_kind(const Outline& round, const Rules& rules) {
  if (round.letters == 1) return 0;
  if (round.letters == alphabet_size) return 4;
  if (round.letters == alphabet_size - rules.strokes) return 3;
  return round.letters <= 8 ? 1 : 2;
}

int number_kind(const Outline& round, const Rules&) {
  return int{round.number > number_sizes[0].second} + int{round.number > number_sizes[1].second};
}

std::vector<Value> deciding_letters() {
  std::vector<Value> values;
  for (const char letter : alphabet) {
    const std::string name = "the deciding letter ";
    values.push_back({name + letter, letter == 'a' || letter == 'z'});
  }
  return values;
}

const std::vector<Feature>& features() {
  static const std::vector<Feature> table{
      {{{"a win", extreme}, {"a loss", extreme}, {"chickening out", extreme}},
       [](const Outline& round, const Rules& rules) {
         return static_cast<int>(round.outcome(rules));
       }},
      {{{"no stroke", extreme},
        {"some strokes"},
        {"all strokes but one", extreme},
        {"all strokes"}},
       strokes_kind},
      {{{"no letter hidden"},
        {"one letter hidden", extreme},
        {"some letters hidden"},
        {"all letters hidden", extreme}},
       hidden_kind},
      {{{"a word of one letter", extreme},
        {"a short word"},
        {"a long word"},
        {"the longest word", extreme}},
       [](const Outline& round, const Rules& rules) {
         return length_kind(round.word_size, rules.max_word);
       }},
      {{{"one guess", extreme}, {"few guesses"}, {"many guesses"}, {"the most guesses", extreme}},
       [](const Outline& round, const Rules& rules) {
         return length_kind(round.guesses_size, rules.max_guesses);
       }},
      {{{"no two different letters in the word", extreme},
        {"few different letters in the word"},
        {"many different letters in the word"},
        {"just enough letters to lose with", extreme},
        {"the whole alphabet in the word", extreme}},
       letters_kind},
      {{{"a decision at the first guess", extreme},
        {"an early decision"},
        {"a late decision"},
        {"a decision at the last guess allowed", extreme}},
       [](const Outline& round, const Rules& rules) {
         return length_kind(round.position, rules.max_guesses);
       }},
      {{{"no repeat", extreme},
        {"repeated hits"},
        {"repeated misses"},
        {"repeated hits and misses", extreme}},
       [](const Outline& round, const Rules&) {
         return int{round.repeats.hits} + 2 * int{round.repeats.misses};
       }},
      {{{"no guess after the decision", extreme},
        {"harmless guesses after the decision"},
        {"later guesses that would overturn the verdict", extreme}},
       [](const Outline& round, const Rules&) { return static_cast<int>(round.afterwards); }},
      {.values = {{"a number of one digit", extreme},
                  {"a number of 2 to 9 digits"},
                  {"a number of ten digits", extreme}},
       .value_of = number_kind,
       .is_free = true},
      {.values = deciding_letters(),
       .value_of = [](const Outline& round, const Rules&) { return round.decider - 'a'; },
       .is_free = true}};
  return table;
}

/// The features' values, numbered from 0 in the order of the table.
struct Numbering {
  std::vector<std::string> names;
  /// For each trait, those of the features after its own.
  std::vector<Traits> later;
  Traits extremes = 0;
  Traits free = 0;
};

Numbering number_the_traits() {
  Numbering all;
  for (const Feature& feature : features()) {
    const std::size_t end = all.names.size() + feature.values.size();
    if (end > 64) throw std::logic_error("there are more traits than Traits has bits");
    for (const Value& value : feature.values) {
      const Traits trait = Traits{1} << all.names.size();
      if (value.is_extreme) all.extremes |= trait;
      if (feature.is_free) all.free |= trait;
      all.names.push_back(value.name);
      all.later.push_back(end == 64 ? 0 : ~Traits{0} << end);
    }
  }
  return all;
}

const Numbering& numbering() {
  static const Numbering all = number_the_traits();
  return all;
}

template <class Visit>
void for_each_trait(Traits traits, Visit visit) {
  for (; traits != 0; traits &= traits - 1)
    visit(static_cast<std::size_t>(std::countr_zero(traits)));
}

}  // namespace

Traits traits_of(const Outline& outline, const Rules& rules) {
  Traits traits = 0;
  std::size_t first = 0;
  for (const Feature& feature : features()) {
    traits |= Traits{1} << (first + feature.value_of(outline, rules));
    first += feature.values.size();
  }
  return traits;
}

Traits free_traits() { return numbering().free; }

std::vector<std::size_t> telling_lengths(std::size_t least, std::size_t limit) {
  std::vector<std::size_t> lengths;
  for (const std::size_t length : {least, std::size_t{2}, shortest_long_line, longest(limit)}) {
    const bool is_new = lengths.empty() ? length >= least : length > lengths.back();
    if (is_new && length <= limit) lengths.push_back(length);
  }
  return lengths;
}

template <class Visit>
void Combinations::for_each_row(Traits traits, Visit visit) {
  const Numbering& all = numbering();
  const Traits extremes = traits & all.extremes;
  for_each_trait(traits, [&](std::size_t a) { visit(a * most_traits + a, traits & all.later[a]); });
  for_each_trait(extremes, [&](std::size_t a) {
    for_each_trait(extremes & all.later[a],
                   [&](std::size_t b) { visit(a * most_traits + b, extremes & all.later[b]); });
  });
}

bool Combinations::add(Traits traits) {
  Traits gained = 0;
  for_each_row(traits, [&](std::size_t row, Traits seen) {
    gained |= seen & ~rows_[row];
    rows_[row] |= seen;
  });
  return gained != 0;
}

bool Combinations::has_all_of(Traits traits) const {
  Traits lacking = 0;
  for_each_row(traits, [&](std::size_t row, Traits seen) { lacking |= seen & ~rows_[row]; });
  return lacking == 0;
}

std::size_t Combinations::pairs() const {
  std::size_t total = 0;
  for (std::size_t a = 0; a < most_traits; ++a) total += std::popcount(rows_[a * most_traits + a]);
  return total;
}

std::size_t Combinations::triples() const {
  std::size_t total = 0;
  for (const Traits row : rows_) total += std::popcount(row);
  return total - pairs();
}

Combinations Combinations::within(const Combinations& other) const {
  Combinations shared = *this;
  for (std::size_t row = 0; row < rows_.size(); ++row) shared.rows_[row] &= other.rows_[row];
  return shared;
}

std::vector<std::string> Combinations::pairs_not_in(const Combinations& other) const {
  const std::vector<std::string>& names = numbering().names;
  std::vector<std::string> missing;
  for (std::size_t a = 0; a < most_traits; ++a) {
    const std::size_t row = a * most_traits + a;
    for_each_trait(rows_[row] & ~other.rows_[row],
                   [&](std::size_t b) { missing.push_back(names[a] + " with " + names[b]); });
  }
  return missing;
}

}  // namespace gallows
