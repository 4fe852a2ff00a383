#include "reference/faults/printer.hpp"

#include <array>
#include <cstdio>

namespace gallows {
namespace {

/// As a variable of that type is printed.
std::string printed_as(NumberType type, std::int32_t number) {
  switch (type) {
    case NumberType::int16: return std::to_string(static_cast<std::int16_t>(number));
    case NumberType::float32:
      return std::to_string(static_cast<std::int64_t>(static_cast<float>(number)));
    case NumberType::float64: {
      std::array<char, 16> text{};
      std::snprintf(text.data(), text.size(), "%g", static_cast<double>(number));
      return text.data();
    }
    case NumberType::int32: break;
  }
  return std::to_string(number);
}

}  // namespace

void FaultyPrinter::print(std::int32_t number, Outcome outcome, std::string& out) {
  stopped_ = stopped_ || stops_at(number);
  const bool skipped = printing_.skips_repeated_number && number == last_number_;
  last_number_ = number;
  if (stopped_ || skipped) return;

  out += held_back_;
  held_back_.clear();
  std::string& text = printing_.drops_last_round ? held_back_ : out;
  if (rounds_ > 0) text += printing_.between_rounds;
  print_heading(number_text(number), text);
  print_outcome(outcome, text);
  if (printing_.chickens_out_as_well && outcome != Outcome::chicken) {
    print_outcome(Outcome::chicken, text);
  }
  ++rounds_;
}

void FaultyPrinter::finish(std::string& out, Outcome outcome) const {
  if (stopped_ || !printing_.answers_terminator) return;
  print_heading("-1", out);
  print_outcome(outcome, out);
}

bool FaultyPrinter::stops_at(std::int32_t number) const {
  const bool falls = rounds_ > 0 && number < last_number_;
  const bool looks_like_the_end =
      printing_.number_type == NumberType::int16 && static_cast<std::int16_t>(number) == -1;
  return rounds_ == printing_.most_rounds || (printing_.stops_when_number_falls && falls) ||
         looks_like_the_end;
}

std::string FaultyPrinter::number_text(std::int32_t number) const {
  if (printing_.counts_from) return std::to_string(*printing_.counts_from + rounds_);
  return printed_as(printing_.number_type, number).substr(0, printing_.number_digits);
}

void FaultyPrinter::print_heading(const std::string& number, std::string& out) const {
  if (!printing_.has_heading) return;
  out += printing_.heading;
  out += printing_.before_number;
  out += number;
  out += printing_.after_number;
  out += printing_.after_heading;
}

void FaultyPrinter::print_outcome(Outcome outcome, std::string& out) const {
  std::string_view words = printing_.chicken;
  if (outcome == Outcome::win) words = printing_.win;
  if (outcome == Outcome::lose) words = printing_.lose;
  if (words.empty()) return;
  out += printing_.you;
  out += ' ';
  out += words;
  out += printing_.full_stop;
  out += '\n';
}

}  // namespace gallows
