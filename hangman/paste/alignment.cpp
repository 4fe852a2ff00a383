#include "hangman/paste/alignment.hpp"

#include <algorithm>
#include <span>

#include "hangman/diagnosis/phrases.hpp"

namespace gallows {
namespace {

/// Each starts at a heading or, if rounds lack their headings, at an outcome.
std::vector<Answered> parts_of(std::string_view answers, std::size_t rounds) {
  const std::vector<Phrase> phrases = phrases_in(answers);
  const auto headings =
      static_cast<std::size_t>(std::ranges::count_if(phrases, &Phrase::is_heading));
  const bool outcomes_come_first = headings > 0 && !phrases.front().is_heading();
  const bool lacks_headings =
      headings == 0 || (headings < rounds && phrases.size() - headings == rounds);
  std::vector<Answered> parts;
  std::size_t start = 0;
  for (std::size_t i = 0; i < phrases.size(); ++i) {
    const Phrase& phrase = phrases[i];
    const bool starts_a_part =
        i == 0 || (phrase.is_heading()
                       ? !outcomes_come_first
                       : outcomes_come_first || (lacks_headings && !phrases[i - 1].is_heading()));
    if (starts_a_part) {
      if (i > 0) {
        parts.back().text = answers.substr(start, phrase.start - start);
        start = phrase.start;
      }
      parts.push_back({answers.substr(start)});
    }
    if (phrase.is_heading()) parts.back().number = phrase.number;
    if (!parts.back().outcome) parts.back().outcome = phrase.outcome;
  }
  return parts;
}

/// How many of the rounds the first of the parts leaves out. Numbers may repeat, and a program may
/// print wrong ones, so the parts that follow must bear it out.
std::size_t rounds_skipped(std::span<const Answered> parts, std::span<const Round> rounds,
                           bool is_first) {
  constexpr std::size_t enough_to_agree = 3;
  constexpr std::size_t longest_gap = 100;
  if (rounds.size() <= parts.size()) return 0;
  const auto agreeing_after = [&](std::size_t skipped) {
    std::size_t count = 0;
    while (count < std::min(enough_to_agree, parts.size()) &&
           parts[count].number == std::to_string(rounds[skipped + count].number))
      ++count;
    return count;
  };
  const std::size_t missing = rounds.size() - parts.size();
  if (agreeing_after(0) > 0) return 0;
  std::size_t best = 0;
  for (std::size_t skipped = 1; skipped <= (is_first ? missing : std::min(missing, longest_gap));
       ++skipped) {
    // A short gap needs only its own number.
    const bool is_borne_out = skipped <= enough_to_agree ||
                              agreeing_after(skipped) == std::min(enough_to_agree, parts.size());
    if (is_borne_out && agreeing_after(skipped) > agreeing_after(best)) best = skipped;
  }
  return best;
}

}  // namespace

Alignment align(std::string_view answers, const Rounds& input) {
  const std::vector<Answered> parts = parts_of(answers, input.size());
  Alignment aligned;
  std::vector<Answered>& rounds = aligned.rounds;
  for (std::span<const Answered> rest = parts; !rest.empty(); rest = rest.subspan(1)) {
    const Answered& answered = rest.front();
    const std::span<const Round> unanswered = std::span(input).subspan(rounds.size());
    const auto is_for = [&](const Round& round) {
      return answered.number == std::to_string(round.number);
    };
    const bool is_doubled = !rounds.empty() && rest.size() > unanswered.size() &&
                            is_for(input[rounds.size() - 1]) && !unanswered.empty() &&
                            !is_for(unanswered.front());
    if (is_doubled) {
      Answered& last = rounds.back();
      last.text = {last.text.data(), last.text.size() + answered.text.size()};
      if (!last.outcome) last.outcome = answered.outcome;
    } else if (unanswered.empty()) {
      aligned.surplus =
          answers.substr(static_cast<std::size_t>(answered.text.data() - answers.data()));
      break;
    } else {
      rounds.resize(rounds.size() + rounds_skipped(rest, unanswered, rounds.empty()));
      rounds.push_back(answered);
    }
  }
  return aligned;
}

}  // namespace gallows
