#include <algorithm>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/publish.hpp"
#include "report/words/data.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"
#include "task/data/disk.hpp"

namespace gallows::cli {
namespace {

void write_completion(const DataAudit& audit, const DataSet& data, const Arguments& arguments) {
  const std::string& path = arguments.text("complete");
  if (audit.missed.empty()) {
    const std::string reason = audit.measured() ? "nothing is missed" : "nothing was measured";
    print_error(reason + ", so " + path + " was not written");
    return;
  }
  std::vector<std::string> inputs = data.paths();
  append(inputs, arguments.operands());
  Output(arguments, path, Content::input, inputs).write(input_text(audit.completion));
  print_error("wrote " + plural(audit.completion.size(), "round") + " to " + path);
  if (const std::string warning = completion_warning(audit); !warning.empty())
    print_warning(warning);
}

Exit run_audit(const Arguments& arguments) {
  const bool complete = arguments.has("complete");
  if (names_stdout(arguments.text("complete")))
    throw UsageError("--complete takes a file, not stdout");
  const GivenRules given = given_rules(arguments);
  const DataSet data = find_tests(arguments.operands(), encoding(arguments), read_stated_tests);
  const Publisher publisher(arguments, data.paths());

  const DataAudit audit = audit_data(data, rules_of(data, given), complete);
  for (const AuditedFile& file : audit.files) {
    if (!file.error.empty()) print_error(file.error);
  }
  if (std::ranges::count(audit.files, "", &AuditedFile::error) == 0) return Exit::trouble;
  if (complete) write_completion(audit, data, arguments);
  publisher.publish(report_of(audit));
  if (audit.has_errors()) return Exit::trouble;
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
          "Measures input files, or folders or archives of them: the faults that they catch and "
          "miss, the transitions that they cover, and their mix of verdicts. Exits with 1 if a "
          "fault passes, a file is illegal, or the answer to an input is wrong.",
      .example = "gallows audit data --complete extra.in --html audit.html",
      .options = join({{{"complete", "FILE", "write a small input that catches the missed faults"},
                        encoding_option(),
                        json_option(),
                        junit_option(),
                        html_option()},
                       rule_options()}),
      .run = run_audit,
  };
}

}  // namespace gallows::cli
