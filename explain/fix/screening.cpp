#include "explain/fix/screening.hpp"

#include <algorithm>
#include <ranges>

#include "explain/edits/table.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// The bytes that would have to change at the start, and the lines that differ after it.
std::size_t distance_of(const Run& run, const TestCase& test) {
  constexpr std::size_t start_bytes = 200;
  constexpr std::size_t farthest = 2000;
  if (run.verdict == Verdict::ac) return 0;
  if (!run.finished() || run.output.empty()) return farthest;
  const std::string answer = test.answer.text(run.output.size() + start_bytes);
  std::size_t distance =
      1 + edit_distance(first_bytes(run.output, start_bytes), first_bytes(answer, start_bytes));
  for (std::string_view got = run.output, expected = answer; !got.empty();)
    distance += take_line(got) == take_line(expected) ? 0 : 1;
  return distance;
}

void add_run(Score& score, const Run& run, const TestCase& test) {
  score.passed.push_back(run.verdict == Verdict::ac);
  score.distance += distance_of(run, test);
  score.crashes += run.finished() ? 0 : 1;
}

std::vector<std::size_t> indexes_of(const std::map<std::size_t, Screened>& alive) {
  const auto keys = std::views::keys(alive);
  return {keys.begin(), keys.end()};
}

}  // namespace

Screen::Screen(const Subject& subject, const Task& task, const RunLimits& limits, MutantBuild build,
               std::vector<TestCase> scored)
    : subject_(subject), task_(task), limits_(limits), build_(build), scored_(std::move(scored)) {}

RunLimits Screen::limits_for(const TestCase& test) const {
  return hurried(subject_, limits_, test.input, own_seconds_);
}

bool Screen::survey(const Deadline& deadline) {
  std::vector<Tripwire> tripwires = tripwires_of(subject_.outline);
  std::erase_if(tripwires,
                [&](const Tripwire& each) { return !can_share_a_build(subject_, each.edit); });
  std::vector<Edit> edits(1);
  for (const Tripwire& tripwire : tripwires) edits.push_back(tripwire.edit);
  const auto mutants = build_mutants(subject_, edits, build_, deadline);
  if (!mutants->is_built(0)) return false;

  Run first;
  for (const TestCase& test : scored_) {
    // Once it has been seen to hang, it is not waited for again.
    const double patience =
        first.verdict == Verdict::tle ? 0 : subject_.language.pace.ample_seconds / 2;
    const Run run =
        mutants->judge(0, task_, test, hurried(subject_, limits_, test.input, patience));
    if (own_.passed.empty()) first = run;
    add_run(own_, run, test);
    if (run.usage.exceeded == Exceeded::nothing)
      own_seconds_ = std::max(own_seconds_, run.usage.cpu_seconds);
  }
  own_first_distance_ = distance_of(first, scored_.front());

  std::vector<std::size_t> built;
  for (std::size_t i = 1; i < edits.size() && first.finished(); ++i) {
    if (mutants->is_built(i)) built.push_back(i);
  }
  mutants->judge_each(built, task_, scored_.front(), limits_for(scored_.front()), deadline,
                      [&](std::size_t i, const Run& run) {
                        if (run.finished() && run.output == first.output)
                          unreached_.push_back(tripwires[i - 1].bytes);
                      });
  return first.verdict != Verdict::ac;
}

bool Screen::reaches(const Edit& edit) const {
  return std::ranges::none_of(unreached_, [&](Range block) {
    return block.contains(edit.bytes()) && edit.bytes().end < block.end;
  });
}

void Screen::score(std::map<std::size_t, Screened>& alive, const Mutants& mutants, std::size_t test,
                   const Deadline& deadline) const {
  const TestCase& scored = scored_[test];
  mutants.judge_each(indexes_of(alive), task_, scored, limits_for(scored), deadline,
                     [&](std::size_t i, const Run& run) {
                       Screened& screened = alive.at(i);
                       add_run(screened.score, run, scored);
                       if (run.verdict == Verdict::ac) return;
                       if (!screened.failed) screened.failed = scored;
                       const bool is_no_nearer =
                           test == 0 && screened.score.distance >= own_first_distance_;
                       if (own_.passed[test] || is_no_nearer) alive.erase(i);
                     });
}

std::vector<Screened> Screen::run(std::vector<Edit> edits, const std::vector<TestCase>& later,
                                  const Deadline& deadline) try {
  const std::shared_ptr<const Mutants> mutants = build_mutants(subject_, edits, build_, deadline);
  std::map<std::size_t, Screened> alive;
  for (std::size_t i = 0; i < edits.size(); ++i) {
    if (mutants->is_built(i)) alive[i] = {std::move(edits[i]), {}, {}, mutants, i};
  }
  tried_ += alive.size();
  for (std::size_t test = 0; test < scored_.size(); ++test) score(alive, *mutants, test, deadline);
  if (deadline.has_passed()) return {};

  for (const TestCase& test : later) {
    std::vector<std::size_t> right = indexes_of(alive);
    std::erase_if(right, [&](std::size_t i) { return alive.at(i).failed.has_value(); });
    const RunLimits limits =
        hurried(subject_, limits_, test.input, subject_.language.pace.ample_seconds);
    mutants->judge_each(right, task_, test, limits, deadline, [&](std::size_t i, const Run& run) {
      if (run.verdict != Verdict::ac) alive.at(i).failed = test;
    });
  }
  const auto values = std::views::values(alive);
  return {values.begin(), values.end()};
} catch (const CompileError&) {
  return {};
}

bool Screen::passes(const Screened& screened, const TestCase& test) const {
  const Run run = screened.mutants->judge(screened.index, task_, test, limits_for(test));
  // It is not optimised, so only the real build can tell if it is too slow.
  return run.verdict == Verdict::ac || run.verdict == Verdict::tle;
}

}  // namespace gallows
