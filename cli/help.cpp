#include "cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace gallows::cli {
namespace {

std::string wrapped(const std::string& text, std::size_t indent) {
  constexpr std::size_t width = 80;
  return fmt::format("{}\n",
                     fmt::join(wrap(text, width - indent), '\n' + std::string(indent, ' ')));
}

}  // namespace

std::string signature(const Option& option) {
  return (option.letter != 0 ? fmt::format("-{}, ", option.letter) : "") + "--" + option.name +
         (option.value.empty() ? "" : " " + option.value);
}

std::string explanation(const Option& option) {
  std::string text = option.help;
  if (!option.choices.empty()) text += fmt::format(": {}", fmt::join(option.choices, ", "));
  if (!option.fallback.empty() && option.fallback != "-") {
    text += " (default: " + option.fallback + ")";
  }
  return text;
}

std::string tool_help() {
  std::string text =
      wrapped(fmt::format("gallows: {}.", tagline), 0) +
      "\nUsage: gallows COMMAND [OPTION]...\n       gallows --version\n\nCommands:\n";
  for (const Command& command : commands()) {
    text += fmt::format("  {:<10}{}", command.name, wrapped(command.summary, 12));
  }
  return text + fmt::format(
                    "\nExit status: {}.\n`gallows COMMAND --help` describes a command.\n\n"
                    "Example:\n  gallows gen --rounds 3 | gallows judge --explain\n",
                    exit_codes);
}

std::string command_help(const Command& command) {
  std::string text = fmt::format("Usage: gallows {} [OPTION]...{}{}\n\n{}\nOptions:\n",
                                 command.name, command.operands.empty() ? "" : " ",
                                 command.operands, wrapped(command.description, 0));
  for (const Option& option : command.options) {
    std::string start = fmt::format("  {:<20}", signature(option));
    if (!start.ends_with(' ')) start += fmt::format("\n{:22}", "");
    text += start + wrapped(explanation(option), 22);
  }
  return text +
         fmt::format("  {:<20}show this help\n\nExample:\n  {}\n", "-h, --help", command.example);
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
  const auto distance = [&](std::string_view word) -> std::size_t {
    const bool begins = typed.size() > 2 && (word.starts_with(typed) || typed.starts_with(word));
    return begins ? 1 : edit_distance(typed, word);
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest == known.end() || distance(*nearest) > 2) return "";
  return "; did you mean " + *nearest + "?";
}

}  // namespace gallows::cli
