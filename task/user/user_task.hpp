// A task that a user brings, as a Task.
#pragma once

#include <atomic>
#include <list>
#include <optional>

#include "task/files/task_files.hpp"
#include "task/user/batches.hpp"
#include "task/user/checker.hpp"
#include "task/user/generator.hpp"
#include "task/user/solutions.hpp"
#include "task/user/validators.hpp"

namespace gallows {

struct UserTaskOptions {
  Words generator_arguments = {"{seed}"};
  /// For the inputs that stand in for a failing test.
  std::string seed = "1";
  /// The results go to the programs' authors, who may see no test but the samples.
  bool keeps_tests_secret = false;
  /// Its tests are not taken to be right, so no program is set aside for failing one.
  bool is_under_audit = false;
  /// The time limit is the one that its package states.
  bool has_its_own_time_limit = false;
  std::size_t jobs = 1;
  /// Is told of each part that is not used, from any thread.
  Sink warn = [](std::string_view) {};
};

class UserTask : public Task, private Shrinker, private Explainer {
 public:
  /// Builds and tries the programs that it is sure to need. Throws JuryError if one fails that
  /// cannot be done without. The sandbox must outlive it.
  UserTask(const Sandbox& sandbox, TaskFiles files, UserTaskOptions options);

  const TaskFiles& files() const { return files_; }
  const RightSolutions& solutions() const { return solutions_; }
  const Validators& validators() const { return validators_; }
  /// Null if it has none that works.
  const UserGenerator* generator() const { return generator_ ? &*generator_ : nullptr; }

  const std::vector<TestCase>& tests() const override { return files_.tests; }
  bool is_legal(const Blob& input) const override { return !validators_.objection_to(input); }
  Blob answer(const Blob& input) const override;
  TestCase test_for(const Blob& input) const override;
  CheckResult check(const TestCase& test, const Blob& output) const override;
  /// An input that the validator refuses is drawn again.
  std::optional<Generated> generate(const std::string& seed) const override;
  void generate_ahead(const std::vector<std::string>& seeds) const override;
  void confirm_answer(const TestCase& test) const override;
  void confirm_timeout(const TestCase& test, const Language& language) const override;
  const Shrinker& shrinker() const override { return *this; }
  const Explainer& explainer() const override { return *this; }

 private:
  class Shrinking;

  std::optional<Blob> failing_part(const Blob& input, const Retry& /*retry*/) const override {
    return input;
  }
  /// Through the generator. For one of the task's own tests, it first looks for an input that fails
  /// alike.
  ShrunkInput shrink(const TestCase& test, const Retry& retry,
                     std::size_t most_runs) const override;

  std::vector<Blob> plain_inputs() const override;
  std::uint64_t most_shown_bytes() const override { return mib; }
  bool has_own_tests() const override { return true; }
  std::vector<TestCase> own_tests() const override;
  bool shows_better(const TestCase& test, const TestCase& earlier) const override;
  bool gives_away(const std::string& input, const TestCase& test) const override;
  bool tells_little(const Counterexample& /*example*/) const override { return true; }

  CheckerConvention convention() const;
  void try_checkers() const;
  void try_generator();
  void answer_and_validate_tests();

  TaskFiles files_;
  UserTaskOptions options_;
  std::list<JuryProgram> checkers_;
  Validators validators_;
  RightSolutions solutions_;
  std::optional<UserGenerator> generator_;
  mutable GeneratorBatches batches_;
  mutable std::atomic<bool> has_told_of_illegal_input_ = false;
};

}  // namespace gallows
