#include "report/words/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "checker/data/stated_rules.hpp"
#include "hangman/diagnosis/fault_causes.hpp"
#include "report/words/suite.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

double most(const SolutionResult& solution, double TestResult::* measure) {
  double value = 0;
  for (const TestResult& test : solution.tests) value = std::max(value, test.*measure);
  return value;
}

/// A word that a shell takes as it is.
std::string shell_word(const std::string& text) {
  const auto plain = [](char byte) {
    return is_letter(byte) || is_digit(byte) ||
           std::string_view("._/-").find(byte) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return text;
  std::string word = "'";
  for (const char byte : text) word += byte == '\'' ? "'\\''" : std::string(1, byte);
  return word + '\'';
}

const TestResult* first_failure(const SolutionResult& solution) {
  const auto failure = std::ranges::find_if(
      solution.tests, [](const TestResult& test) { return test.verdict != Verdict::ac; });
  return failure == solution.tests.end() ? nullptr : &*failure;
}

std::string line_of(const SolutionResult& solution) {
  return solution.line > 0 ? fmt::format(", line {}", solution.line) : "";
}

std::string peaks_of(const SolutionResult& solution) {
  return fmt::format("at most {:.2f} s and {:.0f} MiB", max_seconds(solution),
                     max_memory_mib(solution));
}

}  // namespace

std::string shell_command(std::vector<std::string> words) {
  for (std::string& word : words) word = shell_word(word);
  return fmt::to_string(fmt::join(words, " "));
}

std::size_t passed(const SolutionResult& solution) {
  return static_cast<std::size_t>(
      std::ranges::count(solution.tests, Verdict::ac, &TestResult::verdict));
}

double max_seconds(const SolutionResult& solution) { return most(solution, &TestResult::seconds); }
double max_memory_mib(const SolutionResult& solution) {
  return most(solution, &TestResult::memory_mib);
}

std::string verdict_text(const SolutionResult& solution, const SolutionsRun& run) {
  const bool found_nothing = run.command != "test" && solution.verdict == Verdict::ac;
  return found_nothing ? "nothing found" : std::string(name(solution.verdict));
}

std::string headline(const SolutionResult& solution) {
  if (solution.tests.empty()) return solution.message;
  const std::string all = plural(solution.tests.size(), "test");
  const TestResult* const failure = first_failure(solution);
  if (failure == nullptr) return fmt::format("{} passed; {}", all, peaks_of(solution));
  const auto unrun = std::ranges::count(solution.tests, Verdict::unjudged, &TestResult::verdict);
  return fmt::format("on {}{} ({} of {} passed{})",
                     solution.explained_test.empty() ? failure->name : solution.explained_test,
                     line_of(solution), passed(solution), all,
                     unrun > 0 ? fmt::format(", {} not run", unrun) : "");
}

std::string headline(const SolutionResult& solution, const SolutionsRun& run) {
  const bool was_not_run = solution.tests.empty() && solution.verdict != Verdict::ac;
  if (was_not_run || run.command == "test") return headline(solution);
  if (run.fuzz) {
    const FuzzFigures& figures = run.fuzz->figures;
    return fmt::format(
        "{} {} in {:.1f} s, from --seed {}", solution.verdict == Verdict::ac ? "on" : "after",
        plural(figures.search.runs, "input"), figures.search.seconds, shell_word(run.seed));
  }
  if (const TestResult* const failure = first_failure(solution)) {
    return fmt::format("on input {}{} (repeat it with --seed {})", solution.tests.size(),
                       line_of(solution), shell_word(failure->name));
  }
  const std::string rounds = run.user_task() ? "" : plural(run.cases, "round") + " in ";
  return fmt::format("on {}{} from --seed {}; {}", rounds, plural(solution.tests.size(), "input"),
                     shell_word(run.seed), peaks_of(solution));
}

std::string tally(const SolutionsRun& run) {
  const std::vector<SolutionResult>& solutions = run.solutions;
  if (run.command != "test" && solutions.size() == 1) return verdict_text(solutions.front(), run);
  std::map<Verdict, std::size_t> counts;
  for (const SolutionResult& solution : solutions) ++counts[solution.verdict];
  std::string text = plural(solutions.size(), "solution");
  for (const auto& [verdict, count] : counts) {
    text +=
        fmt::format("{} {} {}", verdict == counts.begin()->first ? ':' : ',', count, name(verdict));
  }
  if (!run.passed_over.empty())
    text += "; " + plural(run.passed_over.size(), "file") + " passed over";
  return text;
}

std::string sandbox_text(const Circumstances& circumstances) {
  return fmt::to_string(fmt::join(circumstances.sandboxes, ", "));
}

std::vector<Finding> record_of(const SolutionsRun& run) {
  return run.circumstances ? record_of(*run.circumstances, run.seed) : std::vector<Finding>();
}

std::vector<Finding> record_of(const Circumstances& facts, const std::string& seed) {
  const RunLimits& limits = facts.limits;
  std::vector<Finding> record{{"Gallows", facts.release}};
  record.push_back(facts.data_path.empty() ? Finding{"Seed", seed}
                                           : Finding{"Data", facts.data_path});
  if (!facts.data_sha256.empty()) record.push_back({"SHA-256 of the inputs", facts.data_sha256});
  if (facts.user_task()) {
    for (const auto& [key, value] : facts.task_settings.at("task").items()) {
      std::string label = key == "name" ? "task" : key;
      std::ranges::replace(label, '_', ' ');
      if (!label.empty()) label.front() = static_cast<char>(std::toupper(label.front()));
      record.push_back({label, value.get<std::string>()});
    }
  } else {
    record.push_back({"Rules", rules_text(rules_from_json(facts.task_settings))});
  }
  record.push_back({"Limits", fmt::format("{} s of CPU time, {} MiB of memory and {} MiB of output",
                                          limits.cpu_seconds, limits.memory_bytes >> 20,
                                          limits.output_bytes >> 20)});
  record.push_back(
      {"Whitespace", std::string(whitespace_names[static_cast<std::size_t>(facts.whitespace)])});
  record.push_back({"Sandbox", sandbox_text(facts)});
  for (const std::string& compiler : facts.compilers) record.push_back({"Compiler", compiler});
  return record;
}

std::vector<std::pair<const Fault*, std::size_t>> common_faults(
    const std::vector<SolutionResult>& solutions) {
  std::map<const Fault*, std::size_t> counts;
  for (const SolutionResult& solution : solutions) {
    for (const Fault* fault : faults_in(solution.explanation.causes)) ++counts[fault];
  }
  std::vector<std::pair<const Fault*, std::size_t>> ranked(counts.begin(), counts.end());
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<const Fault*, std::size_t>::second);
  return ranked;
}

}  // namespace gallows
