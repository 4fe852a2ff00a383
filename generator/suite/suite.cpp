#include "generator/suite/suite.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "generator/suite/witnesses.hpp"
#include "reference/answer.hpp"
#include "reference/reference_judge.hpp"
#include "reference/validator.hpp"

namespace gallows {
namespace {

class SuiteBuilder {
 public:
  explicit SuiteBuilder(const Rules& rules) : rules_(rules) {}

  void add(std::string_view name, std::string_view description, const Rounds& rounds) {
    if (full()) return;
    TestCase test{std::string(name), std::string(description), input_text(rounds), ""};
    if (std::ranges::count(suite_.tests, test.input, &TestCase::input) > 0) return;
    test.answer = answer_text(rounds, rules_.strokes);
    if (!validate(test.input.open(), rules_).legal() ||
        test.answer != answer_text(rounds, rules_.strokes, round_by_round(reference_verdict))) {
      throw std::logic_error("the suite's file " + test.name + " failed its own check");
    }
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
    for (std::size_t i = 0; i < suite_.tests.size(); ++i) {
      std::string number = i < 9 ? "0" : "";
      number += std::to_string(i + 1);
      suite_.tests[i].name = number + '-' + suite_.tests[i].name;
    }
    return std::move(suite_);
  }

 private:
  bool full() const { return suite_.tests.size() == max_suite_files; }

  Rules rules_;
  Suite suite_;
};

}  // namespace

Suite build_suite(const Rules& limits, const std::string& seed) {
  const Rules rules = capped(limits, largest_suite);
  const std::vector<Topic> all = topics(rules, seed);
  std::vector<std::vector<Rounds>> files;
  files.reserve(all.size());
  for (const Topic& topic : all) files.push_back(files_of(topic, rules));
  SuiteBuilder builder(rules);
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

}  // namespace gallows
