// Run by the build: writes the man page and the bash completion from the table of commands.
#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <exception>

#include "cli/console.hpp"
#include "cli/help.hpp"
#include "cli/options.hpp"
#include "support/output_file.hpp"
#include "support/version.hpp"

namespace gallows::cli {
namespace {

/// One line of roff text.
std::string roff(std::string_view text) {
  return "\\&" + boost::replace_all_copy(std::string(text), "-", "\\-");
}

std::string man_page() {
  std::string page = fmt::format(
      ".TH GALLOWS 1 \"\" \"Gallows {}\"\n.nh\n.ad l\n.SH NAME\ngallows \\- {}\n"
      ".SH SYNOPSIS\n.B gallows\nCOMMAND [OPTION]...\n.SH COMMANDS\n",
      version, tagline);
  for (const Command& command : commands()) {
    page += fmt::format(".SS gallows {} [OPTION]... {}\n{}\n", command.name, command.operands,
                        roff(command.description));
    for (const auto& [heading, options] : option_sections(command)) {
      page += fmt::format(".PP\n.I {}\n", roff(heading));
      for (const Option* option : options)
        page +=
            fmt::format(".TP\n.B {}\n{}\n", roff(signature(*option)), roff(explanation(*option)));
    }
    page += fmt::format(".PP\nExample:\n.B {}\n", roff(command.example));
  }
  return page + fmt::format(
                    ".SH EXIT STATUS\n{}.\n.SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n"
                    ".TP\n.B GALLOWS_SEED\nA secret seed, of which reports show only the hash.\n",
                    exit_codes);
}

std::string bash_completion() {
  std::string cases;
  for (const Command& command : commands()) {
    std::string flags = "--help";
    for (const Option& option : command.options) {
      flags += " --" + option.name;
      if (option.choices.empty()) continue;
      cases += fmt::format("    {},--{},*) words='{}' ;;\n", command.name, option.name,
                           fmt::join(option.choices, " "));
    }
    cases += fmt::format("    {},*,-*) words='{}' ;;\n", command.name, flags);
  }
  return fmt::format(
      "# shellcheck shell=bash\n"
      "# Where nothing here matches, bash offers file names.\n"
      "_gallows() {{\n  local words=\n  case ${{COMP_WORDS[1]}},$3,$2 in\n{}  esac\n"
      "  ((COMP_CWORD > 1)) || words='{} --help --version'\n"
      "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}}\n"
      "complete -o default -F _gallows gallows\n",
      cases, fmt::join(names_in(commands()), " "));
}

}  // namespace
}  // namespace gallows::cli

int main() try {
  gallows::write_file("gallows.1", gallows::cli::man_page());
  gallows::write_file("gallows.bash", gallows::cli::bash_completion());
} catch (const std::exception& error) {
  gallows::cli::print_error(error.what());
  return 1;
}
