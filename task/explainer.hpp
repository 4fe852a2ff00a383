// What a task knows that helps to explain a failure.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "task/cause.hpp"
#include "task/test.hpp"
#include "task/verdict.hpp"

namespace gallows {

/// An input, and the same on one line, as a report shows it.
struct ShownInput {
  std::string text;
  std::string one_line = {};
};

/// A small input that a program fails.
struct Counterexample {
  ShownInput input;
  /// The whole answer and output; `got` is cut short if it is much longer than `expected`.
  std::string expected;
  std::string got;
  /// False if shrinking ran out of runs.
  bool minimal = false;
  /// The first line that is wrong, and what it should be, as `escaped` shows them. Both are empty
  /// unless the program ran to its end.
  std::string expected_line = {};
  std::string got_line = {};
  /// How that line of the answer comes about, step by step; it may be empty.
  std::string working = {};
  /// An input close to this one that the program passes.
  std::optional<ShownInput> nearest_passing = {};
  /// For a user's task: where the input came from, and how it was made small.
  std::string origin = {};
  /// What a user's checker says of the output.
  std::string checker_message = {};
};

/// This base class knows nothing of the task, and the general detectors work from the tests alone.
class Explainer {
 public:
  virtual ~Explainer() = default;

  /// The task's own detectors, in the order of trust. If it has any, slips in an output are left to
  /// them.
  virtual std::vector<Detector> detectors() const { return {}; }

  /// Two small inputs that only a program which is wrong throughout fails. If there are none, the
  /// smallest tests serve.
  virtual std::vector<Blob> plain_inputs() const { return {}; }

  /// Whether the detectors look at `own_tests`, and not at the runs on the task's tests.
  virtual bool has_own_tests() const { return false; }
  virtual std::vector<TestCase> own_tests() const { return {}; }

  /// The most bytes that a line of a legal input can have; 0 if that is unknown.
  virtual std::size_t longest_line() const { return 0; }

  /// The most that an input and its answer may have together, to be kept as a counterexample.
  virtual std::uint64_t most_shown_bytes() const { return UINT32_MAX; }

  /// Whether `test` shows a failure better than `earlier`, which fails in the same way.
  virtual bool shows_better(const TestCase& /*test*/, const TestCase& /*earlier*/) const {
    return false;
  }

  /// Such as `3 / 1 2 3`.
  virtual std::string one_line(const std::string& input) const;

  /// How the line of the answer comes about, step by step.
  virtual std::string working(const Difference& /*difference*/) const { return ""; }

  /// Whether showing the input would give away the test.
  virtual bool gives_away(const std::string& input, const TestCase& test) const;

  /// Whether a counterexample keeps too little of the test that it came from to tell much of it.
  virtual bool tells_little(const Counterexample& example) const { return example.minimal; }
};

}  // namespace gallows
