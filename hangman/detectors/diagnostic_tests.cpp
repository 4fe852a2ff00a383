#include "hangman/detectors/diagnostic_tests.hpp"

#include <utility>

#include "generator/suite/topics.hpp"
#include "reference/answer.hpp"
#include "reference/scanner.hpp"

namespace gallows {
namespace {

/// The first file of each topic. Up to `together` of them share a test, which saves runs.
std::vector<DiagnosticTest> from_topics(const Rules& rules, const std::string& seed,
                                        std::size_t together) {
  std::vector<Rounds> files;
  std::size_t in_last_file = together;
  for (const Topic& topic : topics(rules, seed)) {
    const Rounds rounds = std::move(files_of(topic, rules).front());
    if (in_last_file == together || files.back().size() + rounds.size() > rules.max_rounds) {
      files.emplace_back();
      in_last_file = 0;
    }
    files.back().insert(files.back().end(), rounds.begin(), rounds.end());
    ++in_last_file;
  }
  std::vector<DiagnosticTest> diagnostics;
  for (Rounds& rounds : files) {
    TestCase test = test_of(rounds, rules.strokes);
    diagnostics.push_back({std::move(rounds), std::move(test)});
  }
  return diagnostics;
}

std::vector<DiagnosticTest> one_for_each_test(const std::vector<TestCase>& tests) {
  std::vector<DiagnosticTest> diagnostics;
  diagnostics.reserve(tests.size());
  for (const TestCase& test : tests) {
    diagnostics.push_back({read_rounds(test.input.open()), test});
  }
  return diagnostics;
}

}  // namespace

TestCase test_of(const Rounds& rounds, int strokes) {
  return {"", "", input_text(rounds), answer_text(rounds, strokes)};
}

std::vector<TestCase> tests_of(const std::vector<DiagnosticTest>& diagnostics) {
  std::vector<TestCase> tests;
  tests.reserve(diagnostics.size());
  for (const DiagnosticTest& each : diagnostics) tests.push_back(each.test);
  return tests;
}

DiagnosticTests::DiagnosticTests(const Rules& rules, std::string seed,
                                 const std::vector<TestCase>* suite)
    : rules_(capped(rules, Rules{})),
      seed_(std::move(seed)),
      suite_(rules_ == rules ? suite : nullptr) {}

const std::vector<DiagnosticTest>& DiagnosticTests::for_matching() const {
  std::call_once(matching_made_, [&] {
    matching_ = suite_ != nullptr ? one_for_each_test(*suite_) : from_topics(rules_, seed_, 1);
  });
  return matching_;
}

const std::vector<DiagnosticTest>& DiagnosticTests::for_confirming() const {
  std::call_once(confirming_made_, [&] { confirming_ = from_topics(rules_, seed_ + " again", 3); });
  return confirming_;
}

Rounds DiagnosticTests::basics() const {
  Scenes scenes(capped(rules_, {.max_word = 12, .max_guesses = 19}), "basics");
  for (const Outcome outcome : all_outcomes) scenes.add(scenes.plain(outcome));
  scenes.add(scenes.finished(unnumbered("a", ""), {Finish::all_but_one_stroke}));
  for (const Round& round : scenes.generated("english", 36)) scenes.add(round);
  return files_of({"basics", "", scenes.take()}, rules_).front();
}

}  // namespace gallows
