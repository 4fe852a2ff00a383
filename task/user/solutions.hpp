#pragma once

#include <functional>
#include <list>
#include <mutex>

#include "task/user/jury_program.hpp"

namespace gallows {

/// A task's right solutions. One of them, the reference, answers new inputs. Any number of threads
/// may share this.
class RightSolutions {
 public:
  using Check = std::function<CheckResult(const TestCase& test, const Blob& output)>;

  /// A solution is trusted only if it passes `trial_tests`.
  RightSolutions(const Sandbox& sandbox, const std::vector<JurySource>& sources,
                 std::vector<TestCase> trial_tests, Check check, Sink warn);

  const std::list<JuryProgram>& all() const { return all_; }

  /// The first that can be trusted; null if there is none. Throws JuryError if the one that the
  /// user has named cannot.
  const JuryProgram* reference() const;

  /// For one that turns out to fail another of the task's tests.
  void distrust(const JuryProgram& solution) const;

  struct Answer {
    Blob text;
    double cpu_seconds = 0;
  };

  /// Empty if there is no reference. Throws JuryError if it fails.
  Answer answer(const Blob& input, double seconds) const;

  /// Throws JuryError if another solution that is trusted fails the test.
  void require_agreement(const TestCase& test) const;

  /// Throws JuryError if an accepted solution in that language needs more time for the test.
  void require_time(const TestCase& test, const Language& language, double seconds) const;

 private:
  /// Empty if it passes, or only takes long.
  std::string failure_on(const TestCase& test, const JuryProgram& solution) const;
  bool is_trusted(const JuryProgram& solution) const;

  std::list<JuryProgram> all_;
  std::vector<TestCase> trial_tests_;
  Check check_;
  Sink warn_;
  mutable std::mutex mutex_;
  mutable std::map<const JuryProgram*, bool> trust_;
  mutable std::map<std::pair<const JuryProgram*, std::string>, bool> timeouts_;
};

}  // namespace gallows
