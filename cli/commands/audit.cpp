#include <fmt/format.h>

#include <algorithm>

#include "cli/chosen_task.hpp"
#include "cli/console.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/publish.hpp"
#include "cli/task_options.hpp"
#include "report/words/data.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"
#include "task/data/disk.hpp"

namespace gallows::cli {
namespace {

Options task_audit_options() {
  return join({{{"seconds", "SEC", "how long the audit of your own problem may take", "60"},
                {"tests", "PATH", "use these tests in place of those of --task"},
                search_seed_option()},
               judging_options(),
               sandbox_options()});
}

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

Exit audit_hangman(const Arguments& arguments) {
  arguments.forbid(names_in(task_audit_options()), "without a task of your own");
  if (arguments.operands().empty()) throw UsageError("audit needs a PATH, or a task of your own");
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

void write_completion(const TaskAudit& audit, const ChosenTask& chosen, const std::string& folder) {
  for (const TestCase& test : audit.completion) chosen.save(folder, test);
  print_error(audit.completion.empty()
                  ? "no generated input catches more than the tests do, so nothing was written"
                  : fmt::format("wrote {} to {}", plural(audit.completion.size(), "test"), folder));
}

Exit audit_user_task(const Arguments& arguments) {
  const Deadline deadline(arguments.real("seconds", 0.01, 1e6));
  for (const std::string& operand : arguments.operands()) {
    // The action always gives a PATH.
    if (operand != arguments.text("task"))
      throw UsageError("with a task of your own, give " + operand + " with --task or --tests");
  }
  const std::string& folder = arguments.text("complete");
  std::error_code absent;
  if (arguments.has("complete") &&
      (folder.empty() || names_stdout(folder) ||
       (std::filesystem::exists(folder, absent) && !std::filesystem::is_directory(folder, absent))))
    throw UsageError("with a task of your own, --complete takes a folder");
  const ChosenTask chosen(arguments, Purpose::auditing);
  const Publisher publisher(arguments, chosen.paths());
  const OpenTask open = chosen.open();
  TaskAudit audit;
  {
    const StatusLine status;
    const auto show = [&](const std::string& text) {
      status.show(fmt::format("{:.0f} s left. {}", deadline.seconds_left(), text));
    };
    audit = audit_task(*open.user_task,
                       {*open.sandbox, open.limits, chosen.lacks_time_limit(),
                        search_seed(arguments), jobs(arguments), show},
                       deadline);
  }
  publisher.publish(report_of(audit));
  if (arguments.has("complete")) write_completion(audit, chosen, folder);
  return audit.has_findings() ? Exit::finding : Exit::ok;
}

Exit run_audit(const Arguments& arguments) {
  return is_user_task(arguments) ? audit_user_task(arguments) : audit_hangman(arguments);
}

}  // namespace

Command audit_command() {
  return {
      .name = "audit",
      .operands = "[PATH...]",
      .fewest_operands = 0,
      .most_operands = Command::any_number,
      .summary = "find the mistakes that your tests would let pass",
      .description =
          "For Hangman, it reads each PATH, an input or a folder or archive of tests, and lists "
          "the "
          "known mistakes that would pass. For your own --task, it checks the inputs, the answers, "
          "each submission's verdict and the time limit, and then lists the small edits of a right "
          "solution that pass the tests, and are wrong. Exits with 1 if a mistake passes, an input "
          "is illegal, or an answer is wrong.",
      .example = "gallows audit --task contest/islands --complete added",
      .common = {"task", "complete", "html"},
      .options = join({{{"complete", "PATH",
                         "write tests that catch what is missed: one input for Hangman, and a "
                         "folder for your own problem"},
                        encoding_option(),
                        json_option(),
                        junit_option(),
                        html_option()},
                       task_options(),
                       task_audit_options(),
                       rule_options()}),
      .run = run_audit,
  };
}

}  // namespace gallows::cli
