#include "explain/fix/verification.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <numeric>

#include "explain/edits/table.hpp"
#include "judging/search.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// Under the sanitizers, the limits are not its to keep.
bool fails(const Runnable& program, const TestCase& test, bool is_sanitized) {
  const Run run = judge_run(program, test);
  if (is_sanitized && run.usage.exceeded != Exceeded::nothing) return false;
  return run.verdict != Verdict::ac;
}

/// `test_for` gives nothing after the last. Returns one that is failed, if any is.
std::optional<TestCase> first_failed(
    std::size_t jobs, const std::function<std::optional<TestCase>(std::size_t)>& test_for,
    const std::function<bool(const TestCase&)>& is_failed) {
  std::mutex mutex;
  std::optional<TestCase> failed;
  std::atomic<std::size_t> next = 0;
  run_in_parallel(jobs, [&] {
    const std::optional<TestCase> test = test_for(next++);
    const bool fails_this = test && is_failed(*test);
    const std::scoped_lock lock(mutex);
    if (fails_this && !failed) failed = test;
    return test && !failed;
  });
  return failed;
}

std::string passed_text(const Standard& standard, bool is_sanitized, std::size_t fresh) {
  Words parts;
  const std::size_t tests = standard.judging.task.tests().size();
  if (tests == 0) parts.emplace_back("the failing input");
  if (tests == 0 && !standard.tests.empty()) parts.push_back(plural(standard.tests.size(), "test"));
  if (tests > 0) parts.push_back(tests == 1 ? "the one test" : fmt::format("all {} tests", tests));
  if (fresh > 0) parts.push_back(plural(fresh, "fresh input"));
  const std::string last = parts.back();
  parts.pop_back();
  return fmt::format("{}{}{}{}", fmt::join(parts, ", "), parts.empty() ? "" : " and ", last,
                     is_sanitized ? ", also under the sanitizers" : "");
}

}  // namespace

Standard::Standard(const JudgeOptions& options, const FailedProgram& failed)
    : judging(options),
      tests(options.task.tests().empty() ? options.task.explainer().own_tests()
                                         : options.task.tests()),
      failing(failed.tests) {
  std::erase_if(tests, [](const TestCase& test) { return test.copy_of.has_value(); });
  std::ranges::stable_sort(tests, {}, [](const TestCase& test) { return test.input.size(); });
  const std::optional<Generated> fresh = options.task.generate("fix");
  has_fresh_inputs = fresh && options.task.test_for(fresh->input).has_answer;
}

bool Standard::vouches_for(const Edit& edit, std::size_t tests_mended) const {
  constexpr std::size_t fewest_tests = 3;
  constexpr std::size_t many_tests = 15;
  if (has_fresh_inputs || edit.mends == CauseKind::output) return true;
  const auto has_another_answer = [&](const TestCase& test) {
    return test.answer != tests.front().answer;
  };
  if (tests.size() < fewest_tests || std::ranges::none_of(tests, has_another_answer)) return false;
  if (tests.size() >= many_tests || tests_mended >= 3) return true;
  return tests_mended == 2 ? edit.cost <= 5.5 : edit.cost <= 4 && !edit.is_bold;
}

Verification verify(const Subject& edited, const Standard& standard) try {
  constexpr std::size_t fewest_fresh = 10;
  constexpr std::size_t most_fresh = 1000;
  constexpr double seconds_for_fresh = 1.5;
  const JudgeOptions& judging = standard.judging;
  // The ordinary build, and the one with sanitizers if the language has them.
  std::vector<std::optional<Program>> builds(edited.language.sanitizer_flags.empty() ? 1 : 2);
  for_each_index(builds.size(), judging.jobs, [&](std::size_t i) {
    builds[i].emplace(edited.sandbox, edited.language, edited.code,
                      BuildOptions{i == 0 ? Checks::none : Checks::sanitizers});
  });
  const auto is_failed_by = [&](std::size_t build, const TestCase& test) {
    return fails(as_runnable(*builds[build], judging.task, judging.limits, 1), test, build > 0);
  };
  const auto is_failed = [&](const TestCase& test) {
    return is_failed_by(0, test) || (builds.size() > 1 && is_failed_by(1, test));
  };

  std::vector<TestCase> known = standard.failing;
  known.insert(known.end(), standard.tests.begin(), standard.tests.end());
  const auto known_test = [&](std::size_t i) {
    return i < known.size() ? std::optional(known[i]) : std::nullopt;
  };
  std::optional<TestCase> refutation = first_failed(judging.jobs, known_test, is_failed);

  const Deadline enough(seconds_for_fresh);
  std::atomic<std::size_t> fresh = 0;
  const auto fresh_test = [&](std::size_t i) -> std::optional<TestCase> {
    if (i >= most_fresh || (i >= fewest_fresh && enough.has_passed())) return std::nullopt;
    ++fresh;
    return numbered_input(judging.task, "fix", i, judging.jobs).test;
  };
  if (!refutation && standard.has_fresh_inputs)
    refutation = first_failed(judging.jobs, fresh_test, is_failed);
  if (refutation) return {"", refutation, builds.size() > 1 && !is_failed_by(0, *refutation)};
  return {passed_text(standard, builds.size() > 1, fresh)};
} catch (const CompileError&) {
  return {};
}

std::size_t idle_blocks_of(const Subject& subject, const Standard& standard) {
  std::vector<Edit> edits;
  for (const Tripwire& tripwire : tripwires_of(subject.outline)) {
    if (can_share_a_build(subject, tripwire.edit)) edits.push_back(tripwire.edit);
  }
  edits.emplace_back();
  const auto mutants = build_mutants(subject, edits, MutantBuild::quick, Deadline::never());
  const std::size_t itself = edits.size() - 1;
  std::vector<std::size_t> idle(itself);
  std::iota(idle.begin(), idle.end(), 0);
  std::erase_if(idle,
                [&](std::size_t i) { return !mutants->is_built(i) || !mutants->is_built(itself); });
  const JudgeOptions& judging = standard.judging;
  for (const TestCase& test : standard.tests) {
    if (idle.empty()) break;
    const RunLimits limits = hurried(subject, judging.limits, test.input, 0.1);
    const Run usual = mutants->judge(itself, judging.task, test, limits);
    // The later tests are larger still, and each block would be waited for on each.
    if (usual.verdict == Verdict::tle) break;
    std::vector<std::size_t> still;
    mutants->judge_each(idle, judging.task, test, limits, Deadline::never(),
                        [&](std::size_t i, const Run& run) {
                          if (run.message == usual.message && run.output == usual.output)
                            still.push_back(i);
                        });
    idle = still;
  }
  return idle.size();
}

}  // namespace gallows
