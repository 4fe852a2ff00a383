#include "checker/program/review.hpp"

#include <algorithm>

#include "checker/program/causes/transcript.hpp"
#include "checker/program/explain_output.hpp"
#include "checker/program/pasted_output.hpp"
#include "generator/shrinker.hpp"
#include "reference/answer.hpp"
#include "reference/faults/faulty_judge.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_listed = 300;
constexpr std::size_t most_bytes_shown = 300;

/// Deals the lines of an output out to the rounds. Each takes a heading, a verdict and any stray
/// lines, so one that is missing or doubled does not make all that follow it wrong.
class Dealer {
 public:
  explicit Dealer(std::string_view output) : rest_(output) {}

  std::string_view take(std::string_view expected, const Round& round, const Round* next) {
    const std::string_view all = rest_;
    if (rest_.starts_with(expected) && rest_.substr(expected.size()).starts_with("Round ")) {
      rest_.remove_prefix(expected.size());
      numbers_were_right_ = true;
      return expected;
    }
    bool has_heading = false;
    bool has_verdict = false;
    while (!rest_.empty()) {
      const std::string_view line = rest_.substr(0, rest_.find('\n'));
      const std::optional<HeadingText> heading = heading_in(line);
      const bool is_verdict = verdict_in(line).has_value();
      const bool is_next_heading =
          heading && (has_heading || has_verdict || skips_to(*heading, round, next));
      if (is_next_heading || (is_verdict && has_verdict && !has_heading)) break;
      has_heading = has_heading || heading;
      has_verdict = has_verdict || is_verdict;
      take_line(rest_);
    }
    return all.substr(0, all.size() - rest_.size());
  }

  std::string_view rest() const { return rest_; }

 private:
  /// A program that counts its rounds wrongly is out by one from the start, and has skipped
  /// nothing.
  bool skips_to(const HeadingText& heading, const Round& round, const Round* next) {
    const bool skips = numbers_were_right_ && next != nullptr && next->number != round.number &&
                       heading.number == std::to_string(next->number);
    numbers_were_right_ = heading.number == std::to_string(round.number);
    return skips;
  }

  std::string_view rest_;
  bool numbers_were_right_ = false;
};

std::size_t letters_in(const Round& round) { return round.word.size() + round.guesses.size(); }

void list_wrong_rounds(const Rounds& input, std::string_view answers, std::string_view output,
                       Review& found) {
  const auto note = [&](std::size_t index, std::string_view expected, std::string_view got) {
    if (++found.wrong_in_all > most_listed) return;
    found.wrong.push_back(
        {index, std::string(expected), std::string(first_bytes(got, most_bytes_shown))});
  };
  Dealer dealer(output);
  for (std::size_t i = 0; i < input.size(); ++i) {
    const std::string_view expected = answers.substr(0, answers.find(".\n") + 2);
    answers.remove_prefix(expected.size());
    const std::string_view got =
        dealer.take(expected, input[i], i + 1 < input.size() ? &input[i + 1] : nullptr);
    if (got != expected) note(i, expected, got);
  }
  if (!dealer.rest().empty()) note(input.size(), "", dealer.rest());
}

/// With faults to go by, it can be shrunk further than any round that was played.
std::optional<Example> example_for(const Rounds& input, const Review& found, int strokes) {
  const WrongRound* smallest = nullptr;
  for (const WrongRound& wrong : found.wrong) {
    if (wrong.index == input.size()) continue;
    if (smallest == nullptr || letters_in(input[wrong.index]) < letters_in(input[smallest->index]))
      smallest = &wrong;
  }
  if (smallest == nullptr) return std::nullopt;

  const Faults faults = faults_in(found.causes);
  const Behaviour behaviour = behaviour_with(faults);
  const auto shows_them = [&](const Rounds& rounds) {
    return faulty_output(behaviour, strokes, rounds) != answer_text(rounds, strokes);
  };
  // What goes wrong in a round may have begun in those before it.
  constexpr std::size_t most_rounds = 20;
  constexpr std::size_t budget = 2000;
  const auto last = input.begin() + static_cast<std::ptrdiff_t>(smallest->index) + 1;
  const Rounds lead_up(
      last - static_cast<std::ptrdiff_t>(std::min(most_rounds, smallest->index + 1)), last);
  if (faults.size() != found.causes.size() || !shows_them(lead_up))
    return Example{{input[smallest->index]}, smallest->expected, smallest->got, smallest->index};
  const Rounds rounds = shrink(lead_up, shows_them, budget).rounds;
  return Example{rounds, answer_text(rounds, strokes), faulty_output(behaviour, strokes, rounds),
                 std::nullopt};
}

}  // namespace

Review review(const Rounds& input, std::string output, int strokes) {
  const bool was_utf16 = output.starts_with("\xFF\xFE");
  TidiedOutput tidy = tidied(without_bom(std::move(output)), input);
  if (was_utf16)
    tidy.remarks.emplace_back(
        "The output is UTF-16, as Windows PowerShell's > saves it. It was read as that.");
  const Blob input_bytes = input_text(input);
  Review found{check(input_bytes.open(), text_source(tidy.text), std::nullopt, {strokes}),
               std::move(tidy.remarks)};
  if (tidy.obstacle)
    return {{Ruling::unjudged, {}, "", {}}, found.remarks, {{CauseKind::output, *tidy.obstacle}}};
  if (tidy.crash) {
    found.check.ruling = Ruling::re;
    found.causes = {{CauseKind::exception, *tidy.crash}};
  }
  if (tidy.crash || found.check.ruling == Ruling::ac) return found;
  found.causes = explain_output(input_bytes, tidy.text, found.check, strokes);
  const std::string lines = without_trailing_blanks(tidy.text);
  const std::string answer = answer_text(input, strokes);
  list_wrong_rounds(input, answer, lines, found);
  if (lines.find(answer) != std::string::npos) {
    found.remarks.emplace_back(
        "Every round is right, but there is more text before or after them. If that is the "
        "console's and not the program's, paste the output without it.");
    return found;
  }
  found.example = example_for(input, found, strokes);
  return found;
}

}  // namespace gallows
