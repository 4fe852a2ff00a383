#include "report/words/task_audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace gallows {
namespace {

/// From its folder on.
std::string short_path(const std::filesystem::path& path) {
  const bool is_in_a_package = path.parent_path().parent_path().filename() == "submissions";
  return is_in_a_package ? path.parent_path().filename() / path.filename() : path;
}

std::vector<Finding> exposure_findings(const Exposure& exposure) {
  constexpr std::size_t most_lines = 3;
  const bool has_output = exposure.verdict == Verdict::wa || exposure.verdict == Verdict::pe;
  const std::string output =
      exposure.got.empty() ? "no output" : first_lines(exposure.got, most_lines);
  return {{"Failing input", exposure.input.one_line},
          {"Expected", first_lines(exposure.expected, most_lines), false},
          {"Got", has_output ? output : std::string(name(exposure.verdict)), false}};
}

AuditItem inputs_item(const TaskAudit& audit) {
  constexpr std::size_t most_shown = 10;
  if (!audit.has_validator)
    return {"Inputs", AuditItem::Result::open, "not checked; give a validator with --validator"};
  AuditItem item{"Inputs", AuditItem::Result::sound,
                 fmt::format("{} of {} are legal", audit.inputs_validated - audit.illegal.size(),
                             audit.tests)};
  if (audit.inputs_validated < audit.tests) {
    item.result = AuditItem::Result::open;
    item.summary += fmt::format("; there was no time for {}", audit.tests - audit.inputs_validated);
  }
  for (const auto& [test, objection] : audit.illegal) {
    item.result = AuditItem::Result::finding;
    if (item.details.size() < most_shown)
      item.details.push_back({"Not legal", test + ": " + objection});
  }
  return item;
}

AuditItem time_item(const TaskAudit& audit) {
  AuditItem item{"Time limit", AuditItem::Result::sound, fmt::format("{} s", audit.time_limit)};
  const AuditedSubmission* const slowest = audit.slowest();
  if (!audit.limit_reason.empty()) {
    item.summary += ", derived as " + audit.limit_reason;
  } else if (slowest == nullptr) {
    item = {item.subject, AuditItem::Result::open, item.summary + "; no right solution was timed"};
  } else {
    item.summary += fmt::format("; {} takes {:.2f} s", short_path(slowest->path), slowest->seconds);
  }
  if (!audit.has_timed_all() && !audit.lacks_time())
    item = {item.subject, AuditItem::Result::open,
            "not checked; there was no time to run the right solutions on every test"};
  if (audit.lacks_time())
    item = {item.subject, AuditItem::Result::finding,
            item.summary + ", and should have twice that"};
  return item;
}

AuditItem submission_item(const AuditedSubmission& submission, const TaskAudit& audit) {
  using enum AuditedSubmission::Standing;
  const bool passes = submission.failed_tests.empty();
  AuditItem item{
      short_path(submission.path), AuditItem::Result::sound,
      passes ? fmt::format("AC, in at most {:.2f} s", submission.seconds)
             : fmt::format("{} on {}", name(submission.verdict), some_of(submission.failed_tests))};
  if (submission.standing != as_expected)
    item.result =
        submission.standing == unexpected ? AuditItem::Result::finding : AuditItem::Result::open;
  if (!submission.trouble.empty()) {
    item.summary = submission.trouble;
  } else if (submission.standing == unfinished) {
    item.summary = fmt::format("there was time for {} of {} tests{}", submission.tests_run,
                               audit.tests, passes ? "" : "; " + item.summary);
  } else if (submission.standing == not_checked) {
    item.summary = passes ? "not run, since its folder names no verdict"
                          : item.summary + ", so it checks only some answers";
  } else if (submission.standing == unexpected && submission.should_pass()) {
    item.summary += submission.verdict == Verdict::wa ? "; it is wrong, or the answer is"
                                                      : ", but it should pass";
  } else if (submission.standing == unexpected) {
    item.summary =
        (passes ? "it passes every test" : item.summary) + ", which is not what its folder says";
  }
  if (submission.exposure) item.details = exposure_findings(*submission.exposure);
  return item;
}

AuditItem survivor_item(const Survivor& survivor) {
  AuditItem item{fmt::format("{}:{}", short_path(survivor.path), survivor.line),
                 survivor.exposure ? AuditItem::Result::finding : AuditItem::Result::open,
                 survivor.exposure ? "passes every test with this change, and is wrong"
                                   : "passes every test with this change",
                 {{"Change", changed_lines(survivor.hunks), false}}};
  if (survivor.exposure)
    std::ranges::copy(exposure_findings(*survivor.exposure), std::back_inserter(item.details));
  return item;
}

AuditItem mutants_item(const TaskAudit& audit, std::size_t listed) {
  const auto [edits, edits_built, caught, undecided] = audit.mutants;
  if (audit.solutions_mutated == 0) {
    return {"Mutants", AuditItem::Result::open,
            audit.submissions.empty()
                ? "none, and no answer was checked; give a right solution with --reference"
                : "none, since no solution's source was seen to pass every test in time"};
  }
  const std::size_t wrong = audit.wrong_survivors();
  const std::size_t alike = audit.survivors.size() - wrong;
  AuditItem item{
      "Mutants", wrong > 0 ? AuditItem::Result::finding : AuditItem::Result::sound,
      fmt::format("the tests catch {} of {}", caught, caught + undecided + audit.survivors.size())};
  const auto add = [&](const char* label, std::size_t count, const std::string& text) {
    if (count > 0) item.details.push_back({label, fmt::format("{} {}", count, text)});
  };
  add("Wrong", wrong, "passed the tests, and failed a generated input");
  if (audit.generated > 0) {
    add("Alike", alike,
        fmt::format(
            "passed the tests, and the generated inputs too; {} were made, from the seed {}",
            audit.generated, audit.seed));
  } else {
    add("Passing", alike,
        "passed the tests. They may be harmless: only a generator's inputs can tell");
    if (alike > 0) item.result = AuditItem::Result::open;
  }
  const bool is_cut_short = edits_built < edits;
  if (caught + audit.survivors.size() == 0 || (is_cut_short && wrong == 0))
    item.result = AuditItem::Result::open;
  add("Not listed", (audit.generated > 0 ? wrong : alike) - listed,
      "more are in the reports of --json and --html");
  add("Undecided", undecided, "were not tried to the end, or differ from one build to another");
  item.details.push_back(
      {"Covered",
       fmt::format("{} of the {} edits of {}{}", edits_built, edits,
                   plural(audit.solutions_mutated, "solution"),
                   is_cut_short ? ", the likeliest first; more --seconds would cover more" : "")});
  return item;
}

}  // namespace

std::vector<AuditSection> sections_of(const TaskAudit& audit, MutantsListed listing) {
  AuditSection submissions{"Submissions", {}};
  for (const AuditedSubmission& submission : audit.submissions)
    submissions.items.push_back(submission_item(submission, audit));
  AuditSection mutants{"Mutants that pass", {}};
  constexpr std::size_t few = 10;
  std::set<std::pair<std::string, std::size_t>> lines;
  for (const Survivor& survivor : audit.survivors) {
    if (!survivor.exposure && audit.generated > 0) continue;
    if (listing == MutantsListed::all ||
        (lines.emplace(survivor.path, survivor.line).second && lines.size() <= few))
      mutants.items.push_back(survivor_item(survivor));
  }
  AuditSection summary{fmt::format("{}: {}", audit.title, plural(audit.tests, "test")),
                       {inputs_item(audit), time_item(audit)}};
  if (!audit.disagreements.empty()) {
    summary.items.push_back({"Generator",
                             AuditItem::Result::finding,
                             fmt::format("the task's own programs fail on {}",
                                         plural(audit.disagreements.size(), "generated input")),
                             {{"The first", audit.disagreements.front()}}});
  }
  summary.items.push_back(mutants_item(audit, mutants.items.size()));
  std::vector<AuditSection> sections{mutants, submissions, summary};
  std::erase_if(sections, [](const AuditSection& section) { return section.items.empty(); });
  return sections;
}

}  // namespace gallows
