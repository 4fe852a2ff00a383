#include "hangman/diagnosis/phrases.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gallows {
namespace {

/// A run of letters. A capital after a small letter starts another, as in `YouWin`.
struct Word {
  std::size_t start = 0;
  std::size_t end = 0;
  /// In small letters; empty at the end of the text.
  std::string letters = {};

  bool is_one_of(std::initializer_list<std::string_view> words) const {
    return std::ranges::count(words, letters) > 0;
  }
};

Word word_from(std::string_view text, std::size_t at) {
  while (at < text.size() && !is_letter(text[at])) ++at;
  Word word{at, at};
  while (word.end < text.size() && is_letter(text[word.end])) {
    if (word.end > at && is_upper(text[word.end]) && is_lower(text[word.end - 1])) break;
    word.letters += to_lower(text[word.end++]);
  }
  return word;
}

std::size_t end_of(std::string_view text, std::size_t at, std::string_view bytes) {
  return std::min(text.size(), text.find_first_not_of(bytes, at));
}

std::optional<Phrase> heading_at(std::string_view text, const Word& word) {
  constexpr std::string_view digits = "0123456789";
  if (!word.is_one_of({"round", "rond", "rund", "rnd", "case", "game"})) return std::nullopt;
  const std::size_t number = end_of(text, word.end, " #:");
  const std::size_t first_digit = number + (text.substr(number).starts_with('-') ? 1 : 0);
  std::size_t end = end_of(text, first_digit, digits);
  if (end == first_digit) return std::nullopt;
  while (text.substr(end).starts_with(',') && end_of(text, end + 1, digits) == end + 4) end += 4;
  const bool has_stop = text.substr(end).starts_with(':') || text.substr(end).starts_with('.');
  return Phrase{word.start, end + (has_stop ? 1 : 0),
                std::string(text.substr(number, end - number))};
}

/// From this word on, whatever comes before it.
std::optional<Phrase> outcome_at(std::string_view text, Word word) {
  if (word.letters.starts_with("you")) word.letters.erase(0, 3);
  const Word next = word_from(text, word.end);
  const bool goes_out =
      next.letters == "out" && next.start <= word.end + 1 && text[word.end] != '\n';
  Phrase phrase{word.start, word.end};
  if (word.is_one_of({"win", "wins", "won"})) {
    phrase.outcome = Outcome::win;
  } else if (word.is_one_of({"lose", "loses", "lost", "loose", "loss"})) {
    phrase.outcome = Outcome::lose;
  } else if (word.letters.starts_with("chic") || word.letters.starts_with("chik") ||
             (word.letters.starts_with("ch") && goes_out)) {
    phrase = {word.start, goes_out ? next.end : word.end, "", Outcome::chicken};
  }
  const std::string_view after = text.substr(phrase.end);
  const bool is_a_name =
      after.starts_with('=') || after.starts_with(" =") || after.starts_with(':');
  if (!phrase.outcome || is_a_name) return std::nullopt;
  phrase.end = end_of(text, phrase.end, ".!");
  return phrase;
}

bool is_you(const Word& word) {
  return word.is_one_of({"u", "yo", "your"}) ||
         (word.letters.size() == 3 && word.letters.ends_with("ou"));
}

/// Only a line that follows a heading, and has no phrase, can be a mistyped verdict.
std::vector<Phrase> with_mistyped_outcomes(std::string_view text,
                                           const std::vector<Phrase>& phrases) {
  std::vector<Phrase> all;
  for (std::size_t i = 0; i < phrases.size(); ++i) {
    all.push_back(phrases[i]);
    const bool is_last = i + 1 == phrases.size();
    if (!phrases[i].is_heading() || (!is_last && !phrases[i + 1].is_heading())) continue;
    const std::size_t start = end_of(text, phrases[i].end, " \r\n");
    std::string_view rest =
        text.substr(start, is_last ? text.size() : phrases[i + 1].start - start);
    const std::string_view line = trim_end(take_line(rest));
    if (const auto outcome = mistyped_outcome(line))
      all.push_back({start, start + line.size(), "", outcome});
  }
  return all;
}

}  // namespace

std::optional<Outcome> mistyped_outcome(std::string_view line) {
  constexpr std::size_t longest = 24;
  constexpr std::size_t most_slips = 4;
  if (line.size() > longest || line.find(' ') == std::string_view::npos || line.ends_with(':') ||
      line.ends_with('?'))
    return std::nullopt;
  const auto slips_from = [&](Outcome outcome) {
    return edit_distance(lower_case(std::string(line)), lower_case(std::string(sentence(outcome))));
  };
  auto outcomes = all_outcomes;
  std::ranges::sort(outcomes, {}, slips_from);
  const std::size_t slips = slips_from(outcomes[0]);
  if (slips > most_slips || slips + 2 > slips_from(outcomes[1])) return std::nullopt;
  return outcomes[0];
}

std::vector<Phrase> phrases_in(std::string_view text) {
  std::vector<Phrase> phrases;
  // "To win" in a prompt is no outcome, so one must follow "you", or start a sentence.
  constexpr std::size_t nowhere = std::string_view::npos;
  std::size_t you = nowhere;
  std::size_t at = 0;
  for (Word word = word_from(text, at); !word.letters.empty(); word = word_from(text, at)) {
    const std::string_view gap = text.substr(at, word.start - at);
    if (gap.find('\n') != std::string_view::npos) you = nowhere;
    const bool starts_sentence = at == 0 || (!phrases.empty() && phrases.back().end == at) ||
                                 gap.find_first_of("\n:0123456789") != std::string_view::npos;
    std::optional<Phrase> phrase = heading_at(text, word);
    if (!phrase && (you != nowhere || starts_sentence || word.letters.starts_with("you"))) {
      phrase = outcome_at(text, word);
      if (phrase) phrase->start = std::min(you, phrase->start);
    }
    if (phrase) phrases.push_back(*phrase);
    at = phrase ? phrase->end : word.end;
    if (is_you(word)) {
      you = word.start;
    } else if (!word.is_one_of({"have", "ve", "are", "re"})) {
      you = nowhere;
    }
  }
  return with_mistyped_outcomes(text, phrases);
}

}  // namespace gallows
