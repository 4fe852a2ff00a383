#pragma once

#include "hangman/detectors/diagnostic_tests.hpp"
#include "task/explainer.hpp"

namespace gallows {

/// Explains a failure in terms of Hangman's rounds, and of its catalogue of faults.
class RoundExplainer : public Explainer {
 public:
  /// If `suite` is not null, it is the suite for these rules and this seed, and must outlive this.
  RoundExplainer(const Rules& rules, std::string seed, const std::vector<TestCase>* suite)
      : rules_(rules), diagnostics_(rules, std::move(seed), suite) {}

  std::vector<Detector> detectors() const override;
  std::vector<Blob> plain_inputs() const override;
  bool has_own_tests() const override { return !diagnostics_.match_on_suite(); }
  std::vector<TestCase> own_tests() const override { return tests_of(diagnostics_.for_matching()); }
  std::size_t longest_line() const override {
    return std::max(rules_.max_word, rules_.max_guesses);
  }
  std::string one_line(const std::string& input) const override;
  std::string working(const Difference& difference) const override;
  bool gives_away(const std::string& input, const TestCase& test) const override;
  bool tells_little(const Counterexample& example) const override;

 private:
  Rules rules_;
  DiagnosticTests diagnostics_;
};

}  // namespace gallows
