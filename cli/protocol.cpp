#include "cli/protocol.hpp"

#include <algorithm>
#include <cstdio>

#include "checker/output/protocols.hpp"
#include "checker/output/validator_protocols.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "support/input_file.hpp"

namespace gallows::cli {
namespace {

struct SortedWords {
  std::string protocol;
  std::vector<std::string> ours;
  std::vector<std::string> judges;
};

/// A word as `--flag` or `--flag=value`.
struct FlagWord {
  std::string flag;
  std::optional<std::string> value;
};

FlagWord split_at_equals(const std::string& word) {
  const std::size_t equals = word.find('=');
  if (equals == std::string::npos) return {word, std::nullopt};
  return {word.substr(0, equals), word.substr(equals + 1)};
}

/// `--group` is left among the judge's words, since it may name a group of the judge's own.
const Option* option_for(const Command& command, const std::string& flag) {
  return flag.starts_with("--") && flag != "--group" ? command.option_named(flag.substr(2))
                                                     : nullptr;
}

SortedWords sort_words(const Command& command, const std::vector<std::string>& words) {
  SortedWords sorted;
  for (std::size_t i = 0; i < words.size(); ++i) {
    auto [flag, value] = split_at_equals(words[i]);
    const Option* const option = option_for(command, flag);
    if (option == nullptr) {
      sorted.judges.push_back(words[i]);
      continue;
    }
    sorted.ours.push_back(words[i]);
    const bool value_follows = !value && !option->value.empty() && i + 1 < words.size();
    if (value_follows) {
      ++i;
      value = words[i];
      sorted.ours.push_back(words[i]);
    }
    if (flag == "--protocol" && value && std::ranges::count(option->choices, *value) > 0) {
      sorted.protocol = *value;
    }
  }
  return sorted;
}

Reply reply_to(const Command& command, const SortedWords& words) {
  const bool checker = command.name == "check";
  try {
    Command options_only = command;
    options_only.fewest_operands = 0;
    const Arguments arguments(options_only, words.ours);
    arguments.forbid({"json", "force", "fix", "output", "explain"}, "with --protocol");
    if (!checker) {
      const GroupRule* const named = group_in(words.judges);
      return run_validator(words.protocol, open_input("-"), rules(arguments),
                           named != nullptr ? named : group_rule_named(arguments.text("group")));
    }
    return run_checker(words.protocol, words.judges, open_input("-"),
                       {strokes(arguments), arguments.choice<Whitespace>("whitespace")});
  } catch (const Error& error) {
    return (checker ? checker_failure : validator_failure)(words.protocol, error.what());
  }
}

}  // namespace

Option protocol_option(std::vector<std::string> protocols) {
  return {"protocol", "P",
          "act as an online judge's own program, with its arguments and exit codes", "",
          std::move(protocols)};
}

std::optional<int> serve_judge(const Command& command, const std::vector<std::string>& words) {
  const SortedWords sorted = sort_words(command, words);
  if (sorted.protocol.empty() || std::ranges::count(words, "--help") > 0) return std::nullopt;
  const Reply reply = reply_to(command, sorted);
  print(reply.out);
  std::fputs(reply.err.c_str(), stderr);
  return reply.exit_code;
}

}  // namespace gallows::cli
