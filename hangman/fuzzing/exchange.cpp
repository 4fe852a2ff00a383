#include "hangman/fuzzing/exchange.hpp"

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

std::string request_text(const HarnessRequest& request) {
  const Rules& rules = request.rules;
  std::ostringstream text;
  text << request.only_measures << ' ' << rules.strokes << ' ' << rules.max_word << ' '
       << rules.max_guesses << ' ' << rules.max_rounds << '\n';
  write_list(text, request.literals.words);
  write_list(text, request.literals.numbers);
  for (const std::string& input : request.inputs) text << input;
  return text.str();
}

HarnessRequest request_from(const std::string& text) {
  HarnessRequest request;
  Rules& rules = request.rules;
  std::istringstream stream(text);
  stream >> request.only_measures >> rules.strokes >> rules.max_word >> rules.max_guesses >>
      rules.max_rounds;
  read_list(stream, request.literals.words);
  read_list(stream, request.literals.numbers);
  request.inputs =
      inputs_in(std::string_view(text).substr(static_cast<std::size_t>(stream.tellg()) + 1));
  return request;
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
