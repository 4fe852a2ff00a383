#include "explain/audit/generated_tests.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judging/search.hpp"
#include "support/parallel.hpp"

namespace gallows {

void GeneratedTests::add(std::size_t count, std::size_t jobs, const Deadline& deadline) {
  std::vector<std::optional<TestCase>> made(count);
  for_each_index(count, jobs, [&](std::size_t i) {
    if (deadline.has_passed()) return;
    try {
      made[i] = numbered_input(task_, seed_, seeds_used_ + i, jobs).test;
    } catch (const JuryError& error) {
      note_trouble(error);
    }
  });
  seeds_used_ += count;
  for (std::optional<TestCase>& test : made) {
    if (test && inputs_.insert(test->input.text()).second) tests_.push_back(std::move(*test));
  }
}

void GeneratedTests::note_trouble(const JuryError& error) {
  const std::scoped_lock lock(mutex_);
  disagreements_.emplace_back(error.what());
}

bool GeneratedTests::is_sound(std::size_t index) {
  std::unique_lock lock(mutex_);
  if (is_sound_.contains(index)) return is_sound_[index];
  lock.unlock();
  std::string disagreement;
  try {
    task_.confirm_answer(tests_[index]);
  } catch (const JuryError& error) {
    disagreement =
        fmt::format("on the input `{}`, {}",
                    task_.explainer().one_line(tests_[index].input.text(1024)), error.what());
  }
  lock.lock();
  if (is_sound_.emplace(index, disagreement.empty()).second && !disagreement.empty())
    disagreements_.push_back(disagreement);
  return disagreement.empty();
}

TestCase GeneratedTests::shrunk(const TestCase& test, Verdict verdict, const Judge& judge,
                                const Deadline& deadline) const try {
  const auto run = [&](const Blob& input) { return judge(task_.test_for(input)); };
  const Retry retry{[&](const Blob& input) { return run(input).verdict == verdict; }, run,
                    [&] { return deadline.has_passed(); }, verdict};
  return task_.test_for(task_.shrinker().shrink(test, retry, SIZE_MAX).input);
} catch (const JuryError&) {
  return test;
}

std::optional<Exposure> GeneratedTests::expose(std::vector<std::size_t> failed, const Judge& judge,
                                               const Deadline& deadline) {
  constexpr std::size_t shown_bytes = 1 << 16;
  std::ranges::stable_sort(failed, {}, [&](std::size_t i) { return tests_[i].input.size(); });
  const auto smallest = std::ranges::find_if(failed, [&](std::size_t i) { return is_sound(i); });
  if (smallest == failed.end()) return std::nullopt;
  TestCase test = tests_[*smallest];
  Run run = judge(test);
  if (run.verdict == Verdict::ac || run.verdict == Verdict::unjudged) return std::nullopt;

  // Mutants of one line most often fail alike, so an input that was shrunk for another may do.
  std::unique_lock lock(mutex_);
  failed_.push_back(failed);
  std::vector<TestCase> small = shrunk_;
  lock.unlock();
  const auto is_taken = [&](const TestCase& other) {
    if (other.input.size() > test.input.size()) return false;
    const Run again = judge(other);
    if (again.verdict == run.verdict) std::tie(test, run) = std::pair(other, again);
    return again.verdict == run.verdict;
  };
  if (run.verdict != Verdict::tle && std::ranges::none_of(small, is_taken) &&
      !deadline.has_passed() && is_taken(shrunk(test, run.verdict, judge, deadline))) {
    lock.lock();
    shrunk_.push_back(test);
  }
  const std::string input = test.input.text(shown_bytes);
  return Exposure{{input, task_.explainer().one_line(input)},
                  test.answer.text(shown_bytes),
                  run.output,
                  run.verdict};
}

std::vector<TestCase> GeneratedTests::completion() {
  std::vector<TestCase> chosen;
  for (std::vector<std::vector<std::size_t>> left = failed_; !left.empty();) {
    std::map<std::size_t, std::size_t> catches;
    for (const std::vector<std::size_t>& failed : left) {
      for (const std::size_t test : failed) ++catches[test];
    }
    // Of two that catch as many, the larger is likelier to catch what no mutant has.
    const std::size_t best = std::ranges::max_element(catches, {}, [&](const auto& each) {
                               return std::pair(each.second, tests_[each.first].input.size());
                             })->first;
    if (is_sound(best)) {
      chosen.push_back(tests_[best]);
      std::erase_if(left, [&](const auto& failed) { return std::ranges::count(failed, best) > 0; });
    } else {
      for (std::vector<std::size_t>& failed : left) std::erase(failed, best);
    }
  }
  return chosen;
}

}  // namespace gallows
