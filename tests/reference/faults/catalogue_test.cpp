#include "reference/faults/catalogue.hpp"

#include <algorithm>
#include <map>

#include "generator/suite/topics.hpp"
#include "reference/answer.hpp"
#include "reference/faults/faulty_judge.hpp"
#include "reference/scanner.hpp"
#include "reference/validator.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

RC_GTEST_PROP(Faults, WithoutAnyTheJudgeIsRight, ()) {
  const Rounds rounds = arbitrary::rounds();
  const int strokes = arbitrary::strokes();
  RC_ASSERT(faulty_output({}, strokes, rounds) == answer_text(rounds, strokes));
}

TEST(Faults, EachPrintsWhatItsSentenceSays) {
  for (const Fault* fault : catalogue()) {
    const Rounds input = read_rounds(text_stream(written_out(fault->input)));
    const std::string output = written_out(fault->wrong_output);
    EXPECT_TRUE(faulty_output(behaviour_with({fault}), 7, input) == output) << fault->name;
    EXPECT_TRUE(answer_text(input, 7) != output) << fault->name;
    EXPECT_TRUE(validate(text_stream(input_text(input)), {}).legal()) << fault->name;
  }
}

TEST(Faults, ThatGiveOneFieldTwoValuesExcludeEachOther) {
  const auto exclude = [](std::string_view a, std::string_view b) {
    return exclude_each_other(*fault_named(a), *fault_named(b));
  };
  EXPECT_TRUE(exclude("word-cut-at-20", "word-cut-at-64"));
  EXPECT_TRUE(exclude("repeated-guess-is-stroke", "repeated-hit-is-stroke-once"));
  EXPECT_FALSE(exclude("word-cut-at-64", "guesses-cut-at-64"));
  EXPECT_FALSE(exclude("plays-on-after-loss", "loss-needs-exact-count"));
  EXPECT_FALSE(exclude("a-miss-is-free", "z-miss-is-free"));
}

/// Up to a dozen faults that can go together, in no order.
Faults any_mix() {
  Faults mix;
  for (int i = arbitrary::between(1, 12); i > 0; --i) {
    const Fault* next = catalogue()[arbitrary::index(catalogue().size())];
    const auto excludes_it = [&](const Fault* fault) { return exclude_each_other(*fault, *next); };
    if (std::ranges::none_of(mix, excludes_it)) mix.push_back(next);
  }
  return mix;
}

RC_GTEST_PROP(Faults, TheOrderOfAMixMakesNoDifference, ()) {
  const Faults mix = any_mix();
  const Faults reversed(mix.rbegin(), mix.rend());
  const Rounds rounds = arbitrary::rounds();
  RC_ASSERT(faulty_output(behaviour_with(mix), 7, rounds) ==
            faulty_output(behaviour_with(reversed), 7, rounds));
}

RC_GTEST_PROP(Faults, AnyMixPrintsAsItGoesAndNeverTakesAnythingBack, ()) {
  const Behaviour mix = behaviour_with(any_mix());
  const Rounds rounds = arbitrary::rounds();
  const int strokes = arbitrary::strokes();
  RC_PRE(!mix.printing.answers_terminator);
  Rounds fewer = rounds;
  fewer.resize(arbitrary::index(rounds.size()));
  RC_ASSERT(faulty_output(mix, strokes, rounds).starts_with(faulty_output(mix, strokes, fewer)));
}

TEST(Faults, EachDiffersFromTheRightJudgeAndFromEveryOther) {
  std::vector<Rounds> files;
  for (const Topic& topic : topics({.max_rounds = 66'000}, "1")) {
    files.emplace_back();
    for (const Scene& scene : topic.scenes) append_scene(files.back(), scene);
  }
  const auto behaviour = [&](const Faults& faults) {
    std::string outputs;
    for (const Rounds& file : files)
      outputs += faulty_output(behaviour_with(faults), 7, file) + '|';
    return std::hash<std::string>{}(outputs);
  };
  std::map<std::size_t, std::string_view> seen{{behaviour({}), "the right judge"}};
  for (const Fault* fault : catalogue()) {
    const auto [other, is_new] = seen.emplace(behaviour({fault}), fault->name);
    EXPECT_TRUE(is_new) << fault->name << " is the same as " << other->second;
    EXPECT_EQ(fault_named(fault->name), fault);
    EXPECT_TRUE(fault->sentence.ends_with('.')) << fault->name;
  }
}

TEST(Faults, ReproduceWhatPublicSolutionsGetWrong) {
  const std::vector<std::tuple<std::vector<std::string>, Round, std::string>> cases{
      {{"repeated-guess-is-stroke"}, {1, "ab", "aaaaaaaa"}, "Round 1\nYou lose.\n"},
      {{"repeated-miss-is-stroke"}, {1, "a", "bbbbbbb"}, "Round 1\nYou lose.\n"},
      {{"repeated-hit-is-stroke-once"}, {1, "ab", "aacdefgh"}, "Round 1\nYou lose.\n"},
      {{"plays-on-after-win"}, {1, "a", "abcdefgh"}, "Round 1\nYou lose.\n"},
      {{"plays-on-after-loss"}, {1, "a", "bcdefgha"}, "Round 1\nYou win.\n"},
      {{"sorts-guesses", "repeated-guess-is-stroke", "numbers-rounds-itself"},
       {9, "z", "zabcdefg"},
       "Round 1\nYou lose.\n"},
      {{"plays-on-after-win", "repeated-miss-is-stroke", "loss-needs-exact-count"},
       {1, "a", "bcdefghi"},
       "Round 1\nYou chickened out.\n"},
      {{"no-round-line", "hit-is-stroke"}, {1, "abcdefg", "abcdefg"}, "You lose.\n"},
  };
  for (const auto& [names, round, output] : cases) {
    Faults faults;
    for (const std::string& name : names) faults.push_back(fault_named(name));
    EXPECT_EQ(faulty_output(behaviour_with(faults), 7, {round}), output) << round;
  }
}

}  // namespace
}  // namespace gallows
