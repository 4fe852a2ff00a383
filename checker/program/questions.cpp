#include "checker/program/questions.hpp"

#include <utility>

#include "generator/suite/topics.hpp"
#include "reference/scanner.hpp"

namespace gallows {
namespace {

std::vector<Question> one_for_each_topic(const Rules& rules, const std::string& seed) {
  std::vector<Question> questions;
  for (const Topic& topic : topics(rules, seed)) {
    Rounds rounds = std::move(files_of(topic, rules).front());
    Task task = task_for(rounds, rules.strokes);
    questions.push_back({std::move(rounds), std::move(task)});
  }
  return questions;
}

std::vector<Question> one_for_each_test(const std::vector<TestCase>& tests) {
  std::vector<Question> questions;
  questions.reserve(tests.size());
  for (const TestCase& test : tests) {
    questions.push_back({read_rounds(test.input.open()), {test.input, test.answer.size()}});
  }
  return questions;
}

}  // namespace

Questions::Questions(const Rules& rules, std::string seed, const std::vector<TestCase>* suite)
    : rules_(capped(rules, Rules{})),
      seed_(std::move(seed)),
      suite_(rules_ == rules ? suite : nullptr) {}

const std::vector<Question>& Questions::for_matching() const {
  std::call_once(matching_made_, [&] {
    matching_ = suite_ != nullptr ? one_for_each_test(*suite_) : one_for_each_topic(rules_, seed_);
  });
  return matching_;
}

const std::vector<Question>& Questions::for_confirming() const {
  std::call_once(confirming_made_,
                 [&] { confirming_ = one_for_each_topic(rules_, seed_ + " again"); });
  return confirming_;
}

}  // namespace gallows
