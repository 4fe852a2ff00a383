#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace gallows::cli {

/// A command line, parsed against a command's table. Every failure is a UsageError.
class Arguments {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  std::string command_name() const { return std::string(command_->name); }
  const std::vector<std::string>& operands() const { return operands_; }

  /// Whether the user gave the option.
  bool has(const std::string& option) const { return given_.contains(option); }

  /// The value given, or else the default.
  const std::string& text(const std::string& option) const;
  std::vector<std::string> all(const std::string& option) const;
  std::uint64_t integer(const std::string& option, std::uint64_t low, std::uint64_t high) const;
  double real(const std::string& option, double low, double high) const;

  /// The position of the value among the option's choices, as an enumerator.
  template <class Enum>
  Enum choice(const std::string& option) const {
    return static_cast<Enum>(choice_index(option));
  }

  /// Refuses options that would have no effect; `when` completes "--x cannot be used".
  void forbid(const std::vector<std::string>& options, std::string_view when) const;

 private:
  const Option& find(const std::string& option) const;
  std::size_t choice_index(const std::string& option) const;

  const Command* command_;
  std::map<std::string, std::vector<std::string>> given_;
  std::vector<std::string> operands_;
};

/// "; did you mean X?" for the nearest of `known`, or nothing if none is near.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

}  // namespace gallows::cli
