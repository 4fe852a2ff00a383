#include "cli/judging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "checker/data/load.hpp"
#include "checker/data/store.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/seed.hpp"
#include "generator/suite/suite.hpp"
#include "report/identity.hpp"
#include "report/words/data.hpp"
#include "support/version.hpp"
#include "task/data/disk.hpp"

namespace gallows::cli {

namespace fs = std::filesystem;

Option tests_option() {
  return {.name = "tests",
          .value = "PATH",
          .help = "use your own tests, not the suite: a folder, an archive or a file",
          .rivals = {"seed"}};
}

Options run_limit_options(double usual_seconds) {
  return {{"time-limit", "SEC", "CPU seconds for each test", fmt::to_string(usual_seconds)},
          {"memory-limit", "MIB", "memory for each test", "256"}};
}

RunLimits run_limits(const Arguments& arguments, const DataSet& own) {
  constexpr double least_seconds = 0.01;
  constexpr double most_seconds = 3600;
  constexpr std::uint64_t most_mib = 1 << 20;
  RunLimits limits;
  limits.cpu_seconds = arguments.real("time-limit", least_seconds, most_seconds);
  limits.memory_bytes = arguments.integer("memory-limit", 1, most_mib) << 20;
  if (own.limits.seconds && !arguments.has("time-limit"))
    limits.cpu_seconds = std::clamp(*own.limits.seconds, least_seconds, most_seconds);
  if (own.limits.memory_mib && !arguments.has("memory-limit"))
    limits.memory_bytes =
        std::clamp(static_cast<std::uint64_t>(*own.limits.memory_mib), std::uint64_t{1}, most_mib)
        << 20;
  if (arguments.has("output-limit"))
    limits.output_bytes = arguments.integer("output-limit", 1, 4096) << 20;
  return limits;
}

Options judging_options() {
  return join({run_limit_options(RunLimits().cpu_seconds), {whitespace_option()}});
}

Option sanitize_option() { return {"sanitize", "", "build C and C++ with ASan and UBSan"}; }

Options running_options() {
  return join({judging_options(),
               {{"save", "DIR", "keep each shrunk failure in DIR, as .in and .ans"},
                {"output-limit", "MIB", "most output, or twice the answer if that is more", "8"},
                {"no-sandbox", "", "run with your own rights and files; only for code you trust"},
                encoding_option(),
                jobs_option(),
                json_option(),
                junit_option()}});
}

DataSet own_data(const Arguments& arguments) {
  if (arguments.has("tests")) arguments.forbid({"seed"}, "with --tests");
  return find_tests_and_limits(arguments.all("tests"), encoding(arguments), read_stated_tests);
}

Rules chosen_rules(const Arguments& arguments, const DataSet& own) {
  return rules_of(own, given_rules(arguments));
}

std::vector<TestCase> chosen_tests(const Arguments& arguments, const DataSet& own,
                                   const Rules& rules, bool scored) {
  if (!arguments.has("tests")) {
    warn_of_capped_suite(rules);
    return build_suite(rules, seed(arguments), scored).tests;
  }
  for (const std::string& line : passed_over_lines(own.passed_over))
    print_warning("passed over " + line);
  std::vector<TestCase> tests = load_tests(own, rules, print_warning);
  print_error(arguments.text("tests") + ": " + loaded_text(own));
  return tests;
}

Sandbox open_sandbox(const Arguments& arguments, const DataSet& own) {
  std::vector<fs::path> secrets{temporary_folder(), "."};
  for (const char* option : {"tests", "config"}) {
    if (arguments.has(option)) secrets.emplace_back(arguments.text(option));
  }
  // A link may lead to a test, or to an answer, that lies elsewhere.
  for (const std::string& path : own.paths()) secrets.emplace_back(path);
  for (const fs::path path : arguments.operands()) {
    std::error_code absent;
    secrets.push_back(fs::is_directory(path, absent) ? path : path.parent_path());
  }
  return {!arguments.has("no-sandbox"), secrets};
}

Submission only_submission(const Arguments& arguments) {
  const std::vector<Submission> found =
      find_submissions(arguments.operands(), encoding(arguments)).found;
  if (found.size() > 1)
    throw UsageError(arguments.command_name() + " takes one solution, and this folder has more");
  return found.front();
}

Option search_seed_option() {
  return {"seed", "S", "any text (default: a fresh one, which is printed)"};
}

std::string search_seed(const Arguments& arguments) {
  return arguments.has("seed") ? shown_seed(arguments)
                               : fmt::format("{:08x}", std::random_device()());
}

Checks checks(const Arguments& arguments) {
  return arguments.has("sanitize") ? Checks::sanitizers : Checks::none;
}

void save_if_asked(const Arguments& arguments, const std::string& failing, const Rules& rules) {
  if (!arguments.has("save")) return;
  print_error("saved " +
              save_case(arguments.text("save"), arguments.command_name(), failing, rules).string() +
              " and its .ans");
}

void save_if_asked(const Arguments& arguments, const SolutionResult& solution, const Rules& rules) {
  const std::optional<Counterexample>& example = solution.explanation.counterexample;
  if (example) save_if_asked(arguments, example->input.text, rules);
}

std::string conditions_hash(const Arguments& arguments, const Hangman& task,
                            const RunLimits& limits) {
  return identity_of(
      task.tests(), limits,
      fmt::format("{} {} {} {} {}", rules_json(task.rules()).dump(), arguments.text("whitespace"),
                  arguments.has("no-sandbox"), arguments.has("sanitize"), seed(arguments)));
}

void record_tests(const Arguments& arguments, const std::vector<TestCase>& tests,
                  Circumstances& circumstances) {
  circumstances.data_path = arguments.text("tests");
  circumstances.data_sha256 = inputs_sha256(tests);
}

Hangman hangman_with(const Arguments& arguments, const Rules& rules, std::vector<TestCase> tests) {
  return Hangman(rules, arguments.choice<Whitespace>("whitespace"), std::move(tests),
                 seed(arguments), !arguments.has("tests"));
}

Options budget_options(const char* usual_seconds) {
  return {{"seconds", "SEC", "how long to search", usual_seconds},
          {"runs", "N", "stop after this many inputs, if the time is not up before"}};
}

SearchBudget search_budget(const Arguments& arguments) {
  SearchBudget budget{arguments.real("seconds", 0.01, 1e6)};
  if (arguments.has("runs")) budget.runs = arguments.integer("runs", 1, std::uint64_t{1} << 50);
  return budget;
}

Circumstances circumstances_of(const Sandbox& sandbox, const std::vector<Submission>& submissions,
                               const Hangman& task, const RunLimits& limits) {
  std::set<const Language*> languages;
  for (const Submission& submission : submissions) languages.insert(submission.language);
  languages.erase(nullptr);
  std::set<std::string> compilers;
  for (const Language* language : languages) compilers.insert(compiler_version(sandbox, *language));
  compilers.erase("");
  return {std::string(version),
          {std::string(name(sandbox.confinement()))},
          compilers,
          rules_json(task.rules()),
          task.whitespace(),
          limits};
}

}  // namespace gallows::cli
