// A command is a table entry. Parsing, --help, the man page and bash completion all read it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/error.hpp"

namespace gallows::cli {

class Arguments;

enum class Exit : std::uint8_t { ok = 0, finding = 1, trouble = 2 };

/// The command line is at fault, so the message is followed by a pointer to --help.
class UsageError : public Error {
 public:
  using Error::Error;
};

struct Option {
  std::string name;
  /// What --help calls the value; empty for a switch.
  std::string value;
  std::string help;
  std::string fallback = {};
  /// If there are any, the value must be one of them.
  std::vector<std::string> choices = {};
  char letter = 0;
  bool repeatable = false;
  /// If one of these is typed, a config file's line for this option is passed over.
  std::vector<std::string> rivals = {};
  /// What --help lists it under, unless it is one of the command's common options.
  std::string_view heading = {};
};

using Options = std::vector<Option>;

struct Command {
  static constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

  std::string name;
  /// As the usage line shows them.
  std::string operands;
  std::size_t fewest_operands = 0;
  std::size_t most_operands = 0;
  std::string summary;
  std::string description;
  std::string example;
  /// The names of the options that --help lists first.
  std::vector<std::string_view> common;
  Options options;
  Exit (*run)(const Arguments&) = nullptr;

  /// Null if it has none.
  const Option* option_named(std::string_view option) const;
};

/// In the order in which --help lists them.
std::span<const Command> commands();

Command gen_command();
Command probe_command();
Command judge_command();
Command validate_command();
Command check_command();
Command compare_command();
Command suite_command();
Command audit_command();
Command test_command();
Command grade_command();
Command stress_command();
Command fuzz_command();
Command statement_command();
Command package_command();
Command merge_command();

}  // namespace gallows::cli
