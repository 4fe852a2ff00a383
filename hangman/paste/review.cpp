#include "hangman/paste/review.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/shrinker.hpp"
#include "hangman/diagnosis/fault_causes.hpp"
#include "hangman/diagnosis/transcript.hpp"
#include "hangman/paste/alignment.hpp"
#include "hangman/paste/ending.hpp"
#include "hangman/paste/likely_causes.hpp"
#include "hangman/paste/pasted_output.hpp"
#include "reference/answer.hpp"
#include "reference/faults/faulty_judge.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_listed = 300;
constexpr std::size_t most_bytes_shown = 300;
constexpr std::size_t most_lines_apart = 12;

Check checked(const Rounds& rounds, std::string_view output, int strokes) {
  return check(text_stream(input_text(rounds)), text_stream(output), std::nullopt, {strokes});
}

/// The first few lines with any text, or the last few.
std::string some_lines(std::string_view text, bool from_the_end) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = first_bytes(trim_end(take_line(text)), most_bytes_shown);
    if (!line.empty()) lines.push_back(line);
  }
  if (lines.size() > most_lines_apart) {
    if (from_the_end) std::ranges::reverse(lines);
    lines.resize(most_lines_apart);
    lines.back() = "…";
    if (from_the_end) std::ranges::reverse(lines);
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

class Reviewer {
 public:
  Reviewer(const Rounds& input, std::string_view output, int strokes)
      : input_(input),
        strokes_(strokes),
        paste_(read_paste(output, input)),
        aligned_(align(paste_.answers, input)) {}

  Review run(bool is_cut_short) && {
    if (is_cut_short) paste_.after.clear();
    find_ending();
    if (is_cut_short || end_.kind != RunEnd::Kind::untold || reached() < input_.size())
      drop_unfinished_round();
    find_lost_start();
    due_ = is_cut_short ? reached() : input_.size();
    found_.remarks = paste_.remarks;
    found_.before = some_lines(paste_.before, true);
    if (end_.kind == RunEnd::Kind::untold) found_.after = some_lines(paste_.after, false);
    list_wrong_rounds();
    if (!explain_no_answers()) rule(is_cut_short);
    if (found_.verdict != Verdict::unjudged) found_.example = example();
    return std::move(found_);
  }

 private:
  std::size_t reached() const { return aligned_.rounds.size(); }

  Rounds rounds_between(std::size_t first, std::size_t end) const {
    return {input_.begin() + static_cast<std::ptrdiff_t>(first),
            input_.begin() + static_cast<std::ptrdiff_t>(end)};
  }

  std::string expected_at(std::size_t index) const {
    return answer_text({input_[index]}, strokes_);
  }

  std::string round_text(std::size_t index) const {
    const Round& round = input_[index];
    return fmt::format("round {} of {} (number {}, word {}, guesses {})", index + 1, input_.size(),
                       round.number, quote(round.word), quote(round.guesses));
  }

  /// An IDE may show a trace among the last of the output, since the two come by different pipes.
  void find_ending() {
    end_ = run_end_in(paste_.after);
    const std::size_t trace = std::min(paste_.answers.rfind("Traceback (most"),
                                       paste_.answers.rfind("Exception in thread"));
    has_trace_among_answers_ = trace != std::string::npos;
    if (has_trace_among_answers_) end_ = run_end_in(paste_.answers.substr(trace) + paste_.after);
  }

  /// The run may have ended between a heading and its outcome, or in the middle of a line.
  void drop_unfinished_round() {
    if (reached() == 0 || !aligned_.surplus.empty()) return;
    const Answered last = aligned_.rounds.back();
    const std::string expected = expected_at(reached() - 1);
    const bool is_cut_off = !paste_.after.starts_with('\n') || paste_.after == "\n";
    const bool is_partial =
        is_cut_off && expected.starts_with(last.text) && last.text.size() + 1 < expected.size();
    if (last.outcome && !is_partial) return;
    paste_.answers.resize(paste_.answers.size() - last.text.size());
    aligned_ = align(paste_.answers, input_);
  }

  /// A program may skip one round, but more are likelier to have scrolled away.
  void find_lost_start() {
    while (first_ < reached() && aligned_.rounds[first_].text.empty()) ++first_;
    const auto is_skipped = [](const Answered& round) { return round.text.empty(); };
    const bool skips_others =
        static_cast<std::size_t>(std::ranges::count_if(aligned_.rounds, is_skipped)) > first_;
    if (first_ < 2 || paste_.has_start || skips_others) first_ = 0;
  }

  void list_wrong_rounds() {
    const auto note = [&](std::size_t index, const std::string& expected, std::string_view got) {
      if (++found_.wrong_in_all <= most_listed)
        found_.wrong.push_back({index, expected, std::string(first_bytes(got, most_bytes_shown))});
    };
    for (std::size_t i = first_; i < reached(); ++i) {
      std::string got(aligned_.rounds[i].text);
      if (i + 1 == reached() && !got.ends_with('\n')) got += '\n';
      if (got != expected_at(i)) note(i, expected_at(i), got);
    }
    // The rounds after the first that it does not answer were never reached.
    if (reached() < due_) note(reached(), expected_at(reached()), "");
    if (!aligned_.surplus.empty()) note(input_.size(), "", aligned_.surplus);
  }

  /// Returns whether that is all there is to say.
  bool explain_no_answers() {
    const auto refuse = [&](Cause cause) {
      found_ = {
          .verdict = Verdict::unjudged, .causes = {std::move(cause)}, .remarks = found_.remarks};
      return true;
    };
    if (end_.kind == RunEnd::Kind::not_compiled) return refuse(end_.cause);
    if (end_.kind != RunEnd::Kind::untold) return false;
    if (search(paste_.before + paste_.after,
               R"((?m)^(#include *<|import \w|def \w+\(|public class ))") &&
        reached() < input_.size())
      return refuse(
          {CauseKind::output, "This looks like a program's source, and not what it printed."});
    if (reached() == 0 && paste_.has_echo && trim_end(paste_.before + paste_.after).empty())
      return refuse({CauseKind::output,
                     "The output has nothing but the lines of the input. Either it is the input "
                     "itself, or the program printed nothing."});
    return false;
  }

  void rule(bool is_cut_short) {
    const Check answered = checked(rounds_between(first_, reached()), paste_.answers, strokes_);
    const bool stops_early = reached() < due_;
    found_.verdict = stops_early ? Verdict::wa : answered.verdict;
    found_.message = plural(reached() - first_, "round");
    if (!found_.wrong.empty()) {
      const std::size_t first = found_.wrong.front().index;
      found_.message = first < input_.size() ? round_text(first) : "the text after the last round";
    }
    if (end_.kind == RunEnd::Kind::untold && first_ == 0 &&
        (stops_early || answered.verdict != Verdict::ac))
      found_.causes = likely_causes(rounds_between(0, due_), paste_.answers, strokes_);
    if (found_.causes.empty()) {
      if (answered.verdict != Verdict::ac) found_.causes = causes_in_answers();
      explain_ending(stops_early && !has_kind(found_.causes, CauseKind::reading));
    }
    if (end_.is_a_crash()) found_.verdict = Verdict::re;
    if (first_ > 0) {
      found_.causes.push_back(
          {CauseKind::output,
           fmt::format("The first {} are missing, as when a console keeps only its last lines. "
                       "Send the output to a file, with > output.txt.",
                       plural(first_, "round"))});
      if (found_.verdict == Verdict::ac) found_.verdict = Verdict::unjudged;
    }
    if (found_.verdict != Verdict::ac) return;
    found_.verdict = Verdict::wa;
    found_.is_every_round_right = !is_cut_short;
  }

  void explain_ending(bool stops_early) {
    if (end_.kind == RunEnd::Kind::untold && !stops_early) return;
    std::string where =
        "That is after the last round's answer, or in a later run that answers none.";
    if (stops_early)
      where = fmt::format("The output stops at {}, the first that has no answer.",
                          round_text(reached()));
    if (stops_early && !paste_.has_echo && end_.kind != RunEnd::Kind::thrown)
      where +=
          " If the output went to a file or an IDE, later answers may have been lost in a buffer.";
    Cause cause = end_.cause;
    cause.message += (cause.message.empty() || where.empty() ? "" : " ") + where;
    if (end_.kind == RunEnd::Kind::untold) cause.kind = CauseKind::output;
    found_.causes.insert(found_.causes.begin(), cause);
  }

  /// The first round whose heading has another number, if the rounds do not come out even either.
  std::optional<std::size_t> first_out_of_step() const {
    if (reached() == due_ && aligned_.surplus.empty()) return std::nullopt;
    for (std::size_t i = first_; i < reached(); ++i) {
      const std::string& number = aligned_.rounds[i].number;
      if (!number.empty() && number != std::to_string(input_[i].number)) return i;
    }
    return std::nullopt;
  }

  /// Slips in the text of the rounds before `end`, and then what is wrong with their outcomes.
  Causes causes_before(std::size_t end) const {
    const Rounds rounds = rounds_between(first_, end);
    std::vector<std::optional<Outcome>> outcomes;
    std::vector<bool> skipped;
    std::string printed;
    std::string mended;
    for (std::size_t i = first_; i < end; ++i) {
      const auto& [text, outcome, number] = aligned_.rounds[i];
      outcomes.push_back(outcome);
      skipped.push_back(text.empty());
      printed += text;
      mended +=
          outcome ? fmt::format("Round {}\n{}\n", input_[i].number, sentence(*outcome)) : "?\n";
    }
    Causes causes = has_trace_among_answers_
                        ? Causes()
                        : slips_in(printed, rounds, strokes_, SourceLines(Code{}));
    if (const auto count = static_cast<std::size_t>(std::ranges::count(skipped, true))) {
      const auto first =
          static_cast<std::size_t>(std::ranges::find(skipped, true) - skipped.begin());
      causes.push_back(
          {CauseKind::output,
           fmt::format("It leaves out {}, first {}.{}", plural(count, "round"),
                       round_text(first_ + first), pattern_of(rounds, skipped, strokes_))});
    }
    const Causes likely = likely_causes(rounds, mended, strokes_);
    causes.insert(causes.end(), likely.begin(), likely.end());
    if (const auto pattern =
            likely.empty() ? pattern_of_wrong_outcomes(rounds, outcomes, strokes_) : std::nullopt)
      causes.push_back(*pattern);
    return causes;
  }

  /// What is wrong with the rounds that it answers.
  Causes causes_in_answers() const {
    Causes causes = likely_causes(rounds_between(first_, reached()), paste_.answers, strokes_);
    if (!causes.empty()) return causes;
    const std::optional<std::size_t> astray = first_out_of_step();
    causes = causes_before(astray.value_or(reached()));
    if (astray) {
      causes.push_back(
          {CauseKind::reading, fmt::format("It loses its place in the input at {}, or in the round "
                                           "before: it prints the number {} there.",
                                           round_text(*astray), aligned_.rounds[*astray].number)});
    } else if (!aligned_.surplus.empty()) {
      causes.push_back({CauseKind::output,
                        fmt::format("It answers more rounds than there are, and goes on with {}.",
                                    quote(aligned_.surplus, 60))});
    }
    return causes;
  }

  /// The round at which it stops; or else the smallest with a wrong outcome, or with any wrong
  /// line.
  const WrongRound* most_telling_round() const {
    const auto rank = [&](const WrongRound& wrong) {
      if (wrong.index == input_.size()) return std::pair(3, std::size_t{0});
      if (wrong.index == reached()) return std::pair(0, std::size_t{0});
      const Round& round = input_[wrong.index];
      const bool has_right_outcome =
          aligned_.rounds[wrong.index].outcome == right_outcomes({round}, strokes_).front();
      return std::pair(has_right_outcome ? 2 : 1, round.word.size() + round.guesses.size());
    };
    const auto best = std::ranges::min_element(found_.wrong, {}, rank);
    return best == found_.wrong.end() || best->index == input_.size() ? nullptr : &*best;
  }

  /// With faults to go by, it can be shrunk further than any round that was played.
  std::optional<Example> example() const {
    const WrongRound* const seen = most_telling_round();
    if (seen == nullptr) return std::nullopt;
    const Faults faults = faults_in(found_.causes);
    const Behaviour behaviour = behaviour_with(faults);
    const auto shows_them = [&](const Rounds& rounds) {
      return faulty_output(behaviour, strokes_, rounds) != answer_text(rounds, strokes_);
    };
    // What goes wrong in a round may have begun in those before it.
    constexpr std::size_t most_rounds = 20;
    constexpr std::size_t budget = 2000;
    const std::size_t end = seen->index + 1;
    const Rounds lead_up = rounds_between(end - std::min(most_rounds, end), end);
    if (faults.size() != found_.causes.size() || !shows_them(lead_up))
      return Example{
          {input_[seen->index]}, seen->expected, seen->got, seen->index, seen->index == reached()};
    const Rounds rounds = shrink(lead_up, shows_them, budget).rounds;
    return Example{rounds, answer_text(rounds, strokes_),
                   faulty_output(behaviour, strokes_, rounds), std::nullopt};
  }

  const Rounds& input_;
  int strokes_;
  Paste paste_;
  Alignment aligned_;
  RunEnd end_;
  bool has_trace_among_answers_ = false;
  /// The rounds that the output should have: from the first that has not scrolled away.
  std::size_t first_ = 0;
  std::size_t due_ = 0;
  Review found_;
};

}  // namespace

Review review(const Rounds& input, std::string output, int strokes, bool is_cut_short) {
  const bool was_utf16 = output.starts_with("\xFF\xFE");
  output = utf8_by_bom(std::move(output));
  const Check as_it_is = checked(input, output, strokes);
  Review found{.message = as_it_is.message};
  if (as_it_is.verdict != Verdict::ac) found = Reviewer(input, output, strokes).run(is_cut_short);
  // The judge's own line is the more exact, unless it is about what was set apart.
  if (found.verdict != Verdict::re && found.remarks.empty() && found.before.empty() &&
      !found.wrong.empty())
    found.message = as_it_is.message;
  if (was_utf16)
    found.remarks.emplace_back(
        "The output is UTF-16, as Windows PowerShell's > saves it, whatever the program prints. It "
        "was read as that.");
  return found;
}

}  // namespace gallows
