#include <algorithm>
#include <optional>
#include <set>

#include "hangman/paste/pasted_output.hpp"
#include "reference/batch.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

constexpr std::string_view heading_start = "Round ";

/// How long the heading or the outcome is that the text starts with, spelt just as in the answer.
std::size_t answer_size(std::string_view text) {
  for (const Outcome outcome : all_outcomes) {
    if (text.starts_with(sentence(outcome))) return sentence(outcome).size();
  }
  if (!text.starts_with(heading_start)) return 0;
  const std::size_t size =
      std::min(text.size(), text.find_first_not_of("-0123456789", heading_start.size()));
  return size > heading_start.size() ? size : 0;
}

bool is_in_a_word(char byte) { return is_letter(byte) || is_digit(byte); }

/// Goes through the output and the input side by side. The echo comes in the input's order, a line
/// at a time on Windows, and in pieces that fall anywhere on a terminal.
class EchoFilter {
 public:
  EchoFilter(std::string_view output, const Rounds& input)
      : rest_(output), input_(&input), typed_(input_text(input)) {}

  Unechoed run() && {
    bool may_be_echo = true;
    while (!rest_.empty()) {
      if (answer_size(rest_) > 0) {
        keep_answer();
        may_be_echo = true;
      } else if (!may_be_echo || !drop_echo()) {
        may_be_echo = !is_in_a_word(rest_.front());
        keep(1);
      }
    }
    return std::move(result_);
  }

 private:
  void keep(std::size_t size) {
    result_.text += rest_.substr(0, size);
    rest_.remove_prefix(size);
  }

  void keep_answer() {
    std::size_t size = answer_size(rest_);
    if (rest_.starts_with(heading_start) && headings_ < input_->size()) {
      // Digits of the echo may follow those of the round's number.
      const std::string heading =
          std::string(heading_start) + std::to_string((*input_)[headings_++].number);
      if (result_.lines > 0 && rest_.starts_with(heading) &&
          piece_size(rest_.substr(heading.size()), next_) > 0)
        size = heading.size();
    }
    keep(rest_.substr(size).starts_with('\n') ? size + 1 : size);
  }

  /// How much of the text is the input from this place on: whole lines, or all up to an answer.
  std::size_t piece_size(std::string_view text, std::size_t place) const {
    const std::string_view typed = std::string_view(typed_).substr(place);
    std::size_t size = 0;
    while (size < std::min(text.size(), typed.size()) && to_lower(text[size]) == typed[size] &&
           answer_size(text.substr(size)) == 0)
      ++size;
    // The last line has no end until Enter is pressed.
    if (size == text.size() || size + 1 >= typed.size() || answer_size(text.substr(size)) > 0)
      return size;
    return text.substr(0, size).rfind('\n') + 1;
  }

  /// The place in the input of the round whose number and word come next, if that is the first
  /// round or a later one than expected. A console may have lost lines, or the program run again.
  std::optional<std::size_t> place_of_round() {
    if (!is_digit(rest_.front())) return std::nullopt;
    const std::size_t digits = rest_.find_first_not_of("0123456789");
    if (digits == std::string_view::npos || rest_[digits] != '\n') return std::nullopt;
    std::string_view lines = rest_.substr(digits + 1);
    std::string_view line = take_line(lines);
    if (answer_size(line) == line.size()) line = take_line(lines);
    const auto word = std::find_if_not(line.rbegin(), line.rend(), is_letter).base();
    const std::string key =
        std::string(rest_.substr(0, digits + 1)) + lower_case({word, line.end()}) + '\n';
    if (std::string_view(typed_).substr(next_).starts_with(key)) return std::nullopt;
    if (typed_.starts_with(key)) return 0;
    if (places_.empty()) index_rounds();
    const auto later = places_.lower_bound({key, next_});
    return later != places_.end() && later->first == key ? std::optional(later->second)
                                                         : std::nullopt;
  }

  void index_rounds() {
    for (std::string_view rest = typed_; !rest.empty(); take_line(rest)) {
      const std::size_t place = typed_.size() - rest.size();
      take_line(rest);
      take_line(rest);
      places_.emplace(std::string_view(typed_).substr(place, typed_.size() - rest.size() - place),
                      place);
    }
  }

  bool drop_echo() {
    std::size_t place = place_of_round().value_or(next_);
    // The line end after an answer was taken for the program's, and may have been the echo's.
    if (place < typed_.size() && typed_[place] == '\n' && rest_.front() != '\n') ++place;
    const std::string_view piece = rest_.substr(0, piece_size(rest_, place));
    if (piece.empty()) return false;
    if (place == 0) {
      result_.last_start = result_.text.size();
      headings_ = 0;
    }
    next_ = place + piece.size();
    rest_.remove_prefix(piece.size());
    result_.lines += static_cast<std::size_t>(std::ranges::count(piece, '\n'));
    result_.was_tangled =
        result_.was_tangled || (!piece.ends_with('\n') && next_ + 1 < typed_.size());
    return true;
  }

  std::string_view rest_;
  const Rounds* input_;
  std::string typed_;
  /// The place in it that the echo has reached, and the headings that have been seen meanwhile.
  std::size_t next_ = 0;
  std::size_t headings_ = 0;
  /// The first two lines of each round, and their place.
  std::set<std::pair<std::string_view, std::size_t>> places_;
  Unechoed result_;
};

}  // namespace

Unechoed without_echo(std::string_view output, const Rounds& input) {
  // One line may be the same as the input's by chance.
  Unechoed result = EchoFilter(output, input).run();
  return result.lines >= 2 ? result : Unechoed{std::string(output)};
}

}  // namespace gallows
