#include "cli/command.hpp"

namespace gallows::cli {

std::span<const Command> commands() {
  static const std::vector<Command> table{
      test_command(),  stress_command(),   fuzz_command(),  probe_command(),   gen_command(),
      judge_command(), validate_command(), check_command(), compare_command(), suite_command(),
      audit_command(), package_command(),  merge_command()};
  return table;
}

}  // namespace gallows::cli
