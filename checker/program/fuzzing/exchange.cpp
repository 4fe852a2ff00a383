#include "checker/program/fuzzing/exchange.hpp"

#include <sstream>

#include "reference/batch.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

template <class Item>
void write_list(std::ostream& text, const std::vector<Item>& items) {
  text << items.size();
  for (const Item& item : items) text << ' ' << item;
  text << '\n';
}

template <class Item>
void read_list(std::istream& text, std::vector<Item>& items) {
  std::size_t size = 0;
  text >> size;
  items.resize(size);
  for (Item& item : items) text >> item;
}

}  // namespace

std::string brief_text(const Brief& brief) {
  const Rules& rules = brief.rules;
  std::ostringstream text;
  text << brief.only_measures << ' ' << rules.strokes << ' ' << rules.max_word << ' '
       << rules.max_guesses << ' ' << rules.max_rounds << '\n';
  write_list(text, brief.literals.words);
  write_list(text, brief.literals.numbers);
  for (const std::string& input : brief.inputs) text << input;
  return text.str();
}

Brief brief_from(const std::string& text) {
  Brief brief;
  Rules& rules = brief.rules;
  std::istringstream stream(text);
  stream >> brief.only_measures >> rules.strokes >> rules.max_word >> rules.max_guesses >>
      rules.max_rounds;
  read_list(stream, brief.literals.words);
  read_list(stream, brief.literals.numbers);
  brief.inputs =
      inputs_in(std::string_view(text).substr(static_cast<std::size_t>(stream.tellg()) + 1));
  return brief;
}

std::vector<std::string> inputs_in(std::string_view text) {
  std::vector<std::string> inputs;
  for (std::string_view rest = text; !rest.empty();) {
    if (!take_line(rest).starts_with("-1")) continue;
    inputs.emplace_back(text.substr(0, text.size() - rest.size()));
    text = rest;
  }
  return inputs;
}

Rounds rounds_of(std::string_view input) {
  Rounds rounds;
  while (input.size() > terminator_line.size())
    rounds.push_back(to_round({take_line(input), take_line(input), take_line(input)}));
  return rounds;
}

}  // namespace gallows
