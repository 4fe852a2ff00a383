#include "cli/command.hpp"

#include <algorithm>

namespace gallows::cli {
namespace {

std::vector<Command> all_commands() {
  std::vector<Command> table{test_command(),  stress_command(),   fuzz_command(),
                             grade_command(), audit_command(),    merge_command(),
                             suite_command(), package_command(),  statement_command(),
                             gen_command(),   validate_command(), judge_command(),
                             check_command(), probe_command(),    compare_command()};
  for (Command& command : table) {
    command.options.push_back({"force", "", "replace a file that Gallows would otherwise keep"});
    if (command.option_named("strokes") == nullptr) continue;
    command.options.push_back(
        {"config", "FILE", "read options from `name = value` lines; typed ones come first"});
  }
  return table;
}

}  // namespace

const Option* Command::option_named(std::string_view option) const {
  const auto found = std::ranges::find(options, option, &Option::name);
  return found == options.end() ? nullptr : &*found;
}

std::span<const Command> commands() {
  static const std::vector<Command> table = all_commands();
  return table;
}

}  // namespace gallows::cli
