#include "cli/config.hpp"

#include <fmt/format.h>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <algorithm>
#include <sstream>

#include "cli/help.hpp"
#include "cli/options.hpp"
#include "support/input_file.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

namespace po = boost::program_options;

/// What may stand above the first section.
constexpr std::array top_names{"strokes",        "max-word",     "max-guesses",  "max-rounds",
                               "time-limit",     "memory-limit", "output-limit", "seed",
                               "points",         "task",         "reference",    "generator",
                               "generator-args", "validator",    "checker",      "float-tolerance"};

/// These decide how the command line itself is read.
bool must_be_typed(const std::string& name) { return name == "config" || name == "protocol"; }

std::string text_of(const std::string& path) {
  const std::optional<std::string> bytes = read_at_most(open_input(path), 1 << 20);
  if (!bytes) throw Error("it is longer than 1 MiB");
  if (bytes->find('\0') != std::string::npos)
    throw Error("it is UTF-16, or not text; save it as UTF-8");
  std::string text(after_utf8_bom(*bytes));
  std::ranges::replace(text, '\r', '\n');
  text = replace_matches(text, R"((?m)^[ \t]*[#;].*)", "");
  // Boost cuts a value short at any #, and keeps what follows a ; as part of it.
  for (const char* doubtful :
       {R"([^ \t\n#]#|#\S)", R"(=[ \t]*("[^"\n]*|'[^'\n]*)#)", R"([ \t];)"}) {
    const auto line = search(text, fmt::format("(?m)^[^#\n]*(?:{}).*", doubtful));
    if (!line) continue;
    throw Error("it is not clear where the value ends in " + quote((*line)[0]) +
                "; start a comment with ` # `, and give a value with # or ; on the command line");
  }
  return text;
}

std::string unquoted(const std::string& value) {
  const auto inside = search(value, R"re(^"(.*)"$|^'(.*)'$)re");
  return inside ? (*inside)[1] + (*inside)[2] : value;
}

const Command& command_of_section(const std::string& section) {
  const auto command = std::ranges::find(commands(), section, &Command::name);
  if (command != commands().end() && command->option_named("config") != nullptr) return *command;
  throw Error("[" + section + "] is not a command that reads it" +
              suggestion(section, names_in(commands())));
}

void check_top_name(const std::string& name) {
  if (std::ranges::count(top_names, name) > 0) return;
  for (const Command& command : commands()) {
    if (command.option_named(name) != nullptr && !must_be_typed(name))
      throw Error(name + " belongs in the section of a command, such as [" + command.name + "]");
  }
  throw Error("unknown name " + quote(name) +
              suggestion(name, {top_names.begin(), top_names.end()}));
}

const Option& option_in(const Command& command, const std::string& name) {
  const Option* const option = command.option_named(name);
  if (must_be_typed(name)) throw Error("--" + name + " can only be typed");
  if (option != nullptr) return *option;
  throw Error("[" + command.name + "] has no option " + quote(name) +
              suggestion(name, names_in(command.options)));
}

bool is_on(const std::string& name, const std::string& value) {
  if (search(value, "(?i)^(true|yes|on|1)$")) return true;
  if (search(value, "(?i)^(false|no|off|0)$")) return false;
  throw Error(name + " takes true or false, not " + quote(value));
}

/// By the whole name of a line, such as `package.format`.
OptionValues lines_in(const std::string& path) {
  std::istringstream text(text_of(path));
  OptionValues lines;
  for (const po::option& line : po::parse_config_file(text, {}, true).options) {
    const std::string value = unquoted(line.value.front());
    if (value.empty()) throw Error(line.string_key + " has no value");
    lines[lower_case(line.string_key)].push_back(value);
  }
  return lines;
}

OptionValues values_for(const Command& command, const OptionValues& lines) {
  OptionValues top;
  OptionValues own;
  for (const auto& [key, values] : lines) {
    const std::size_t dot = key.find('.');
    if (dot == std::string::npos) {
      check_top_name(key);
      if (values.size() > 1) throw Error(key + " is given more than once");
      if (command.option_named(key) != nullptr) top[key] = values;
      continue;
    }
    const Command& owner = command_of_section(key.substr(0, dot));
    const Option& option = option_in(owner, key.substr(dot + 1));
    if (values.size() > 1 && !option.repeatable) throw Error(key + " is given more than once");
    const bool is_off = option.value.empty() && !is_on(key, values.front());
    if (owner.name == command.name) own[option.name] = is_off ? std::vector<std::string>() : values;
  }
  own.merge(top);
  return own;
}

}  // namespace

OptionValues read_config(const std::string& path, const Command& command) {
  try {
    return values_for(command, lines_in(path));
  } catch (const po::invalid_config_file_syntax& error) {
    throw Error(fmt::format("cannot use the config file {}: {} is not a `name = value` line", path,
                            quote(error.tokens())));
  } catch (const std::exception& error) {
    throw Error(fmt::format("cannot use the config file {}: {}", path, error.what()));
  }
}

}  // namespace gallows::cli
