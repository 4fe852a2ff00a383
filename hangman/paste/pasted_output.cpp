#include "hangman/paste/pasted_output.hpp"

#include <algorithm>
#include <span>

#include "hangman/diagnosis/phrases.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

bool has_text(std::string_view text) { return !trim_end(text).empty(); }

std::string as_plain_lines(std::string_view output, Paste& paste) {
  std::string text(output);
  if (text.find('\n') == std::string::npos && std::ranges::count(text, '\r') > 1) {
    std::ranges::replace(text, '\r', '\n');
    paste.remarks.emplace_back(
        "The output's lines end with CR alone, which a judge does not take for a line end.");
  }
  if (text.find('\x1B') != std::string::npos) {
    text = replace_matches(text, R"(\x1B(\[[0-9;?]*[A-Za-z]|\][^\x07\n]*\x07))", "");
    paste.remarks.emplace_back(
        "The output has a terminal's codes, as for colour. If your program prints them, it must "
        "not.");
  }
  std::string lines;
  for (std::string_view rest = text; !rest.empty();) (lines += trim_end(take_line(rest))) += '\n';
  return lines;
}

/// Not those in a path, or in a line of source that an error quotes. Where a heading is spelt
/// rightly, one like `round1` is more likely a folder's name in a prompt.
std::vector<Phrase> printed_phrases(std::string_view text) {
  const std::vector<Phrase> all = phrases_in(text);
  const auto is_one_of = [&](std::size_t at, std::string_view bytes) {
    return at < text.size() && bytes.find(text[at]) != std::string_view::npos;
  };
  const auto is_right_heading = [&](const Phrase& phrase) {
    return text.substr(phrase.start).starts_with("Round " + phrase.number);
  };
  const bool has_right_headings = std::ranges::any_of(
      all, [&](const Phrase& phrase) { return phrase.is_heading() && is_right_heading(phrase); });
  std::vector<Phrase> printed;
  for (const Phrase& phrase : all) {
    const bool is_in_a_name = is_one_of(phrase.start - 1, "/\\_\"'") ||
                              (!is_one_of(phrase.end - 1, ".!") && is_one_of(phrase.end, "/\\_>$"));
    const bool is_stray = has_right_headings && phrase.is_heading() && !is_right_heading(phrase);
    if (!is_in_a_name && !is_stray) printed.push_back(phrase);
  }
  return printed;
}

/// A run starts at a heading that has the first round's number, where another number is due.
std::size_t start_of_last_run(std::string_view text, std::span<const Phrase> phrases,
                              const Rounds& input) {
  std::vector<const Phrase*> headings;
  for (const Phrase& phrase : phrases) {
    if (phrase.is_heading()) headings.push_back(&phrase);
  }
  const auto is_for = [&](std::size_t heading, std::size_t round) {
    return heading < headings.size() && round < input.size() &&
           headings[heading]->number == std::to_string(input[round].number);
  };
  const bool prints_one_number =
      headings.size() >= input.size() && std::ranges::all_of(headings, [&](const Phrase* each) {
        return each->number == headings.front()->number;
      });
  std::size_t first = 0;
  for (std::size_t i = 1; i < headings.size(); ++i) {
    const std::size_t due = i - first;
    if (is_for(i, due) || !(is_for(i, 0) || headings[i]->number == headings[first]->number))
      continue;
    const std::size_t gap = headings[i][-1].end;
    const bool follows_other_text = has_text(text.substr(gap, headings[i]->start - gap));
    // With a heading for each round, it is rather one run that prints wrong numbers.
    const bool starts_alike =
        is_for(i + 1, 1) && !is_for(i + 1, due + 1) && headings.size() != input.size();
    if (due >= input.size() || (!prints_one_number && (follows_other_text || starts_alike)))
      first = i;
  }
  return first == 0 ? 0 : headings[first]->start;
}

/// An outcome before the first heading is a greeting's, unless each round has its outcome first.
void drop_greeting(std::vector<Phrase>& phrases) {
  const auto headings = std::ranges::count_if(phrases, &Phrase::is_heading);
  const bool outcomes_come_first =
      2 * headings == std::ssize(phrases) && headings > 0 && phrases.back().is_heading();
  if (headings > 0 && !outcomes_come_first)
    phrases.erase(phrases.begin(), std::ranges::find_if(phrases, &Phrase::is_heading));
}

void cut_around(std::string_view text, const std::vector<Phrase>& phrases, Paste& paste) {
  std::size_t start = phrases.front().start;
  std::size_t end = phrases.back().end;
  // A prompt may follow the last full stop, and start with dots of its own.
  if (const std::optional<Outcome> last = phrases.back().outcome;
      last && text.substr(phrases.back().start).starts_with(sentence(*last)))
    end = phrases.back().start + sentence(*last).size();
  // Blanks are the judge's to rule on.
  if (!has_text(text.substr(0, start)) && paste.remarks.empty()) start = 0;
  paste.before = text.substr(0, start);
  paste.answers = text.substr(start, end - start);
  paste.after = text.substr(end);
}

/// If the command that came before the answers comes again after them, a later run answered
/// nothing.
void look_for_a_silent_run(Paste& paste) {
  std::string_view lines =
      trim_end(std::string_view(paste.before).substr(0, paste.before.rfind('\n') + 1));
  const std::string command(lines.substr(lines.rfind('\n') + 1));
  const std::size_t again = paste.after.rfind(command + '\n');
  if (std::ranges::none_of(command, is_letter) || again == std::string::npos ||
      paste.answers.find(command) != std::string::npos)
    return;
  const std::size_t start = again + command.size() + 1;
  paste.before += paste.answers + paste.after.substr(0, start);
  paste.answers.clear();
  paste.after.erase(0, start);
}

}  // namespace

Paste read_paste(std::string_view output, const Rounds& input) {
  Paste paste;
  const Unechoed unechoed = without_echo(as_plain_lines(output, paste), input);
  const std::string_view text = unechoed.text;
  paste.has_echo = unechoed.lines > 0;
  paste.has_start = unechoed.last_start != std::string::npos;
  if (paste.has_echo)
    paste.remarks.emplace_back(
        "The output has lines of the input, as a console shows what is typed. They were left out. "
        "If your program prints them, it must not.");

  std::vector<Phrase> phrases = printed_phrases(text);
  const auto drop_before = [&](std::size_t start) {
    std::erase_if(phrases, [&](const Phrase& phrase) { return phrase.start < start; });
  };
  const std::size_t typed_at = paste.has_start ? unechoed.last_start : 0;
  drop_before(typed_at);
  drop_before(start_of_last_run(text, phrases, input));
  drop_greeting(phrases);
  if (phrases.empty()) {
    paste.before = text.substr(0, typed_at);
    paste.after = text.substr(typed_at);
  } else {
    cut_around(text, phrases, paste);
    look_for_a_silent_run(paste);
  }
  if (std::ranges::any_of(printed_phrases(paste.before), &Phrase::is_heading))
    paste.remarks.emplace_back("The output has more than one run. The last was taken.");
  if (unechoed.was_tangled) {
    paste.answers = replace_matches(paste.answers, R"(\n\n+)", "\n");
    paste.remarks.emplace_back(
        "The echo cut into the program's lines, so blank lines could not be checked.");
  }
  return paste;
}

}  // namespace gallows
