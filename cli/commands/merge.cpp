#include <variant>

#include "cli/options.hpp"
#include "cli/publish.hpp"
#include "report/shards.hpp"
#include "support/input_file.hpp"

namespace gallows::cli {
namespace {

Exit merge(const Arguments& arguments) {
  const Publisher publisher(arguments);
  std::vector<StoredReport> shards;
  for (const std::string& path : arguments.operands())
    shards.push_back(read_back(open_input(path)));
  const auto publish = [&](const auto& run) {
    publisher.publish(report_of(run));
    return exit_for(run);
  };
  return std::visit(publish, merge_shards(std::move(shards)));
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
          "Gives the report and the exit status that a single run of compare or test would have. "
          "Refuses a shard that is missing, doubled or from another run. Given the report of a "
          "whole run, it writes that in another form.",
      .example = "gallows merge shards/*.json --html report.html",
      .options = {json_option(), junit_option(), html_option()},
      .run = merge,
  };
}

}  // namespace gallows::cli
