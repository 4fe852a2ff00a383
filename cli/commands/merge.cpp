#include <variant>

#include "cli/class_outputs.hpp"
#include "cli/options.hpp"
#include "report/shards.hpp"
#include "support/input_file.hpp"

namespace gallows::cli {
namespace {

template <class Whole>
Exit publish(const Whole& run, const Arguments& arguments) {
  arguments.forbid(names_in(class_output_options()), "unless the reports are from grade");
  Publisher(arguments).publish(report_of(run));
  return exit_for(run);
}

Exit publish(ClassRun run, const Arguments& arguments) {
  return ClassOutputs(arguments, run.marks, run.circumstances.user_task())
      .publish(run, [](const Publisher&) { return false; });
}

Exit merge(const Arguments& arguments) {
  std::vector<StoredReport> shards;
  for (const std::string& path : arguments.operands())
    shards.push_back(read_back(open_input(path)));
  return std::visit([&](const auto& run) { return publish(run, arguments); },
                    merge_shards(std::move(shards)));
}

}  // namespace

Command merge_command() {
  return {
      .name = "merge",
      .operands = "REPORT...",
      .fewest_operands = 1,
      .most_operands = Command::any_number,
      .summary = "join the JSON reports of a run that was split with --shard",
      .description =
          "Gives the report and the exit status that a single run of compare, test or grade would "
          "have. Refuses a shard that is missing, doubled or from another run. Given the report of "
          "a whole run, it writes that in another form.",
      .example = "gallows merge shards/*.json --html report.html",
      .common = {"html", "json"},
      .options = join({{json_option(), junit_option(), html_option()}, class_output_options()}),
      .run = merge,
  };
}

}  // namespace gallows::cli
