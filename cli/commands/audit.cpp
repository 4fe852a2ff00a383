
#include <algorithm>

#include "checker/data/layout.hpp"
#include "checker/data/manifest.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/publish.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

namespace fs = std::filesystem;

void write_completion(const DataAudit& audit, const std::string& path) {
  if (audit.missed.empty()) {
    print_error("nothing is missed, so " + path + " was not written");
    return;
  }
  write_file(path, input_text(audit.completion));
  print_error("wrote " + plural(audit.completion.size(), "round") + " to " + path);
  const std::size_t left =
      survivors(audit.strength.uncaught, audit.completion, audit.rules.strokes).size() -
      audit.impossible.size();
  if (left > 0) {
    print_warning("--max-rounds left no room to catch " + plural(left, "more fault") +
                  "; add this file to the data, and complete it again");
  }
}

Exit audit_data(const Arguments& arguments) {
  if (arguments.text("complete") == "-") throw UsageError("--complete takes a file, not stdout");
  DataAudit audit{};
  const Publisher publisher(arguments);
  bool failed = false;
  const auto going_on_after_errors = [&](const std::string& path, auto step) {
    try {
      step();
    } catch (const Error& error) {
      print_error(error.what());
      audit.files.push_back({.path = path, .error = error.what()});
      failed = true;
    }
  };
  std::vector<std::string> paths;
  for (const std::string& operand : arguments.operands()) {
    if (fs::is_directory(operand)) {
      going_on_after_errors(
          operand, [&] { std::ranges::copy(find_inputs(operand), std::back_inserter(paths)); });
    } else if (arguments.operands().size() == 1 ||
               !(is_beside_input(operand) || fs::path(operand).filename() == manifest_name)) {
      // Answers and a manifest are what a glob such as data/* brings along with the inputs.
      paths.push_back(operand);
    }
  }
  refuse_to_lose_work(arguments.text("complete"), Content::test_data, paths);
  audit.rules = RuleBook(given_rules(arguments)).rules_for({paths.begin(), paths.end()});
  for (const std::string& path : paths) {
    going_on_after_errors(path, [&] { audit_file(audit, open_input(path)); });
  }
  if (std::ranges::count(audit.files, "", &AuditedFile::error) == 0) return Exit::trouble;

  find_witnesses(audit, arguments.has("complete"));
  publisher.publish(report_of(audit));
  if (arguments.has("complete")) write_completion(audit, arguments.text("complete"));
  if (failed) return Exit::trouble;
  return audit.has_findings() ? Exit::finding : Exit::ok;
}

}  // namespace

Command audit_command() {
  return {
      .name = "audit",
      .operands = "PATH...",
      .fewest_operands = 1,
      .most_operands = Command::any_number,
      .summary = "say which mistakes pass some test data, and whether it is fair",
      .description =
          "Measures input files, or folders of .in files: the faults that they catch and miss, "
          "the transitions that they cover, and their mix of verdicts. Exits with 1 if a fault "
          "passes, a file is illegal, or a .ans or .out beside an input is wrong.",
      .example = "gallows audit data --complete extra.in --html audit.html",
      .options = join({{{"complete", "FILE", "write a small input that catches the missed faults"},
                        json_option(),
                        junit_option(),
                        html_option()},
                       rule_options()}),
      .run = audit_data,
  };
}

}  // namespace gallows::cli
