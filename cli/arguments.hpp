#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace gallows::cli {

/// A command's options: those typed, over GALLOWS_SEED, over those of a config file. Every failure
/// of the command line itself is a UsageError.
class Arguments {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  std::string command_name() const { return std::string(command_->name); }
  const std::vector<std::string>& operands() const { return operands_; }

  /// Whether the user gave the option.
  bool has(const std::string& option) const { return given_.contains(option); }

  /// Whether it was given on the command line itself.
  bool is_typed(const std::string& option) const { return comes_from(option, Origin::typed); }

  /// Whether a config file sets this switch to false.
  bool is_turned_off(const std::string& option) const { return turned_off_.contains(option); }

  /// Whether its value came from the environment, and so must stay out of reports.
  bool is_secret(const std::string& option) const;

  /// For a message: `--seed`, or `seed in contest.cfg`.
  std::string name_of(const std::string& option) const;

  /// The value given, or else the default.
  const std::string& text(const std::string& option) const;
  std::vector<std::string> all(const std::string& option) const;
  std::uint64_t integer(const std::string& option, std::uint64_t low, std::uint64_t high) const;
  /// With commas between them.
  std::vector<std::uint64_t> integers(const std::string& option, std::uint64_t low,
                                      std::uint64_t high) const;
  double real(const std::string& option, double low, double high) const;

  /// The position of the value among the option's choices, as an enumerator.
  template <class Enum>
  Enum choice(const std::string& option) const {
    return static_cast<Enum>(choice_index(option));
  }

  /// Refuses typed options that would have no effect; `when` completes "--x cannot be used".
  void forbid(const std::vector<std::string>& options, std::string_view when) const;

 private:
  enum class Origin : std::uint8_t { typed, environment, config };

  struct Given {
    Origin origin = Origin::typed;
    std::vector<std::string> values = {};
  };

  void take_secret_seed();
  void take_config();
  void check_choice(const Option& option, const std::string& value) const;
  bool comes_from(const std::string& option, Origin origin) const;
  const Option& find(const std::string& option) const;
  std::size_t choice_index(const std::string& option) const;

  const Command* command_;
  std::map<std::string, Given> given_;
  std::set<std::string> turned_off_;
  std::vector<std::string> operands_;
};

}  // namespace gallows::cli
