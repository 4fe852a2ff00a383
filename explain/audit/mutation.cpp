#include "explain/audit/mutation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <numeric>

#include "explain/edits/diff.hpp"
#include "explain/edits/table.hpp"
#include "explain/mutants/mutants.hpp"
#include "support/parallel.hpp"

namespace gallows {
namespace {

using Indexes = std::vector<std::size_t>;

/// A solution, and the edits that are yet to be tried on it. The next of each is the last.
struct Mutated {
  Mutated(const Sandbox& sandbox, const JuryRuns& its_runs)
      : runs(its_runs),
        subject(sandbox, runs.program->program().language(), runs.program->program().code()) {
    for (Edit& edit : edits_of(subject.outline, {})) {
      // The others only ever mend a program, or spoil every line that it prints.
      if (edit.mends != CauseKind::rule) continue;
      (can_share_a_build(subject, edit) ? shared : apart).push_back(std::move(edit));
    }
    std::ranges::reverse(shared);
    std::ranges::reverse(apart);
  }

  /// For one build. Those that need one each take turns with the others.
  std::vector<Edit> take_edits() {
    constexpr std::size_t most = 100;
    const bool is_apart = shared.empty() || (!apart.empty() && ++turns % 3 == 0);
    std::vector<Edit>& from = is_apart ? apart : shared;
    const std::size_t count = std::min(from.size(), is_apart ? 1 : most);
    std::vector<Edit> taken(from.rbegin(), from.rbegin() + static_cast<std::ptrdiff_t>(count));
    from.resize(from.size() - count);
    return taken;
  }

  const JuryRuns& runs;
  const Subject subject;
  std::vector<Edit> shared;
  std::vector<Edit> apart;
  std::size_t turns = 0;
  double seconds_spent = 0;
};

/// The mutants of one build, from the smallest test to their end.
class Trial {
 public:
  Trial(const Mutated& solution, std::vector<Edit> edits, const UserTask& task,
        const AuditOptions& options, GeneratedTests& generated, const Deadline& deadline)
      : solution_(solution),
        edits_(std::move(edits)),
        task_(task),
        options_(options),
        generated_(generated),
        deadline_(deadline) {}

  MutantCounts counts;
  std::vector<Survivor> survivors;

  void run() try {
    const std::size_t itself = edits_.size();
    edits_.emplace_back();
    mutants_ = build_mutants(solution_.subject, edits_, MutantBuild::as_judged, deadline_);
    const auto [small, large] = tests_by_size();
    // If the solution fails when it is run as a mutant is, every mutant would seem to be caught.
    const TestCase& smallest = task_.tests()[(small.empty() ? large : small).front()];
    if (mutants_->is_built(itself) &&
        mutants_->judge(itself, task_, smallest, options_.limits).verdict != Verdict::ac)
      return;
    Indexes alive;
    for (std::size_t i = 0; i < itself; ++i) {
      if (mutants_->is_built(i)) alive.push_back(i);
    }
    counts.edits_built = itself;
    counts.undecided = alive.size();
    keep_passing(alive, small);
    const std::map<std::size_t, Indexes> failed = failures_of(alive);
    // The large tests take longest, so those that are known to be wrong have them first.
    Indexes wrong;
    std::ranges::copy_if(alive, std::back_inserter(wrong),
                         [&](std::size_t i) { return failed.contains(i); });
    std::erase_if(alive, [&](std::size_t i) { return failed.contains(i); });
    keep_passing(wrong, large);
    for (const std::size_t mutant : without_luck(wrong, failed, small))
      add_wrong(mutant, failed.at(mutant));
    if (generated_.size() > 0 && seconds_for(large) > seconds_worth_a_count) return;
    keep_passing(alive, large);
    for (const std::size_t mutant : alive) add_survivor(mutant, {});
  } catch (const CompileError&) {
    // An edit that is built alone is to blame itself.
    if (edits_.size() == 2) counts.edits_built = 1;
  }

 private:
  static constexpr double seconds_worth_a_count = 0.2;

  double quick_seconds() const { return solution_.subject.language.pace.ample_seconds / 2; }

  std::pair<Indexes, Indexes> tests_by_size() const {
    constexpr std::uint64_t small_bytes = 32 << 10;
    const std::vector<TestCase>& tests = task_.tests();
    Indexes order(tests.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return tests[i].input.size(); });
    std::pair<Indexes, Indexes> both;
    for (const std::size_t i : order) {
      const bool is_small = tests[i].input.size() <= small_bytes &&
                            solution_.runs.results[i].seconds <= quick_seconds();
      if (!tests[i].copy_of) (is_small ? both.first : both.second).push_back(i);
    }
    return both;
  }

  double seconds_for(const Indexes& tests) const {
    double seconds = 0;
    for (const std::size_t test : tests) seconds += solution_.runs.results[test].seconds;
    return seconds;
  }

  RunLimits limits_for(const Blob& input, double seconds) const {
    return hurried(solution_.subject, options_.limits, input, seconds);
  }

  /// After the deadline, none is left.
  void keep_passing(Indexes& alive, const Indexes& tests) {
    for (const std::size_t index : tests) {
      const TestCase& test = task_.tests()[index];
      Indexes passing;
      mutants_->judge_each(alive, task_, test,
                           limits_for(test.input, solution_.runs.results[index].seconds), deadline_,
                           [&](std::size_t mutant, const Run& run) {
                             if (run.verdict == Verdict::ac) return passing.push_back(mutant);
                             ++counts.caught;
                             --counts.undecided;
                           });
      alive = std::move(passing);
    }
  }

  bool is_quick_on(const TestCase& test) const {
    return ended_well(solution_.runs.program->run(test.input, quick_seconds()));
  }

  /// For each mutant that fails any, the generated tests that it fails. A test is given up if the
  /// solution itself is slow on it.
  std::map<std::size_t, Indexes> failures_of(Indexes& alive) const {
    const Pace& pace = solution_.subject.language.pace;
    const std::size_t count = std::min(generated_.size(), pace.affordable_runs / 10);
    std::map<std::size_t, Indexes> failed;
    Indexes running = alive;
    for (std::size_t test = 0; test < count; ++test) {
      Indexes hanging;
      Deadline for_this_test = deadline_;
      mutants_->judge_each(running, task_, generated_[test],
                           limits_for(generated_[test].input, quick_seconds()), for_this_test,
                           [&](std::size_t mutant, const Run& run) {
                             if (run.verdict == Verdict::ac || run.verdict == Verdict::unjudged)
                               return;
                             if (run.verdict == Verdict::tle) {
                               if (hanging.empty() && !is_quick_on(generated_[test])) {
                                 for_this_test = Deadline(0);
                                 return;
                               }
                               hanging.push_back(mutant);
                             }
                             failed[mutant].push_back(test);
                           });
      std::erase_if(running, [&](std::size_t i) { return std::ranges::count(hanging, i) > 0; });
    }
    if (deadline_.has_passed())
      std::erase_if(alive, [&](std::size_t i) { return !failed.contains(i); });
    return failed;
  }

  /// A mutant of C or C++ may do what is undefined, and so pass or fail in this build alone. Those
  /// are left that do the same in a build of another kind.
  Indexes without_luck(Indexes wrong, const std::map<std::size_t, Indexes>& failed,
                       const Indexes& small) const {
    if (wrong.empty() || solution_.subject.driver() != nullptr) return wrong;
    std::vector<Edit> edits;
    edits.reserve(wrong.size());
    for (const std::size_t mutant : wrong) edits.push_back(edits_[mutant]);
    const auto other = build_mutants(solution_.subject, edits, MutantBuild::quick, deadline_);
    Indexes steady;
    for (std::size_t i = 0; i < wrong.size() && !deadline_.has_passed(); ++i) {
      const auto is_alike_on = [&](const TestCase& test) {
        const RunLimits limits =
            limits_for(test.input, solution_.subject.language.pace.ample_seconds);
        const Run run = other->judge(i, task_, test, limits);
        const Run first = mutants_->judge(wrong[i], task_, test, limits);
        return run.verdict == first.verdict && run.output == first.output;
      };
      if (other->is_built(i) && is_alike_on(generated_[failed.at(wrong[i]).front()]) &&
          std::ranges::all_of(small,
                              [&](std::size_t test) { return is_alike_on(task_.tests()[test]); }))
        steady.push_back(wrong[i]);
    }
    return steady;
  }

  void add_wrong(std::size_t mutant, const Indexes& failed) {
    constexpr double most_seconds_to_shrink = 1.5;
    const auto judge = [&](const TestCase& test) {
      return mutants_->judge(mutant, task_, test, options_.limits);
    };
    const Deadline shrinking(std::min(most_seconds_to_shrink, deadline_.seconds_left() / 10));
    if (const auto exposure = generated_.expose(failed, judge, shrinking))
      add_survivor(mutant, exposure);
  }

  void add_survivor(std::size_t mutant, const std::optional<Exposure>& exposure) {
    const std::string& source = solution_.subject.outline.source();
    const std::string hunks = hunks_between(source, edited(source, edits_[mutant]));
    survivors.push_back({solution_.runs.program->source().path, changes_in(hunks).front().number,
                         hunks, edits_[mutant].cost, exposure});
    --counts.undecided;
  }

  const Mutated& solution_;
  std::vector<Edit> edits_;
  const UserTask& task_;
  const AuditOptions& options_;
  GeneratedTests& generated_;
  const Deadline& deadline_;
  std::unique_ptr<Mutants> mutants_;
};

}  // namespace

void try_mutants(const std::vector<const JuryRuns*>& solutions, const UserTask& task,
                 const AuditOptions& options, GeneratedTests& generated, const Deadline& deadline,
                 TaskAudit& audit) {
  std::list<Mutated> all;
  for (const JuryRuns* runs : solutions) {
    if (runs->program->source().code.text.empty() || deadline.has_passed()) continue;
    const Mutated& added = all.emplace_back(options.sandbox, *runs);
    audit.mutants.edits += added.shared.size() + added.apart.size();
  }
  std::set<const Mutated*> tried;
  std::mutex mutex;
  run_in_parallel(options.jobs, [&] {
    std::unique_lock lock(mutex);
    options.progress(fmt::format("Trying mutants: {} caught, {} wrong that pass",
                                 audit.mutants.caught, audit.wrong_survivors()));
    // Each solution gets an equal share of the time.
    const auto next = std::ranges::min_element(all, {}, [](const Mutated& each) {
      return std::pair(each.shared.empty() && each.apart.empty(), each.seconds_spent);
    });
    if (next == all.end() || (next->shared.empty() && next->apart.empty()) || deadline.has_passed())
      return false;
    Trial trial(*next, next->take_edits(), task, options, generated, deadline);
    // So that another thread takes another solution meanwhile.
    next->seconds_spent += 1;
    tried.insert(&*next);
    lock.unlock();
    const Deadline clock = Deadline::never();
    trial.run();
    lock.lock();
    next->seconds_spent += clock.seconds_used() - 1;
    audit.mutants.edits_built += trial.counts.edits_built;
    audit.mutants.caught += trial.counts.caught;
    audit.mutants.undecided += trial.counts.undecided;
    std::ranges::move(trial.survivors, std::back_inserter(audit.survivors));
    return true;
  });
  audit.solutions_mutated = tried.size();
  std::ranges::sort(audit.survivors, {}, [](const Survivor& each) {
    return std::tie(each.path, each.line, each.cost, each.hunks);
  });
}

}  // namespace gallows
