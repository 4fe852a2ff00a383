#include "generator/suite/suite.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "generator/suite/scoring.hpp"
#include "generator/suite/witnesses.hpp"
#include "reference/answer.hpp"
#include "reference/reference_judge.hpp"
#include "reference/validator.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

TestCase checked_test(std::string name, std::string description, const Rounds& rounds,
                      const Rules& rules, const GroupRule* group = nullptr) {
  TestCase test{std::move(name), std::move(description), input_text(rounds),
                answer_text(rounds, rules.strokes)};
  if (!validate_in_group(test.input.open(), rules, group).legal() ||
      test.answer != answer_text(rounds, rules.strokes, round_by_round(reference_outcome))) {
    throw std::logic_error("the suite's file " + test.name + " failed its own check");
  }
  return test;
}

std::vector<TestCase> small_groups_tests(const Rules& limits, const std::string& seed) {
  const Rules rules = capped(limits, small_group_limits);
  const std::vector<Topic> all = topics(rules, seed + " groups");
  std::vector<TestCase> tests;
  for (const GroupRule& rule : group_rules) {
    if (!rule.is_small) continue;
    const std::string name(rule.name);
    tests.push_back(checked_test("group-" + name,
                                 "Rounds of every topic that keep to this group's rule",
                                 group_file(rule, all, rules), rules, &rule));
    tests.back().group = name;
  }
  return tests;
}

void number_the_tests(std::vector<TestCase>& tests) {
  for (std::size_t i = 0; i < tests.size(); ++i) {
    std::string number = i < 9 ? "0" : "";
    number += std::to_string(i + 1);
    tests[i].name = number + '-' + tests[i].name;
  }
}

class SuiteBuilder {
 public:
  SuiteBuilder(const Rules& rules, std::size_t most_files)
      : rules_(rules), most_files_(most_files) {}

  void add(std::string_view name, std::string_view description, const Rounds& rounds) {
    if (full()) return;
    TestCase test = checked_test(std::string(name), std::string(description), rounds, rules_);
    if (std::ranges::count(suite_.tests, test.input, &TestCase::input) > 0) return;
    suite_.strength.add(rounds, rules_);
    suite_.tests.push_back(std::move(test));
  }

  void catch_what_is_left(const std::vector<Topic>& topics) {
    const Faults& uncaught = suite_.strength.uncaught;
    Witnesses witnesses(topics, uncaught, rules_);
    std::ranges::copy_if(uncaught, std::back_inserter(suite_.impossible),
                         [&](const Fault* fault) { return !witnesses.can_catch(fault); });
    for (std::size_t i = 0; i < max_suite_files && uncaught != suite_.impossible; ++i) {
      add("mistakes", "Rounds chosen to catch known mistakes", witnesses.cover(uncaught));
    }
  }

  /// Greedy: next comes the round that takes the most new transitions.
  void cover_what_is_left(const Topic& transitions) {
    Coverage wanted = reachable_coverage(rules_) & ~suite_.strength.coverage;
    if (wanted.none()) return;
    std::vector<std::pair<Coverage, const Scene*>> candidates;
    for (const Scene& scene : transitions.scenes) {
      cover(candidates.emplace_back(Coverage(), &scene).first, scene[0].word, scene[0].guesses,
            rules_.strokes);
    }
    const auto gain = [&](const auto& candidate) { return (candidate.first & wanted).count(); };
    while (wanted.any() && !full()) {
      Rounds file;
      while (wanted.any() && file.size() < rules_.max_rounds) {
        const auto& [coverage, scene] = *std::ranges::max_element(candidates, {}, gain);
        append_scene(file, *scene);
        wanted &= ~coverage;
      }
      add("states", "Rounds chosen to take each kind of guess from each state", file);
    }
  }

  Suite finish() && {
    std::ranges::stable_sort(suite_.tests, {}, [](const TestCase& test) {
      return test.name == "sample" ? 0 : test.input.size();
    });
    return std::move(suite_);
  }

 private:
  bool full() const { return suite_.tests.size() == most_files_; }

  Rules rules_;
  std::size_t most_files_;
  Suite suite_;
};

Suite suite_of_topics(const Rules& rules, const std::string& seed, std::size_t most_files) {
  const std::vector<Topic> all = topics(rules, seed);
  std::vector<std::vector<Rounds>> files;
  files.reserve(all.size());
  for (const Topic& topic : all) files.push_back(files_of(topic, rules));
  SuiteBuilder builder(rules, most_files);
  const auto add_part = [&](std::size_t topic, std::size_t part) {
    if (part < files[topic].size())
      builder.add(all[topic].name, all[topic].description, files[topic][part]);
  };

  // When the topics overflow their files, the guarantees are served first, and the topics share
  // the files that are left.
  const bool roomy =
      std::ranges::all_of(files, [](const auto& parts) { return parts.size() == 1; });
  // Small files go first, so that few faults are left to try on the large ones.
  std::multimap<std::size_t, std::size_t> by_size;
  for (std::size_t topic = 0; topic < all.size(); ++topic) {
    if (roomy || all[topic].name == "sample") by_size.emplace(files[topic][0].size(), topic);
  }
  for (const auto& [size, topic] : by_size) add_part(topic, 0);
  builder.catch_what_is_left(all);
  builder.cover_what_is_left(*std::ranges::find(all, "transitions", &Topic::name));
  for (std::size_t part = 0; !roomy && part < max_suite_files; ++part) {
    for (std::size_t topic = 0; topic < all.size(); ++topic) add_part(topic, part);
  }
  return std::move(builder).finish();
}

}  // namespace

Suite build_suite(const Rules& limits, const std::string& seed, bool scored) {
  const Rules rules = capped(limits, largest_suite);
  const std::vector<TestCase> small =
      scored ? small_groups_tests(rules, seed) : std::vector<TestCase>();
  Suite suite = suite_of_topics(rules, seed, max_suite_files - small.size());
  if (scored) {
    for (TestCase& test : suite.tests) test.group = group_rules.back().name;
    suite.tests.insert(suite.tests.begin() + 1, small.begin(), small.end());
  }
  number_the_tests(suite.tests);
  return suite;
}

}  // namespace gallows
