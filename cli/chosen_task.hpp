// The task that `test`, `stress`, `fuzz` and `grade` judge on: Hangman, or the user's own. That is
// also what `audit` measures.
#pragma once

#include <memory>
#include <optional>

#include "cli/arguments.hpp"
#include "hangman/hangman.hpp"
#include "judging/testing.hpp"
#include "report/runs/programs.hpp"
#include "task/user/user_task.hpp"

namespace gallows::cli {

enum class Purpose : std::uint8_t { testing, searching, marking, auditing };

/// A task that is ready to judge on. While it lives, Ctrl-C is held back until all is cleaned up.
struct OpenTask {
  std::unique_ptr<Sandbox> sandbox;
  /// It has one of these.
  std::unique_ptr<Hangman> hangman = {};
  std::unique_ptr<UserTask> user_task = {};
  RunLimits limits = {};
  /// Empty unless it is for marking.
  Groups groups = {};
  std::vector<KnownRight> known_right = {};
  /// With no compilers yet.
  Circumstances circumstances = {};

  const Task& task() const;
  JudgeOptions judge_options(const Arguments& arguments,
                             std::function<void(double)> progress) const;

  /// It asks the compiler of each submission for its release.
  Circumstances circumstances_for(const std::vector<Submission>& submissions) const;

  /// A hash of all that decides a verdict, but for the program and its compiler.
  std::string conditions_hash(const Arguments& arguments) const;
};

/// It is made in two steps, so that what is quick to refuse is refused before any program is built.
class ChosenTask {
 public:
  /// Reads the options and the task's files.
  ChosenTask(const Arguments& arguments, Purpose purpose);

  /// The files that it reads, which no report may replace.
  std::vector<std::string> paths() const;
  /// Nothing for Hangman.
  std::optional<std::string> user_title() const;
  /// Hangman's.
  const Rules& rules() const { return rules_; }

  /// Whether a package leaves it to be derived.
  bool lacks_time_limit() const;

  /// The programs that the operands name.
  Submissions submissions() const;
  /// The one program that a search is made on.
  Submission only_submission() const;

  OpenTask open() const;

  /// Keeps a failure in a folder, and returns the path of its input.
  std::filesystem::path save(const std::filesystem::path& folder, const TestCase& failing) const;
  /// With --save, keeps what a program failed, and says where.
  void save_if_asked(const TestCase& failing) const;
  void save_if_asked(const SolutionResult& solution) const;

 private:
  std::unique_ptr<Sandbox> new_sandbox() const;
  void open_hangman(OpenTask& open) const;
  void open_user_task(OpenTask& open) const;

  const Arguments& arguments_;
  Purpose purpose_;
  /// For Hangman.
  DataSet own_data_;
  Rules rules_;
  /// For a user's task.
  std::optional<TaskFiles> files_;
  RunLimits limits_;
};

}  // namespace gallows::cli
