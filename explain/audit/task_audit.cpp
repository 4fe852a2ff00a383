#include "explain/audit/task_audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <numeric>

#include "explain/audit/mutation.hpp"
#include "judging/time_limit.hpp"
#include "support/parallel.hpp"

namespace gallows {
namespace {

using Standing = AuditedSubmission::Standing;
using Verdicts = std::vector<Verdict>;

/// Some test must give a submission one of these. They are none for a folder that the package
/// format does not name.
Verdicts verdicts_for(const std::string& folder) {
  using enum Verdict;
  if (folder == "wrong_answer") return {wa, pe, ole};
  if (folder == "time_limit_exceeded") return {tle};
  if (folder == "run_time_error") return {re, mle};
  if (folder == "brute_force") return {tle, re, mle};
  if (folder == "rejected" || folder == "partially_accepted") return {wa, pe, ole, tle, re, mle};
  return {};
}

std::string folder_of(const JurySource& source) {
  return std::filesystem::path(source.path).parent_path().filename().string();
}

bool has_any(const JuryRuns& runs, const Verdicts& verdicts) {
  return std::ranges::any_of(verdicts, [&](Verdict verdict) { return runs.count(verdict) > 0; });
}

AuditedSubmission audited(const JuryRuns& runs, std::string folder) {
  const JurySource& source = runs.program->source();
  AuditedSubmission submission{source.path, std::move(folder)};
  submission.tests_run = runs.results.size() - runs.count(Verdict::unjudged);
  submission.seconds = runs.slowest().seconds;
  submission.trouble = runs.trouble;
  const Verdicts wanted = verdicts_for(submission.folder);
  const bool is_as_wanted = has_any(runs, wanted);
  for (const TestResult& result : runs.results) {
    if (result.verdict == Verdict::ac || result.verdict == Verdict::unjudged ||
        (is_as_wanted && std::ranges::count(wanted, result.verdict) == 0))
      continue;
    if (submission.failed_tests.empty()) submission.verdict = result.verdict;
    submission.failed_tests.push_back(result.name);
    if (is_as_wanted) break;
  }
  const bool passes = submission.failed_tests.empty();
  if (is_as_wanted || submission.tests_run == runs.results.size() || !passes) {
    const bool fits = submission.should_pass() ? passes : is_as_wanted;
    submission.standing = fits ? Standing::as_expected : Standing::unexpected;
  }
  // Another test might yet have given it the verdict of its folder.
  if (!submission.should_pass() && !is_as_wanted && submission.tests_run < runs.results.size())
    submission.standing = Standing::unfinished;
  if (!runs.trouble.empty()) submission.standing = Standing::unexpected;
  // A reference may be a brute force.
  if (source.is_typed && submission.verdict == Verdict::tle)
    submission.standing = Standing::not_checked;
  return submission;
}

class Auditor {
 public:
  Auditor(const UserTask& task, AuditOptions options, const Deadline& deadline)
      : task_(task),
        options_(std::move(options)),
        deadline_(deadline),
        generated_(task, options_.seed) {}

  /// Each step may take a share of the time that is left, and the mutants have the rest.
  TaskAudit run() && {
    validate(deadline_.part(0.2));
    judge_right_ones(deadline_.part(0.5));
    judge_wrong_ones(deadline_.part(0.4));
    if (task_.generator() != nullptr && task_.solutions().reference() != nullptr) {
      constexpr std::size_t inputs = 150;
      options_.progress("Generating inputs");
      generated_.add(inputs, options_.jobs, deadline_.part(0.2));
      options_.progress("Comparing the right solutions");
      const Deadline agreeing = deadline_.part(0.1);
      for_each_index(generated_.size(), options_.jobs, [&](std::size_t i) {
        if (!agreeing.has_passed()) generated_.is_sound(i);
      });
      expose_passing(deadline_.part(0.3));
    }
    std::vector<const JuryRuns*> passing;
    for (const JuryRuns& runs : right_) {
      if (!runs.results.empty() && runs.count(Verdict::ac) == runs.results.size())
        passing.push_back(&runs);
    }
    try_mutants(passing, task_, options_, generated_, deadline_.part(0.95), audit_);
    audit_.completion = generated_.completion();
    audit_.generated = generated_.size();
    audit_.disagreements = generated_.disagreements();
    return std::move(audit_);
  }

 private:
  void validate(const Deadline& deadline) {
    const std::vector<TestCase>& tests = task_.tests();
    audit_.has_validator = !task_.validators().empty();
    if (!audit_.has_validator) return;
    options_.progress("Validating the inputs");
    std::vector<std::optional<std::string>> objections(tests.size());
    for_each_index(tests.size(), options_.jobs, [&](std::size_t i) {
      if (!tests[i].copy_of && !deadline.has_passed())
        objections[i] = task_.validators().objection_to(tests[i].input).value_or("");
    });
    for (std::size_t i = 0; i < tests.size(); ++i) {
      const std::optional<std::string>& objection = objections[tests[i].copy_of.value_or(i)];
      audit_.inputs_validated += objection ? 1 : 0;
      if (objection && !objection->empty()) audit_.illegal.emplace_back(tests[i].name, *objection);
    }
  }

  void judge(std::vector<JuryRuns>& all, const RunLimits& limits, const std::string& whom,
             const Deadline& deadline) {
    const auto show = [&](double done) {
      options_.progress(fmt::format("Judging {}: {:.0f}%", whom, 100 * done));
    };
    judge_together(all, task_.tests(), {task_, limits, options_.jobs, show}, deadline);
  }

  void judge_right_ones(const Deadline& deadline) {
    for (const JuryProgram& solution : task_.solutions().all())
      right_.push_back(
          {&solution, [](const JuryRuns& runs) { return runs.count(Verdict::tle) > 0; }});
    RunLimits limits = options_.limits;
    if (options_.derives_time_limit) limits.cpu_seconds = seconds_without_a_limit;
    judge(right_, limits, "the right solutions", deadline);

    const JuryRuns* slowest = nullptr;
    for (const JuryRuns& runs : right_) {
      audit_.submissions.push_back(
          audited(runs, runs.program->source().is_typed ? "" : "accepted"));
      const bool fails = runs.first_failure() != nullptr || !runs.trouble.empty();
      if (fails && runs.count(Verdict::tle) == 0) task_.solutions().distrust(*runs.program);
      if (fails || runs.program->source().is_typed || runs.count(Verdict::ac) == 0) continue;
      if (slowest == nullptr || runs.slowest().seconds > slowest->slowest().seconds)
        slowest = &runs;
    }
    if (options_.derives_time_limit && !audit_.has_timed_all()) {
      options_.limits = limits;
    } else if (options_.derives_time_limit && slowest != nullptr) {
      const DerivedLimit derived = limit_from(*slowest, task_.files().time_rule.value());
      options_.limits.cpu_seconds = derived.seconds;
      audit_.limit_reason = derived.reason;
    }
    audit_.time_limit = options_.limits.cpu_seconds;
  }

  void judge_wrong_ones(const Deadline& deadline) {
    for (const JurySource& source : task_.files().submissions) {
      const Verdicts wanted = verdicts_for(folder_of(source));
      if (wanted.empty()) continue;
      wrong_.push_back({&wrong_programs_.emplace_back(options_.sandbox, "submission", source),
                        [wanted](const JuryRuns& runs) { return has_any(runs, wanted); }});
    }
    judge(wrong_, options_.limits, "the wrong submissions", deadline);
    for (const JuryRuns& runs : wrong_)
      audit_.submissions.push_back(audited(runs, folder_of(runs.program->source())));
    for (const JurySource& source : task_.files().submissions) {
      if (folder_of(source) != "accepted" && verdicts_for(folder_of(source)).empty())
        audit_.submissions.push_back({source.path, folder_of(source), Standing::not_checked});
    }
  }

  /// For each wrong submission that passes every test, it draws inputs until one shows that up.
  void expose_passing(const Deadline& deadline) {
    constexpr std::size_t inputs_at_a_time = 64;
    std::vector<std::size_t> left;
    for (std::size_t i = 0; i < wrong_.size(); ++i) {
      if (wrong_[i].count(Verdict::ac) == wrong_[i].results.size()) left.push_back(i);
    }
    for (std::size_t done = 0; !left.empty() && done < generated_.size();) {
      options_.progress("Looking for inputs that the wrong submissions fail");
      std::erase_if(left, [&](std::size_t i) { return is_exposed(i, done, deadline); });
      done = generated_.size();
      if (!left.empty()) generated_.add(inputs_at_a_time, options_.jobs, deadline);
    }
  }

  bool is_exposed(std::size_t wrong, std::size_t first_test, const Deadline& deadline) {
    const Runnable program =
        as_runnable(wrong_[wrong].program->program(), task_, options_.limits, 1);
    const auto judge = [&](const TestCase& test) {
      try {
        return judge_run(program, test);
      } catch (const JuryError& error) {
        generated_.note_trouble(error);
        return Run{};
      }
    };
    std::vector<std::size_t> failed;
    std::mutex mutex;
    constexpr std::size_t enough = 10;
    for_each_index(generated_.size() - first_test, options_.jobs, [&](std::size_t i) {
      std::unique_lock lock(mutex);
      if (deadline.has_passed() || failed.size() >= enough) return;
      lock.unlock();
      const Verdict verdict = judge(generated_[first_test + i]).verdict;
      if (verdict == Verdict::ac || verdict == Verdict::unjudged) return;
      lock.lock();
      failed.push_back(first_test + i);
    });
    std::optional<Exposure>& exposure = audit_.submissions[right_.size() + wrong].exposure;
    exposure = generated_.expose(failed, judge, deadline.part(0.2));
    return exposure.has_value();
  }

  const UserTask& task_;
  AuditOptions options_;
  const Deadline& deadline_;
  GeneratedTests generated_;
  std::list<JuryProgram> wrong_programs_;
  std::vector<JuryRuns> right_;
  std::vector<JuryRuns> wrong_;
  TaskAudit audit_{task_.files().title, options_.seed, task_.tests().size()};
};

}  // namespace

const AuditedSubmission* TaskAudit::slowest() const {
  const auto rank = [](const AuditedSubmission& each) {
    return std::pair(each.folder == "accepted", each.seconds);
  };
  const AuditedSubmission* found = nullptr;
  for (const AuditedSubmission& each : submissions) {
    if (each.should_pass() && each.tests_run > 0 && each.standing != Standing::not_checked &&
        (found == nullptr || rank(each) > rank(*found)))
      found = &each;
  }
  return found;
}

bool TaskAudit::has_timed_all() const {
  return std::ranges::none_of(submissions, [](const AuditedSubmission& each) {
    return each.should_pass() && each.standing == Standing::unfinished;
  });
}

bool TaskAudit::lacks_time() const {
  return limit_reason.empty() && slowest() != nullptr && slowest()->folder == "accepted" &&
         2 * slowest()->seconds > time_limit;
}

std::size_t TaskAudit::wrong_survivors() const {
  return static_cast<std::size_t>(std::ranges::count_if(
      survivors, [](const Survivor& each) { return each.exposure.has_value(); }));
}

bool TaskAudit::has_findings() const {
  return !illegal.empty() || !disagreements.empty() || lacks_time() || wrong_survivors() > 0 ||
         std::ranges::count(submissions, Standing::unexpected, &AuditedSubmission::standing) > 0;
}

TaskAudit audit_task(const UserTask& task, const AuditOptions& options, const Deadline& deadline) {
  return Auditor(task, options, deadline).run();
}

}  // namespace gallows
