// A contest problem, as judging, explaining and grading see it. Its inputs and outputs are bytes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/error.hpp"
#include "task/explainer.hpp"
#include "task/shrinker.hpp"
#include "task/test.hpp"
#include "task/verdict.hpp"

namespace gallows {

struct Language;

/// One of a task's own programs has failed. That is never the contestant's verdict.
class JuryError : public Error {
 public:
  using Error::Error;
};

struct Generated {
  Blob input;
  /// How many cases the input holds, for a search to report.
  std::uint64_t cases = 1;
  /// As in a TestCase.
  std::string recipe = {};
};

/// Whether an output gives the test's answer, however it is spelt and laid out.
using LenientChecker = std::function<bool(const TestCase& test, const Blob& output)>;

/// A task needs only the first four members. Any member may be called from several threads at once,
/// and may throw JuryError.
class Task {
 public:
  virtual ~Task() = default;

  virtual const std::vector<TestCase>& tests() const = 0;
  virtual bool is_legal(const Blob& input) const = 0;
  virtual Blob answer(const Blob& input) const = 0;
  virtual CheckResult check(const TestCase& test, const Blob& output) const = 0;

  /// A legal input that depends on the seed alone; nothing if the task has no generator.
  virtual std::optional<Generated> generate(const std::string& seed) const;
  /// A search will soon ask for these, so the task may make them together.
  virtual void generate_ahead(const std::vector<std::string>& /*seeds*/) const {}
  /// Empty if the task cannot tell a slip in the format from a wrong answer.
  virtual LenientChecker lenient_checker() const;
  virtual const Shrinker& shrinker() const;
  virtual const Explainer& explainer() const;

  /// A legal input, with its answer.
  virtual TestCase test_for(const Blob& input) const { return {"", "", input, answer(input)}; }
  /// Is called before a program is blamed for a generated test. It throws JuryError if the task's
  /// own solutions do not agree on that.
  virtual void confirm_answer(const TestCase& /*test*/) const {}
  /// Is called before a program is blamed for taking too long on one of the tests. It throws
  /// JuryError if the time limit does not suit its language here.
  virtual void confirm_timeout(const TestCase& /*test*/, const Language& /*language*/) const {}
};

/// Whether showing the input would give away a test that is not a sample.
bool is_a_secret_test(const std::string& input, const Task& task);

}  // namespace gallows
