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

std::vector<OptionSection> option_sections(const Command& command) {
  std::vector<OptionSection> sections{{"Common options", {}}};
  for (const std::string_view name : command.common)
    sections.front().options.push_back(command.option_named(name));
  OptionSection others{"Other options", {}};
  for (const Option& option : command.options) {
    if (std::ranges::count(command.common, option.name) > 0) continue;
    const auto known = std::ranges::find(sections, option.heading, &OptionSection::heading);
    if (option.heading.empty()) {
      others.options.push_back(&option);
    } else if (known == sections.end()) {
      sections.push_back({option.heading, {&option}});
    } else {
      known->options.push_back(&option);
    }
  }
  sections.push_back(others);
  return sections;
}

std::string tool_help() {
  std::string for_any;
  std::string for_hangman;
  for (const Command& command : commands()) {
    const bool is_general =
        command.option_named("task") != nullptr || command.option_named("strokes") == nullptr;
    (is_general ? for_any : for_hangman) +=
        fmt::format("  {:<11}{}", command.name, wrapped(command.summary, 13));
  }
  return fmt::format(
      "Gallows: {}.\n\nUsage: gallows COMMAND [OPTION]...\n       gallows --version\n\n"
      "For your own problem, or for the built-in Hangman Judge (UVa 489):\n{}\n"
      "For Hangman Judge alone:\n{}\n"
      "Exit status: {}.\n`gallows COMMAND --help` describes a command.\n\n"
      "Example:\n  gallows test mine.cpp --task contest/islands\n",
      tagline, for_any, for_hangman, exit_codes);
}

std::string command_help(const Command& command) {
  std::string text =
      fmt::format("Usage: gallows {} [OPTION]...{}{}\n\n{}\nExample:\n  {}\n", command.name,
                  command.operands.empty() ? "" : " ", command.operands,
                  wrapped(command.description, 0), command.example);
  for (const auto& [heading, options] : option_sections(command)) {
    text += fmt::format("\n{}:\n", heading);
    for (const Option* option : options) {
      std::string start = fmt::format("  {:<20}", signature(*option));
      if (!start.ends_with(' ')) start += fmt::format("\n{:22}", "");
      text += start + wrapped(explanation(*option), 22);
    }
  }
  return text + fmt::format("  {:<20}show this help\n", "-h, --help");
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
  const auto distance = [&](std::string_view word) -> std::size_t {
    const bool begins = typed.size() > 2 && (word.starts_with(typed) || typed.starts_with(word));
    return begins || std::ranges::is_permutation(typed, word) ? 1 : edit_distance(typed, word);
  };
  // Any two words of three letters are nearly alike.
  const std::size_t most_slips = typed.size() > 4 ? 2 : 1;
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest == known.end() || distance(*nearest) > most_slips) return "";
  return "; did you mean " + *nearest + "?";
}

}  // namespace gallows::cli
