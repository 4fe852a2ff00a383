// A program that is right but for one word or number most often has that in its source.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "hangman/detectors/detectors.hpp"
#include "hangman/detectors/literals.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// A shorter one is in an input by chance.
constexpr std::size_t shortest_literal = 3;

using FileAndLine = std::pair<std::string, std::size_t>;

/// The same game, with two letters standing for each other.
Rounds with_letters_swapped(Rounds rounds, char a, char b) {
  for (Round& round : rounds) {
    for (std::string* line : {&round.word, &round.guesses}) {
      for (char& letter : *line) {
        if (letter == a || letter == b) letter = letter == a ? b : a;
      }
    }
  }
  return rounds;
}

/// Where the failing input has a literal, and that input without it.
struct Sighting {
  std::string place;
  std::vector<Rounds> without;
};

std::optional<Sighting> sighting_of(const std::string& text, const Rounds& failing) {
  for (std::size_t i = 0; i < failing.size(); ++i) {
    const Round& round = failing[i];
    if (std::to_string(round.number) == text) {
      Sighting sighting{"the round's number is " + text, {failing, failing}};
      sighting.without[0][i].number = round.number - 1;
      sighting.without[1][i].number = round.number == max_round_number ? 1 : round.number + 1;
      return sighting;
    }
    const bool in_word = round.word.find(text) != std::string::npos;
    if (!in_word && round.guesses.find(text) == std::string::npos) continue;
    Sighting sighting{
        fmt::format("{} {}", in_word ? "the word holds" : "the guesses hold", quote(text)), {}};
    for (const char letter : {text.front(), text.back()})
      sighting.without.push_back(with_letters_swapped(failing, letter, letter == 'm' ? 'n' : 'm'));
    return sighting;
  }
  return std::nullopt;
}

/// Each literal that is long enough, with the lines that have it as other than an array's size.
std::map<std::string, std::set<FileAndLine>> places_of_literals(const GameEvidence& evidence) {
  std::map<std::string, std::set<FileAndLine>> places;
  for (const auto& [text, file, line] : literals_in(evidence.program.code)) {
    const bool is_a_size = is_digit(text[0]) && evidence.source.file(file).line(line).find(
                                                    '[' + text + ']') != std::string::npos;
    if (text.size() >= shortest_literal && !is_a_size) places[text].emplace(file, line);
  }
  return places;
}

}  // namespace

Causes detect_special_case(GameEvidence& evidence) {
  constexpr std::size_t most_rounds = 3;
  const auto passes = [](const Run& run) { return run.verdict == Verdict::ac; };
  const auto is_passed = [&](const Rounds& rounds) { return passes(evidence.run(rounds)); };
  if (evidence.failing.size() > most_rounds || !evidence.failure.finished()) return {};
  for (const auto& [text, places] : places_of_literals(evidence)) {
    const std::optional<Sighting> sighting = sighting_of(text, evidence.failing);
    if (!sighting || !std::ranges::all_of(evidence.test_runs(), passes) ||
        !std::ranges::all_of(sighting->without, is_passed))
      continue;
    const auto [file, line] = places.size() == 1 ? *places.begin() : FileAndLine();
    return {
        {CauseKind::rule,
         fmt::format("It goes wrong where {}, which {} spells out. It is right on the same game "
                     "without that.",
                     sighting->place, line == 0 ? "its source" : fmt::format("{}:{}", file, line)),
         file, line}};
  }
  return {};
}

}  // namespace gallows
