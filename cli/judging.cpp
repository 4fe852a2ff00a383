#include "cli/judging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "checker/data/load.hpp"
#include "cli/console.hpp"
#include "cli/fixes.hpp"
#include "cli/options.hpp"
#include "cli/seed.hpp"
#include "generator/suite/suite.hpp"
#include "report/words/data.hpp"
#include "task/data/disk.hpp"

namespace gallows::cli {
namespace {

constexpr std::string_view running_heading = "Judging";

}  // namespace

Option tests_option() {
  return {.name = "tests",
          .value = "PATH",
          .help = "use these tests in place of the problem's own: a folder, an archive or a file",
          .rivals = {"seed"}};
}

Options run_limit_options(double usual_seconds) {
  return under(running_heading,
               {{"time-limit", "SEC", "CPU seconds for each test", fmt::to_string(usual_seconds)},
                {"memory-limit", "MIB", "memory for each test", "256"}});
}

RunLimits run_limits(const Arguments& arguments, const StatedLimits& stated) {
  constexpr double least_seconds = 0.01;
  constexpr double most_seconds = 3600;
  constexpr std::uint64_t most_mib = 1 << 20;
  RunLimits limits;
  limits.cpu_seconds = arguments.real("time-limit", least_seconds, most_seconds);
  limits.memory_bytes = arguments.integer("memory-limit", 1, most_mib) << 20;
  if (stated.seconds && !arguments.has("time-limit"))
    limits.cpu_seconds = std::clamp(*stated.seconds, least_seconds, most_seconds);
  if (stated.memory_mib && !arguments.has("memory-limit"))
    limits.memory_bytes =
        std::clamp(static_cast<std::uint64_t>(*stated.memory_mib), std::uint64_t{1}, most_mib)
        << 20;
  if (arguments.has("output-limit"))
    limits.output_bytes = arguments.integer("output-limit", 1, 4096) << 20;
  return limits;
}

Options judging_options() {
  return under(running_heading,
               join({run_limit_options(RunLimits().cpu_seconds), {whitespace_option()}}));
}

Option sanitize_option() {
  return {.name = "sanitize",
          .value = "",
          .help = "catch memory errors in C and C++, with ASan and UBSan",
          .heading = running_heading};
}

Options sandbox_options() {
  return under(running_heading,
               {{"output-limit", "MIB", "most output, or twice the answer if that is more", "8"},
                {"no-sandbox", "", "run with your own rights and files; only for code you trust"},
                jobs_option()});
}

Options running_options() {
  return join({judging_options(),
               {fix_option(), {"save", "DIR", "keep each failing input in DIR, as .in and .ans"}},
               sandbox_options(),
               {encoding_option(), json_option(), junit_option()}});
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

Options budget_options(const char* usual_seconds) {
  return {{"seconds", "SEC", "how long to search", usual_seconds},
          {"runs", "N", "stop after this many inputs, if the time is not up before"}};
}

SearchBudget search_budget(const Arguments& arguments) {
  SearchBudget budget{arguments.real("seconds", 0.01, 1e6)};
  if (arguments.has("runs")) budget.runs = arguments.integer("runs", 1, std::uint64_t{1} << 50);
  return budget;
}

}  // namespace gallows::cli
