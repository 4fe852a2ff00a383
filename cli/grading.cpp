#include "cli/grading.hpp"

#include "checker/data/layout.hpp"
#include "checker/data/load.hpp"
#include "checker/data/manifest.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"

namespace gallows::cli {

namespace fs = std::filesystem;

Option tests_option() { return {"tests", "DIR", "use the .in files in DIR instead of the suite"}; }

Options judging_options() {
  return {{"time-limit", "SEC", "CPU seconds for each test", "3"},
          {"memory-limit", "MIB", "memory for each test", "256"},
          whitespace_option()};
}

Options running_options() {
  return join({judging_options(),
               {{"output-limit", "MIB", "most output, or twice the answer if that is more", "8"},
                {"no-sandbox", "", "run with your own rights and files; only for code you trust"},
                jobs_option(),
                json_option(),
                junit_option()}});
}

std::vector<fs::path> own_inputs(const Arguments& arguments) {
  if (!arguments.has("tests")) return {};
  return find_inputs(arguments.text("tests"));
}

Conditions conditions(const Arguments& arguments, const std::vector<fs::path>& inputs) {
  Conditions chosen{RuleBook(given_rules(arguments)).rules_for(inputs),
                    arguments.choice<Whitespace>("whitespace")};
  chosen.limits.cpu_seconds = arguments.real("time-limit", 0.01, 3600);
  chosen.limits.memory_bytes = arguments.integer("memory-limit", 1, 1 << 20) << 20;
  if (arguments.has("output-limit"))
    chosen.limits.output_bytes = arguments.integer("output-limit", 1, 4096) << 20;
  return chosen;
}

std::vector<TestCase> chosen_tests(const Arguments& arguments, const std::vector<fs::path>& inputs,
                                   const Rules& rules) {
  if (!arguments.has("tests")) {
    warn_of_capped_suite(rules);
    return build_suite(rules, arguments.text("seed")).tests;
  }
  arguments.forbid({"seed"}, "with --tests");
  return load_tests(arguments.text("tests"), inputs, rules, print_warning);
}

Sandbox open_sandbox(const Arguments& arguments) {
  std::vector<fs::path> secrets{temporary_folder(), "."};
  if (arguments.has("tests")) secrets.emplace_back(arguments.text("tests"));
  for (const fs::path path : arguments.operands()) {
    std::error_code absent;
    secrets.push_back(fs::is_directory(path, absent) ? path : path.parent_path());
  }
  return {!arguments.has("no-sandbox"), secrets};
}

}  // namespace gallows::cli
