// A small failing input for a user's task. Only its generator knows what a legal input is, so every
// candidate comes from that.
#include <fmt/format.h>

#include <chrono>

#include "support/text.hpp"
#include "task/tape/shrinking.hpp"
#include "task/user/user_task.hpp"

namespace gallows {

class UserTask::Shrinking {
 public:
  Shrinking(const UserTask& task, const Retry& retry)
      : task_(task), generator_(*task.generator_), retry_(retry) {}

  ShrunkInput of_generated(const TestCase& test) {
    const TapeRecipe recipe = read_recipe(test.recipe).value();
    const UserGenerator::Made again = make(recipe, UserGenerator::Record::tape);
    const bool repeats = again.input == test.input;
    if (repeats && !again.tape.empty()) {
      ShrunkInput shrunk = by_tape(recipe.seed, {test.input.text(), again.tape});
      if (shrunk.input.size() < test.input.size() || is_whole_story(recipe.seed, again))
        return shrunk;
    }
    ShrunkInput smallest = by_seeds(test.input);
    if (!repeats)
      smallest.origin +=
          ". The generator does not repeat itself, so no seed will give this input again";
    return smallest;
  }

  /// A generated input that fails as one of the task's tests does.
  std::optional<TestCase> stand_in() {
    constexpr int most_seeds = 500;
    constexpr double most_time = 0.3;
    for (int i = 0; i < most_seeds && time_used() < most_time; ++i) {
      const TapeRecipe recipe =
          recipe_for_seed(fmt::format("{} stand-in {}", task_.options_.seed, i));
      const Blob input = make(recipe).input;
      if (fails(input))
        return TestCase{.name = "",
                        .description = "",
                        .input = input,
                        .answer = "",
                        .recipe = recipe_text(recipe)};
    }
    return std::nullopt;
  }

 private:
  /// Only the programs' own time counts, so a busy machine finds as much as an idle one.
  double time_used() const {
    const double allowed = task_.options_.keeps_tests_secret ? 6 : 14;
    return retry_.is_out_of_time() ? 1 : seconds_ / allowed;
  }

  void charge(double cpu_seconds) {
    constexpr double seconds_to_start = 0.002;
    seconds_ += cpu_seconds + seconds_to_start;
  }

  UserGenerator::Made make(const TapeRecipe& recipe,
                           UserGenerator::Record record = UserGenerator::Record::nothing) {
    const auto start = std::chrono::steady_clock::now();
    try {
      UserGenerator::Made made = generator_.make(recipe, record);
      charge(made.cpu_seconds);
      return made;
    } catch (const JuryError&) {
      charge(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
      throw;
    }
  }

  bool may_be_shown(const Blob& input) const {
    return !task_.options_.keeps_tests_secret || !is_a_secret_test(input.text(), task_);
  }

  /// An input on which one of the task's programs fails is most likely illegal.
  bool fails(const Blob& input) try {
    if (!task_.is_legal(input)) return false;
    const Run run = retry_.run(input);
    // The reference and the validator ran too.
    charge(2 * run.usage.cpu_seconds + run.usage.idle_seconds);
    return run.verdict == retry_.verdict && may_be_shown(input);
  } catch (const JuryError&) {
    charge(0.05);
    return false;
  }

  /// Whether the draws alone decide the input, so that other seeds have nothing more to offer.
  bool is_whole_story(std::uint64_t seed, const UserGenerator::Made& made) try {
    return make({seed + 1, 0, made.tape}).input == made.input;
  } catch (const JuryError&) {
    return false;
  }

  static std::string sizes_text(const std::string& before, const std::string& after) {
    return fmt::format("from {} to {}", plural(count_tokens(before), "token"), count_tokens(after));
  }

  ShrunkInput by_tape(std::uint64_t seed, const Taped& failing) {
    const auto replay = [&](const Tape& tape, std::uint64_t chance) -> std::optional<Taped> {
      try {
        UserGenerator::Made made = make({seed, chance, tape}, UserGenerator::Record::tape);
        return Taped{made.input.text(), std::move(made.tape)};
      } catch (const JuryError&) {
        return std::nullopt;
      }
    };
    const auto [taped, minimal] =
        shrink_tape(failing, {replay, [&](const std::string& input) { return fails(input); },
                              [&] { return time_used(); }});
    return {taped.input, minimal,
            fmt::format("{}, shrunk {} by editing the tape of its random draws",
                        generator_.program().title(), sizes_text(failing.input, taped.input))};
  }

  ShrunkInput by_seeds(const Blob& failing) {
    constexpr int most_seeds = 1000;
    const auto size_of = [](const std::string& input) {
      return std::pair(count_tokens(input), input.size());
    };
    std::string smallest = failing.text();
    int seeds = 0;
    for (; seeds < most_seeds && time_used() < 1; ++seeds) {
      try {
        const std::string input = make(recipe_for_seed(std::to_string(seeds + 1))).input.text();
        if (size_of(input) < size_of(smallest) && fails(input)) smallest = input;
      } catch (const JuryError&) {
        continue;
      }
    }
    return {smallest, false,
            fmt::format("{}, whose draws cannot be edited: the smallest failing input of {}, {}",
                        generator_.program().title(), plural(seeds + 1, "seed"),
                        sizes_text(failing.text(), smallest))};
  }

  const UserTask& task_;
  const UserGenerator& generator_;
  const Retry& retry_;
  double seconds_ = 0;
};

ShrunkInput UserTask::shrink(const TestCase& test, const Retry& retry,
                             std::size_t /*most_runs*/) const {
  // A test of this size is as easy to read as any.
  constexpr std::uint64_t small_bytes = 64;
  if (!test.recipe.empty()) {
    ShrunkInput shrunk = Shrinking(*this, retry).of_generated(test);
    try {
      confirm_answer(test_for(shrunk.input));
    } catch (const JuryError& error) {
      return {test.input, false,
              fmt::format("the generator. On a smaller input, {}", error.what())};
    }
    return shrunk;
  }

  ShrunkInput as_it_is{test.input, false, "the test " + test.name};
  const bool is_secret = options_.keeps_tests_secret && !is_sample(test);
  if (!generator_ || solutions_.reference() == nullptr ||
      (!is_secret && test.input.size() <= small_bytes))
    return as_it_is;
  try {
    Shrinking shrinking(*this, retry);
    const std::optional<TestCase> stand_in = shrinking.stand_in();
    if (!stand_in) return as_it_is;
    ShrunkInput shrunk = shrinking.of_generated(*stand_in);
    confirm_answer(test_for(shrunk.input));
    return is_secret || shrunk.input.size() < test.input.size() ? shrunk : as_it_is;
  } catch (const JuryError& error) {
    options_.warn(fmt::format("no small input was made: {}", error.what()));
    return as_it_is;
  }
}

}  // namespace gallows
