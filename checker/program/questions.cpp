#include "checker/program/questions.hpp"

#include <utility>

#include "generator/suite/topics.hpp"
#include "reference/answer.hpp"
#include "reference/scanner.hpp"

namespace gallows {
namespace {

std::vector<Question> one_for_each_topic(const Rules& rules, const std::string& seed) {
  std::vector<Question> questions;
  for (const Topic& topic : topics(rules, seed)) {
    Question& question = questions.emplace_back();
    question.rounds = std::move(files_of(topic, rules).front());
    question.input = input_text(question.rounds);
    question.answer_bytes = answer_text(question.rounds, rules.strokes).size();
  }
  return questions;
}

std::vector<Question> one_for_each_test(const std::vector<TestCase>& tests) {
  std::vector<Question> questions;
  questions.reserve(tests.size());
  for (const TestCase& test : tests) {
    questions.push_back({read_rounds(text_source(test.input)), test.input, test.answer.size()});
  }
  return questions;
}

}  // namespace

Questions::Questions(const Rules& rules, std::string seed, const std::vector<TestCase>* suite)
    : rules_(rules), seed_(std::move(seed)), suite_(suite) {}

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
