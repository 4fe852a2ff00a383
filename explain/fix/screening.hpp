// The quick trial of many edits, which leaves the few that are worth more.
#pragma once

#include <map>
#include <mutex>

#include "explain/mutants/mutants.hpp"

namespace gallows {

/// How a program does on the scored tests, which are a few small ones.
struct Score {
  std::vector<bool> passed = {};
  /// How far its outputs are from the answers.
  std::size_t distance = 0;
  std::size_t crashes = 0;

  std::size_t passes() const { return static_cast<std::size_t>(std::ranges::count(passed, true)); }
};

struct Screened {
  Edit edit;
  Score score;
  /// The first test that it fails; nothing if it passes all that were tried.
  std::optional<TestCase> failed;
  /// To try it on more.
  std::shared_ptr<const Mutants> mutants;
  std::size_t index;
};

/// For the edits of one subject. Any number of threads may share it.
class Screen {
 public:
  /// The subject is known to fail the first of the `scored` tests.
  Screen(const Subject& subject, const Task& task, const RunLimits& limits, MutantBuild build,
         std::vector<TestCase> scored);

  /// Returns those that break no scored test, and that pass the first or come nearer to it. One
  /// that passes them all is tried on `later` too.
  std::vector<Screened> run(std::vector<Edit> edits, const std::vector<TestCase>& later,
                            const Deadline& deadline);

  /// Finds out how the subject itself does, and which of its blocks the first test does not reach.
  /// Returns false if, in this build, it passes that test after all.
  bool survey(const Deadline& deadline);
  bool reaches(const Edit& edit) const;

  bool passes(const Screened& screened, const TestCase& test) const;

  const Score& own_score() const { return own_; }
  std::size_t tried() const { return tried_; }

 private:
  RunLimits limits_for(const TestCase& test) const;
  void score(std::map<std::size_t, Screened>& alive, const Mutants& mutants, std::size_t test,
             const Deadline& deadline) const;

  const Subject& subject_;
  const Task& task_;
  RunLimits limits_;
  MutantBuild build_;
  std::vector<TestCase> scored_;
  Score own_;
  std::size_t own_first_distance_ = 0;
  /// Of its slowest run that ended.
  double own_seconds_ = 0;
  std::vector<Range> unreached_;
  std::atomic<std::size_t> tried_ = 0;
};

}  // namespace gallows
