#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <charconv>
#include <numeric>

#include "support/text.hpp"

namespace gallows::cli {
namespace {

namespace po = boost::program_options;

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
      diagonal = std::exchange(row[j + 1], std::min({replaced, row[j] + 1, row[j + 1] + 1}));
    }
  }
  return row.back();
}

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
Number parse_number(const std::string& option, const std::string& text, Number low, Number high) {
  Number value{};
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error == std::errc() && end == last && value >= low && value <= high) return value;
  throw UsageError(fmt::format("--{} takes a {}number from {} to {}, not {}", option,
                               std::is_integral_v<Number> ? "whole " : "", low, high, quote(text)));
}

void check_value(const Option& option, const po::option& word) {
  const std::string& value = word.value.front();
  // Boost takes a following flag for the value, which would hide that the value was left out.
  if (word.original_tokens.size() > 1 && value.starts_with("--")) {
    throw UsageError(fmt::format("--{} needs a value before {}", option.name, quote(value)));
  }
  if (option.choices.empty() || std::ranges::count(option.choices, value) > 0) return;
  throw UsageError(fmt::format("--{} takes {}, not {}{}", option.name,
                               fmt::join(option.choices, ", "), quote(value),
                               suggestion(value, option.choices)));
}

}  // namespace

Arguments::Arguments(const Command& command, const std::vector<std::string>& words)
    : command_(&command) {
  for (const po::option& word : parse(command.options, words)) {
    if (word.position_key >= 0) {
      operands_.push_back(word.value.front());
      continue;
    }
    std::vector<std::string>& values = given_[word.string_key];
    if (word.value.empty()) continue;
    const Option& option = find(word.string_key);
    if (!values.empty() && !option.repeatable) {
      throw UsageError("--" + option.name + " is given more than once");
    }
    check_value(option, word);
    values.push_back(word.value.front());
  }
  if (has("help")) return;
  if (operands_.size() > command.most_operands) {
    throw UsageError("unexpected argument " + quote(operands_[command.most_operands]));
  }
  if (operands_.size() < command.fewest_operands) {
    throw UsageError(command.name + " needs " + command.operands);
  }
}

const Option& Arguments::find(const std::string& option) const {
  const auto found = std::ranges::find(command_->options, option, &Option::name);
  if (found == command_->options.end()) throw std::logic_error("no option --" + option);
  return *found;
}

const std::string& Arguments::text(const std::string& option) const {
  return has(option) ? given_.at(option).front() : find(option).fallback;
}

std::vector<std::string> Arguments::all(const std::string& option) const {
  return has(option) ? given_.at(option) : std::vector<std::string>();
}

std::uint64_t Arguments::integer(const std::string& option, std::uint64_t low,
                                 std::uint64_t high) const {
  return parse_number(option, text(option), low, high);
}

double Arguments::real(const std::string& option, double low, double high) const {
  return parse_number(option, text(option), low, high);
}

std::size_t Arguments::choice_index(const std::string& option) const {
  const std::vector<std::string>& choices = find(option).choices;
  return static_cast<std::size_t>(std::ranges::find(choices, text(option)) - choices.begin());
}

void Arguments::forbid(const std::vector<std::string>& options, std::string_view when) const {
  for (const std::string& option : options) {
    if (has(option)) throw UsageError(fmt::format("--{} cannot be used {}", option, when));
  }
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
