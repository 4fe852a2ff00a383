#include "checker/output/matcher.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace gallows {
namespace {

/// More than a message shows, so that it can tell when there was more.
constexpr std::size_t kept_bytes = 100;

std::size_t start_of_last_line(std::string_view text) {
  return text.rfind('\n', text.size() - 2) + 1;
}

}  // namespace

Matcher::Matcher(Stream output, Whitespace mode) : output_(std::move(output)), mode_(mode) {
  const bool bom = output_.skip_if(utf8_bom);
  if (bom) taken_ = utf8_bom;
  const bool blanks = take_gap().size > 0;
  if (mode_ == Whitespace::strict && (bom || blanks)) {
    wrong_spacing_ = mismatch({}, false);
  } else if (mode_ == Whitespace::trailing && blanks) {
    wrong_unless_last_ = mismatch({}, false);
  }
}

void Matcher::match(const Batch& batch, AnswerWriter& writer) {
  if (wrong_text_) return;
  const LineEnd line_end = likely_line_end();
  std::string_view answer = writer.text(line_end);
  const auto first_line = [&] {
    return answer.substr(0, answer.find('\n') + 1 - size_of(line_end));
  };
  // A difference before the first line is found before that line is known.
  for (auto* early : {&wrong_spacing_, &wrong_unless_last_}) {
    if (!*early || (*early)->round) continue;
    (*early)->round = to_round(batch[0]);
    (*early)->difference.expected = first_line();
  }

  std::size_t line = 0;
  if (skip_to_last_line(answer)) {
    answer.remove_prefix(start_of_last_line(answer));
    line = 2 * batch.size - 1;
    line_ += line;
  }
  for (; !answer.empty() && !wrong_text_; ++line) {
    const std::string_view text = first_line();
    match_line({text, batch[line / 2]}, line % 2 == 0 ? 'Y' : 'R');
    answer.remove_prefix(text.size() + size_of(line_end));
  }
}

/// Which form of the answer is worth comparing byte for byte. The verdict does not depend on it.
LineEnd Matcher::likely_line_end() {
  if (mode_ == Whitespace::strict) return LineEnd::lf;
  constexpr std::size_t longest_heading = std::string_view("Round -2147483648\r").size();
  const std::string_view heading = output_.ahead(longest_heading).substr(0, longest_heading);
  return heading.find('\r') == std::string_view::npos ? LineEnd::lf : LineEnd::crlf;
}

/// Most outputs are the answer, byte for byte. If this one is, up to the start of the last line, it
/// moves on to there. That line is left to match_line, which also weighs the gap after it.
bool Matcher::skip_to_last_line(std::string_view answer) {
  const std::size_t last_line_at = start_of_last_line(answer);
  // Its first letter is compared too, which shows that no blanks stand before it.
  const std::string_view compared = answer.substr(0, last_line_at + 1);
  if (output_.ahead(compared.size()).substr(0, compared.size()) != compared) return false;
  output_.skip(last_line_at);
  return true;
}

void Matcher::finish() {
  if (wrong_text_ || output_.peek() == Reader::end) return;
  begin_line();
  wrong_text_ = mismatch({}, false);
}

void Matcher::take() {
  const int byte = output_.peek();
  if (taken_.size() < kept_bytes) taken_ += static_cast<char>(byte);
  if (byte == '\n') ++line_;
  output_.skip();
}

Matcher::Gap Matcher::take_gap() {
  Gap gap;
  // An output may be endless. Blanks past this many are left to be found as wrong text.
  for (; is_blank(output_.peek()) && gap.size < max_line_bytes; take()) {
    gap.last = output_.peek();
    gap.newlines += gap.last == '\n' ? 1 : 0;
    ++gap.size;
  }
  return gap;
}

void Matcher::begin_line() {
  if (!wrong_spacing_) wrong_spacing_ = std::move(wrong_unless_last_);
  taken_.clear();
  taken_line_ = line_;
}

void Matcher::match_line(const Line& line, char next_line_starts) {
  begin_line();
  bool space_expected = false;
  for (const char expected : line.text) {
    if (expected == ' ') {
      space_expected = true;
      continue;
    }
    const Gap gap = take_gap();
    if (output_.peek() != expected) {
      wrong_text_ = mismatch(line, false);
      // If the line ended early, the next one has nothing to do with it.
      wrong_text_->difference.got.resize(
          std::min(wrong_text_->difference.got.size(), wrong_text_->difference.got.find('\n')));
      return;
    }
    const bool exact = space_expected ? gap.size == 1 && gap.last == ' ' : gap.size == 0;
    const bool forgiven = mode_ == Whitespace::any && space_expected && gap.size > 0;
    if (!exact && !forgiven) note_spacing(line);
    space_expected = false;
    take();
  }
  match_line_end(line, next_line_starts);
}

void Matcher::match_line_end(const Line& line, char next_line_starts) {
  const Gap gap = take_gap();
  const bool last = output_.peek() == Reader::end;
  if (!last && gap.newlines == 0 && output_.peek() != next_line_starts) {
    // What runs on from a line, such as one digit too many, is that line's fault.
    wrong_text_ = mismatch(line, false);
    return;
  }
  if (!wrong_spacing_ && !may_end_line(gap, last)) wrong_spacing_ = mismatch(line, true);
}

bool Matcher::may_end_line(const Gap& gap, bool last) const {
  const bool one_line_end = gap.newlines == 1 && gap.last == '\n';
  switch (mode_) {
    case Whitespace::strict: return one_line_end && gap.size == 1;
    case Whitespace::trailing: return one_line_end || last;
    case Whitespace::any: break;
  }
  return gap.size > 0 || last;
}

void Matcher::note_spacing(const Line& line) {
  if (!wrong_spacing_) wrong_spacing_ = mismatch(line, false);
}

Mismatch Matcher::mismatch(const Line& line, bool with_line_end) {
  Mismatch found{{taken_line_, std::string(line.text), taken_}, std::nullopt};
  if (line.round) found.round = to_round(*line.round);
  if (with_line_end) found.difference.expected += '\n';
  if (!with_line_end || taken_.back() != '\n') {
    const std::string_view rest = output_.ahead(kept_bytes).substr(0, kept_bytes);
    found.difference.got += rest.substr(0, rest.find('\n'));
  }
  return found;
}

}  // namespace gallows
