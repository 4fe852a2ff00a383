#include "reference/faults/printer.hpp"

#include <array>
#include <cstdio>
#include <utility>

namespace gallows {

void FaultyPrinter::print(std::int32_t number, Verdict verdict, std::string& out) {
  stopped_ = stopped_ || stops_at(number);
  const bool repeated = std::exchange(last_number_, number) == number;
  if (stopped_ || (repeated && has(Fault::skips_repeated_number))) return;
  ++rounds_;

  out += held_back_;
  held_back_.clear();
  std::string& text = has(Fault::drops_last_round) ? held_back_ : out;
  if (rounds_ > 1 && has(Fault::blank_line_between_rounds)) text += '\n';
  print_heading(number_text(number), text);
  if (has(Fault::win_and_lose_swapped) && verdict != Verdict::chicken) {
    verdict = verdict == Verdict::win ? Verdict::lose : Verdict::win;
  }
  print_verdict(verdict, text);
  if (has(Fault::chickens_out_as_well) && verdict != Verdict::chicken) {
    print_verdict(Verdict::chicken, text);
  }
}

void FaultyPrinter::finish(std::string& out, Verdict verdict) const {
  if (stopped_ || !has(Fault::answers_the_terminator)) return;
  print_heading("-1", out);
  print_verdict(verdict, out);
}

bool FaultyPrinter::stops_at(std::int32_t number) const {
  return has(Fault::prints_nothing) || (has(Fault::only_first_round) && rounds_ == 1) ||
         (has(Fault::stops_after_1000_rounds) && rounds_ == 1000) ||
         (has(Fault::stops_after_65535_rounds) && rounds_ == 65'535) ||
         (has(Fault::stops_when_number_falls) && rounds_ > 0 && number < last_number_) ||
         (has(Fault::number_is_16_bit) && static_cast<std::int16_t>(number) == -1);
}

std::string FaultyPrinter::number_text(std::int32_t number) const {
  if (has(Fault::numbers_rounds_itself)) return std::to_string(rounds_);
  if (has(Fault::numbers_rounds_from_zero)) return std::to_string(rounds_ - 1);
  if (has(Fault::number_is_16_bit)) return std::to_string(static_cast<std::int16_t>(number));
  if (has(Fault::number_is_float)) {
    return std::to_string(static_cast<std::int64_t>(static_cast<float>(number)));
  }
  if (has(Fault::number_printed_as_double)) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "%g", static_cast<double>(number));
    return text.data();
  }
  const std::string text = std::to_string(number);
  return has(Fault::number_cut_at_9_digits) ? text.substr(0, 9) : text;
}

void FaultyPrinter::print_heading(const std::string& number, std::string& out) const {
  if (has(Fault::no_round_line)) return;
  out += has(Fault::case_for_round) ? "Case" : "Round";
  if (!has(Fault::no_space_after_round)) out += ' ';
  out += number;
  if (has(Fault::colon_after_number)) out += ':';
  out += has(Fault::verdict_on_same_line) ? ' ' : '\n';
}

void FaultyPrinter::print_verdict(Verdict verdict, std::string& out) const {
  std::string_view text = sentence(verdict);
  if (verdict == Verdict::lose && has(Fault::loose_for_lose)) text = "You loose.";
  if (verdict == Verdict::chicken && has(Fault::chicken_for_chickened)) text = "You chicken out.";
  if (verdict == Verdict::chicken && has(Fault::silent_when_chicken)) return;
  if (has(Fault::no_full_stop)) text.remove_suffix(1);
  out += has(Fault::lower_case_you) ? 'y' : 'Y';
  out += text.substr(1);
  out += '\n';
}

}  // namespace gallows
