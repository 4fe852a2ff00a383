#pragma once

#include <string>
#include <vector>

#include "hangman/explainer.hpp"
#include "hangman/shrinker.hpp"
#include "task/task.hpp"

namespace gallows {

/// Hangman Judge, under one variant of its rules, as a Task.
class Hangman : public Task {
 public:
  /// A search needs no tests. If they are the suite for these rules and this seed, `are_the_suite`
  /// lets the detectors look at the runs on them, and so saves more runs.
  explicit Hangman(const Rules& rules, Whitespace whitespace = Whitespace::trailing,
                   std::vector<TestCase> tests = {}, std::string seed = "1",
                   bool are_the_suite = false)
      : rules_(rules),
        whitespace_(whitespace),
        tests_(std::move(tests)),
        shrinker_(rules, whitespace),
        explainer_(rules, std::move(seed), are_the_suite ? &tests_ : nullptr) {}

  const Rules& rules() const { return rules_; }
  Whitespace whitespace() const { return whitespace_; }

  const std::vector<TestCase>& tests() const override { return tests_; }
  bool is_legal(const Blob& input) const override;
  Blob answer(const Blob& input) const override;
  CheckResult check(const TestCase& test, const Blob& output) const override;
  std::optional<Generated> generate(const std::string& seed) const override;
  LenientChecker lenient_checker() const override;
  const Shrinker& shrinker() const override { return shrinker_; }
  const Explainer& explainer() const override { return explainer_; }

 private:
  Rules rules_;
  Whitespace whitespace_;
  std::vector<TestCase> tests_;
  RoundShrinker shrinker_;
  RoundExplainer explainer_;
};

}  // namespace gallows
