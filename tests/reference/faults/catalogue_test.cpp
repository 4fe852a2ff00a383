#include "reference/faults/catalogue.hpp"

#include <map>

#include "generator/suite/topics.hpp"
#include "reference/answer.hpp"
#include "reference/faults/faulty_judge.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

RC_GTEST_PROP(Faults, WithoutAnyTheJudgeIsRight, ()) {
  const Rounds rounds = arbitrary::rounds();
  const int strokes = arbitrary::strokes();
  RC_ASSERT(faulty_output({}, strokes, rounds) == answer_text(rounds, strokes));
}

RC_GTEST_PROP(Faults, AnyMixPrintsAsItGoesAndNeverTakesAnythingBack, ()) {
  Faults faults{};
  for (int i = arbitrary::between(1, 12); i > 0; --i) faults.add(*rc::gen::elementOf(all_faults()));
  const Rounds rounds = arbitrary::rounds();
  const int strokes = arbitrary::strokes();
  RC_PRE(!faults.has(Fault::answers_the_terminator));
  Rounds fewer = rounds;
  fewer.resize(arbitrary::index(rounds.size()));
  RC_ASSERT(
      faulty_output(faults, strokes, rounds).starts_with(faulty_output(faults, strokes, fewer)));
}

TEST(Faults, EachDiffersFromTheRightJudgeAndFromEveryOther) {
  std::vector<Rounds> files;
  for (const Topic& topic : topics({.max_rounds = 66'000}, "1")) {
    files.emplace_back();
    for (const Scene& scene : topic.scenes) append_scene(files.back(), scene);
  }
  const auto behaviour = [&](Faults faults) {
    std::string outputs;
    for (const Rounds& file : files) outputs += faulty_output(faults, 7, file) + '|';
    return std::hash<std::string>{}(outputs);
  };
  std::map<std::size_t, std::string_view> seen{{behaviour({}), "the right judge"}};
  for (const FaultEntry& row : catalogue()) {
    const auto [other, is_new] = seen.emplace(behaviour({row.fault}), row.name);
    EXPECT_TRUE(is_new) << row.name << " is the same as " << other->second;
    EXPECT_EQ(fault_named(row.name), row.fault);
    EXPECT_TRUE(row.sentence.ends_with('.')) << row.name;
  }
}

TEST(Faults, ReproduceWhatPublicSolutionsGetWrong) {
  using enum Fault;
  const std::vector<std::tuple<Faults, Round, std::string>> cases{
      {{repeated_guess_is_stroke}, {1, "ab", "aaaaaaaa"}, "Round 1\nYou lose.\n"},
      {{repeated_miss_is_stroke}, {1, "a", "bbbbbbb"}, "Round 1\nYou lose.\n"},
      {{repeated_hit_is_stroke_once}, {1, "ab", "aacdefgh"}, "Round 1\nYou lose.\n"},
      {{plays_on_after_win}, {1, "a", "abcdefgh"}, "Round 1\nYou lose.\n"},
      {{plays_on_after_loss}, {1, "a", "bcdefgha"}, "Round 1\nYou win.\n"},
      {{sorts_guesses, repeated_guess_is_stroke, numbers_rounds_itself},
       {9, "z", "zabcdefg"},
       "Round 1\nYou lose.\n"},
      {{plays_on_after_win, repeated_miss_is_stroke, loss_needs_exact_count},
       {1, "a", "bcdefghi"},
       "Round 1\nYou chickened out.\n"},
      {{no_round_line, hit_is_stroke}, {1, "abcdefg", "abcdefg"}, "You lose.\n"},
  };
  for (const auto& [faults, round, output] : cases) {
    EXPECT_EQ(faulty_output(faults, 7, {round}), output) << round;
  }
}

}  // namespace
}  // namespace gallows
