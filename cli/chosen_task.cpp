#include "cli/chosen_task.hpp"

#include <fmt/format.h>

#include "checker/data/load.hpp"
#include "checker/data/store.hpp"
#include "cli/console.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/seed.hpp"
#include "cli/setting.hpp"
#include "cli/task_options.hpp"
#include "generator/suite/scoring.hpp"
#include "judging/time_limit.hpp"
#include "report/identity.hpp"
#include "support/version.hpp"

namespace gallows::cli {
namespace {

namespace fs = std::filesystem;

/// For a package that states none. With no `reason`, none could be derived.
void tell_of_time_limit(double seconds, const std::string& reason, bool is_a_shard) {
  if (reason.empty()) {
    return print_warning(
        fmt::format("the package states no time limit, and no accepted solution gives one; it is "
                    "{} s, unless you give --time-limit",
                    seconds));
  }
  print_error(fmt::format(
      "the package states no time limit, so it is derived as {} s: {}{}", seconds, reason,
      is_a_shard ? ". With --time-limit, every shard is sure to have the same" : ""));
}

}  // namespace

const Task& OpenTask::task() const {
  if (hangman) return *hangman;
  return *user_task;
}

JudgeOptions OpenTask::judge_options(const Arguments& arguments,
                                     std::function<void(double)> progress) const {
  return {task(), limits, jobs(arguments), std::move(progress), checks(arguments), known_right};
}

Circumstances OpenTask::circumstances_for(const std::vector<Submission>& submissions) const {
  std::set<const Language*> languages;
  for (const Submission& submission : submissions) languages.insert(submission.language);
  languages.erase(nullptr);
  Circumstances all = circumstances;
  for (const Language* language : languages)
    all.compilers.insert(compiler_version(*sandbox, *language));
  all.compilers.erase("");
  return all;
}

std::string OpenTask::conditions_hash(const Arguments& arguments) const {
  const std::string rules =
      hangman ? rules_json(hangman->rules()).dump() : identity_of(user_task->files());
  return identity_of(task().tests(), limits,
                     fmt::format("{} {} {} {} {}", rules, arguments.text("whitespace"),
                                 arguments.has("no-sandbox"), arguments.has("sanitize"),
                                 hangman ? seed(arguments) : ""));
}

ChosenTask::ChosenTask(const Arguments& arguments, Purpose purpose)
    : arguments_(arguments), purpose_(purpose) {
  if (!is_user_task(arguments)) {
    own_data_ = own_data(arguments);
    rules_ = chosen_rules(arguments, own_data_);
    limits_ = run_limits(arguments, own_data_.limits);
    return;
  }
  files_ = read_user_task(arguments);
  if (purpose == Purpose::auditing && arguments.has("complete") && !files_->generator)
    throw UsageError("--complete needs a program that prints one input; give it with --generator");
  if (purpose == Purpose::searching && !files_->generator)
    throw UsageError(arguments.command_name() +
                     " needs a program that prints one input; give it with --generator");
  if (purpose != Purpose::searching && files_->tests.empty()) {
    throw UsageError(arguments.has("task")
                         ? arguments.text("task") + " has no tests; they may be yet to be generated"
                         : arguments.command_name() +
                               " needs tests, from --task or --tests; `gallows stress` needs none");
  }
  limits_ = run_limits(arguments, files_->limits);
  if (files_->output_mib && !arguments.has("output-limit"))
    limits_.output_bytes =
        static_cast<std::uint64_t>(std::clamp(*files_->output_mib, 1.0, 4096.0)) * mib;
}

std::vector<std::string> ChosenTask::paths() const {
  return files_ ? files_->paths : own_data_.paths();
}

std::optional<std::string> ChosenTask::user_title() const {
  return files_ ? std::optional(files_->title) : std::nullopt;
}

bool ChosenTask::lacks_time_limit() const {
  return files_ && files_->time_rule && !files_->limits.seconds && !arguments_.has("time-limit");
}

Submissions ChosenTask::submissions() const {
  Submissions submissions = find_submissions(arguments_.operands(), encoding(arguments_));
  if (files_) submissions.found = as_in_package(submissions.found, files_->submissions);
  for (Submission& submission : submissions.found) submission.secrets = task_paths(arguments_);
  return submissions;
}

Submission ChosenTask::only_submission() const {
  const std::vector<Submission> found = submissions().found;
  if (found.size() > 1)
    throw UsageError(arguments_.command_name() + " takes one solution, and this folder has more");
  return found.front();
}

/// It hides the task, the config file, the solutions and the user's own folders.
std::unique_ptr<Sandbox> ChosenTask::new_sandbox() const {
  std::vector<fs::path> secrets{temporary_folder(), "."};
  for (const char* option : {"tests", "config"}) {
    if (arguments_.has(option)) secrets.emplace_back(arguments_.text(option));
  }
  // A link may lead to a test, or to an answer, that lies elsewhere.
  for (const std::string& path : paths()) secrets.emplace_back(path);
  for (const fs::path path : arguments_.operands()) {
    std::error_code absent;
    secrets.push_back(fs::is_directory(path, absent) ? path : path.parent_path());
  }
  return std::make_unique<Sandbox>(!arguments_.has("no-sandbox"), secrets);
}

void ChosenTask::open_hangman(OpenTask& open) const {
  const auto whitespace = arguments_.choice<Whitespace>("whitespace");
  if (purpose_ == Purpose::searching) {
    open.hangman = std::make_unique<Hangman>(rules_, whitespace);
  } else {
    const bool is_the_suite = !arguments_.has("tests");
    std::vector<TestCase> tests =
        chosen_tests(arguments_, own_data_, rules_, purpose_ == Purpose::marking);
    if (purpose_ == Purpose::marking)
      open.groups = with_points(
          is_the_suite ? usual_groups() : assign_groups(own_data_, tests, rules_), arguments_);
    open.hangman = std::make_unique<Hangman>(rules_, whitespace, std::move(tests), seed(arguments_),
                                             is_the_suite);
  }
  open.sandbox = new_sandbox();
  open.circumstances.task_settings = rules_json(rules_);
  open.circumstances.whitespace = whitespace;
}

void ChosenTask::open_user_task(OpenTask& open) const {
  TaskFiles files = *files_;
  if (purpose_ == Purpose::marking)
    open.groups =
        with_points(files.groups.empty() ? group_by_folder(files.tests) : files.groups, arguments_);
  open.sandbox = new_sandbox();
  const StatusLine status;
  status.show("Building the task's programs");
  open.user_task = std::make_unique<UserTask>(
      *open.sandbox, std::move(files),
      UserTaskOptions{
          generator_arguments(arguments_),
          purpose_ == Purpose::searching || purpose_ == Purpose::auditing ? "" : seed(arguments_),
          purpose_ == Purpose::marking, purpose_ == Purpose::auditing,
          files_->limits.seconds && !arguments_.has("time-limit"), jobs(arguments_),
          print_warning});
  const UserTask& task = *open.user_task;
  if (purpose_ == Purpose::searching && task.generator() == nullptr)
    throw UsageError(
        "the package's generator cannot be used; give another with --generator, or its arguments "
        "with --generator-args");
  std::string limit_reason;
  if (lacks_time_limit() && purpose_ != Purpose::auditing) {
    status.show("Timing the accepted solutions");
    const std::optional<DerivedLimit> derived =
        derive_time_limit(task, open.limits, jobs(arguments_), print_warning);
    status.show("");
    if (derived) {
      open.limits.cpu_seconds = derived->seconds;
      open.known_right = derived->known_right;
      limit_reason = derived->reason;
    }
    tell_of_time_limit(open.limits.cpu_seconds, limit_reason, arguments_.has("shard"));
  }
  if (purpose_ == Purpose::searching && task.solutions().reference() == nullptr)
    print_warning("there is no reference, so only crashes and broken limits are looked for");
  open.circumstances.task_settings = task_settings_of(task, limit_reason);
  open.circumstances.whitespace =
      task.files().checkers.empty()
          ? task.files().comparison_for(task.files().checker_arguments).whitespace
          : Whitespace::any;
}

OpenTask ChosenTask::open() const {
  OpenTask open{.sandbox = nullptr, .limits = limits_};
  if (files_) {
    open_user_task(open);
  } else {
    open_hangman(open);
  }
  Circumstances& circumstances = open.circumstances;
  circumstances.release = version;
  circumstances.sandboxes = {std::string(name(open.sandbox->confinement()))};
  circumstances.limits = open.limits;
  if (purpose_ != Purpose::searching) {
    circumstances.data_path = arguments_.text(arguments_.has("tests") ? "tests" : "task");
    circumstances.data_sha256 = inputs_sha256(open.task().tests());
  }
  return open;
}

fs::path ChosenTask::save(const fs::path& folder, const TestCase& failing) const {
  return save_case(folder, arguments_.command_name(), failing, rules_);
}

void ChosenTask::save_if_asked(const TestCase& failing) const {
  if (!arguments_.has("save")) return;
  print_error("saved " + save(arguments_.text("save"), failing).string() +
              (failing.has_answer ? " and its .ans" : ""));
}

void ChosenTask::save_if_asked(const SolutionResult& solution) const {
  const std::optional<Counterexample>& example = solution.explanation.counterexample;
  if (example) save_if_asked(TestCase{"", "", example->input.text, example->expected});
}

}  // namespace gallows::cli
