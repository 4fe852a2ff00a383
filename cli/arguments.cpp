#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/trim.hpp>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <functional>
#include <sstream>

#include "cli/config.hpp"
#include "cli/console.hpp"
#include "cli/help.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> parse(const Options& options, const std::vector<std::string>& words) {
  po::options_description table;
  std::vector<std::string> flags;
  for (const Option& option : options) {
    const std::string names = option.letter != 0 ? option.name + ',' + option.letter : option.name;
    // Values stay strings here: Boost would wrap -1 round into an unsigned number.
    if (option.value.empty()) {
      table.add_options()(names.c_str(), "");
    } else {
      table.add_options()(names.c_str(), po::value<std::string>(), "");
    }
    flags.push_back("--" + option.name);
  }
  table.add_options()("help,h", "");
  try {
    const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    return po::command_line_parser(words).options(table).style(style).run().options;
  } catch (const po::unknown_option& error) {
    const std::string typed = error.get_option_name();
    throw UsageError("unknown option " + quote(typed) + suggestion(typed, flags));
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

template <class Number>
Number parse_number(const std::string& name, const std::string& text, Number low, Number high) {
  Number value{};
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error == std::errc() && end == last && value >= low && value <= high) return value;
  throw UsageError(fmt::format("{} takes a {}number from {} to {}, not {}", name,
                               std::is_integral_v<Number> ? "whole " : "", low, high, quote(text)));
}

}  // namespace

Arguments::Arguments(const Command& command, const std::vector<std::string>& words)
    : command_(&command) {
  for (const po::option& word : parse(command.options, words)) {
    if (word.position_key >= 0) {
      operands_.push_back(word.value.front());
      continue;
    }
    std::vector<std::string>& values = given_[word.string_key].values;
    if (word.value.empty()) continue;
    const Option& option = find(word.string_key);
    if (!values.empty() && !option.repeatable) {
      throw UsageError("--" + option.name + " is given more than once");
    }
    const std::string& value = word.value.front();
    // Boost takes a following flag for the value, which would hide that the value was left out.
    if (word.original_tokens.size() > 1 && value.starts_with("--"))
      throw UsageError(fmt::format("--{} needs a value before {}", option.name, quote(value)));
    check_choice(option, value);
    values.push_back(value);
  }
  if (has("help")) return;
  if (operands_.size() > command.most_operands) {
    throw UsageError("unexpected argument " + quote(operands_[command.most_operands]));
  }
  if (operands_.size() < command.fewest_operands) {
    throw UsageError(command.name + " needs " + command.operands);
  }
  take_secret_seed();
  if (has("config")) take_config();
}

void Arguments::take_secret_seed() {
  constexpr const char* variable = "GALLOWS_SEED";
  const po::options_description any;
  const auto as_seed = [&](const std::string& name) { return name == variable ? "seed" : ""; };
  const std::vector<po::option> found = po::parse_environment(any, as_seed).options;
  // No program that Gallows starts may see it.
  unsetenv(variable);
  if (found.empty() || has("seed") || command_->option_named("seed") == nullptr) return;
  if (found.front().value.front().empty()) {
    // That is what CI gives for a secret which does not exist.
    print_warning("GALLOWS_SEED is empty, and is not used");
    return;
  }
  given_["seed"] = {Origin::environment, found.front().value};
}

void Arguments::take_config() {
  for (const auto& [name, values] : read_config(text("config"), *command_)) {
    const Option& option = find(name);
    if (has(name) ||
        std::ranges::any_of(option.rivals, std::bind_front(&Arguments::is_typed, this)))
      continue;
    if (values.empty()) {
      turned_off_.insert(name);
      continue;
    }
    given_[name] = {Origin::config, values};
    for (const std::string& value : values) check_choice(option, value);
  }
}

void Arguments::check_choice(const Option& option, const std::string& value) const {
  if (option.choices.empty() || std::ranges::count(option.choices, value) > 0) return;
  throw UsageError(fmt::format("{} takes {}, not {}{}", name_of(option.name),
                               fmt::join(option.choices, ", "), quote(value),
                               suggestion(value, option.choices)));
}

bool Arguments::comes_from(const std::string& option, Origin origin) const {
  return has(option) && given_.at(option).origin == origin;
}

bool Arguments::is_secret(const std::string& option) const {
  return comes_from(option, Origin::environment);
}

std::string Arguments::name_of(const std::string& option) const {
  return comes_from(option, Origin::config) ? fmt::format("{} in {}", option, text("config"))
                                            : fmt::format("--{}", option);
}

const Option& Arguments::find(const std::string& option) const {
  const Option* const found = command_->option_named(option);
  if (found == nullptr) throw std::logic_error("no option --" + option);
  return *found;
}

const std::string& Arguments::text(const std::string& option) const {
  return has(option) ? given_.at(option).values.front() : find(option).fallback;
}

std::vector<std::string> Arguments::all(const std::string& option) const {
  return has(option) ? given_.at(option).values : std::vector<std::string>();
}

std::uint64_t Arguments::integer(const std::string& option, std::uint64_t low,
                                 std::uint64_t high) const {
  return parse_number(name_of(option), text(option), low, high);
}

std::vector<std::uint64_t> Arguments::integers(const std::string& option, std::uint64_t low,
                                               std::uint64_t high) const {
  std::vector<std::uint64_t> numbers;
  std::istringstream list(text(option) + ',');
  for (std::string item; std::getline(list, item, ',');)
    numbers.push_back(parse_number(name_of(option), boost::trim_copy(item), low, high));
  return numbers;
}

double Arguments::real(const std::string& option, double low, double high) const {
  return parse_number(name_of(option), text(option), low, high);
}

std::size_t Arguments::choice_index(const std::string& option) const {
  const std::vector<std::string>& choices = find(option).choices;
  return static_cast<std::size_t>(std::ranges::find(choices, text(option)) - choices.begin());
}

void Arguments::forbid(const std::vector<std::string>& options, std::string_view when) const {
  for (const std::string& option : options) {
    if (is_typed(option)) throw UsageError(fmt::format("--{} cannot be used {}", option, when));
  }
}

}  // namespace gallows::cli
