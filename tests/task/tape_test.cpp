#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <iterator>
#include <numeric>
#include <set>
#include <sstream>

#include "fuzz/model_generators.hpp"

namespace gallows {
namespace {

using InputTest = std::function<bool(const std::string&)>;

std::vector<std::uint64_t> whole_numbers_in(const std::string& input) {
  std::istringstream words(input);
  return {std::istream_iterator<std::uint64_t>(words), {}};
}

std::uint64_t any_chance() { return *rc::gen::arbitrary<std::uint64_t>() | 1; }

ShrunkTape shrunk_in_full(Taped (*generator)(const Tape&, std::uint64_t), const Taped& first,
                          const InputTest& fails) {
  return shrink_tape(first, {generator, fails, [] { return 0.0; }});
}

RC_GTEST_PROP(TapeShrinker, GivesAnInputThatTheGeneratorMakesAndThatStillFails, ()) {
  const Taped first = model::lists({}, any_chance());
  const std::size_t modulus = *rc::gen::inRange(1, 6);
  const auto residue = [&](const std::string& input) {
    return std::hash<std::string>()(input) % modulus;
  };
  std::set<std::string> asked;
  const auto fails = [&](const std::string& input) {
    RC_ASSERT(asked.insert(input).second && count_tokens(input) <= count_tokens(first.input));
    return residue(input) == residue(first.input);
  };
  const Taped shrunk = shrunk_in_full(model::lists, first, fails).taped;
  RC_ASSERT(residue(shrunk.input) == residue(first.input));
  RC_ASSERT(model::lists(shrunk.tape, 0).input == shrunk.input);
}

RC_GTEST_PROP(TapeShrinker, KeepsJustTheOneItemThatMatters, ()) {
  const Taped first = model::lists({}, any_chance());
  const std::uint64_t needle = std::ranges::max(whole_numbers_in(first.input));
  RC_PRE(needle > 31U);
  const auto has_it = [&](const std::string& input) {
    return std::ranges::count(whole_numbers_in(input), needle) > 0;
  };
  const ShrunkTape shrunk = shrunk_in_full(model::lists, first, has_it);
  RC_ASSERT(shrunk.minimal && shrunk.taped.input == "1 1 " + std::to_string(needle) + ' ');
}

RC_GTEST_PROP(TapeShrinker, DropsRowsAndColumnsOfATable, ()) {
  const Taped first = model::table({}, any_chance());
  const std::uint64_t needle =
      first.tape[*rc::gen::inRange<std::size_t>(2, first.tape.size())].value;
  const auto has_it = [&](const std::string& input) {
    return std::ranges::count(whole_numbers_in(input), needle) > 0;
  };
  RC_ASSERT(shrunk_in_full(model::table, first, has_it).taped.input ==
            "1 1 " + std::to_string(needle) + ' ');
}

RC_GTEST_PROP(TapeShrinker, StopsWhenItsTimeIsUp, ()) {
  const int allowed = *rc::gen::inRange(1, 30);
  int runs = 0;
  const auto replay = [&](const Tape& tape, std::uint64_t chance) {
    ++runs;
    return model::lists(tape, chance);
  };
  const ShrunkTape shrunk = shrink_tape(
      model::lists({}, any_chance()),
      {replay, [](const std::string&) { return false; }, [&] { return 1.0 * runs / allowed; }});
  RC_ASSERT(runs <= allowed + 1 && shrunk.minimal == (runs < allowed));
}

TEST(TapeShrinker, RaisesValuesSoThatFewerAreNeeded) {
  const auto overflows = [](const std::string& input) {
    const std::vector<std::uint64_t> numbers = whole_numbers_in(input);
    return std::accumulate(numbers.begin() + 2, numbers.end(), std::uint64_t{0}) > INT32_MAX;
  };
  const Taped first = model::table({{1, 9, 20}, {2, 9, 20}}, 5);
  EXPECT_EQ(count_tokens(shrunk_in_full(model::table, first, overflows).taped.input), 2 + 3);
}

TEST(TapeShrinker, GoesOnWhereATapeBreaksTheGenerator) {
  const auto replay = [](const Tape& tape, std::uint64_t chance) -> std::optional<Taped> {
    const Taped made = model::lists(tape, chance);
    return count_tokens(made.input) < 5 ? std::nullopt : std::optional(made);
  };
  const Taped shrunk =
      shrink_tape(model::lists({{1, 5, 5}}, 3),
                  {replay, [](const std::string&) { return true; }, [] { return 0.0; }})
          .taped;
  EXPECT_EQ(count_tokens(shrunk.input), 5);
}

}  // namespace
}  // namespace gallows
