#include "hangman/diagnosis/one_line.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gallows {
namespace {

std::string folded(std::string_view line) {
  constexpr std::size_t long_run = 12;
  std::vector<std::string> parts(1);
  while (!line.empty()) {
    const std::size_t run = std::min(line.find_first_not_of(line.front()), line.size());
    if (run < long_run) {
      parts.back() += line.substr(0, run);
    } else {
      parts.insert(parts.end(), {fmt::format("{} ×{}", line.front(), run), ""});
    }
    line.remove_prefix(run);
  }
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, " "));
}

}  // namespace

std::string one_line(const Rounds& rounds) {
  std::vector<std::string> parts;
  for (auto first = rounds.begin(); first != rounds.end();) {
    const auto last =
        std::find_if(first, rounds.end(), [&](const Round& round) { return round != *first; });
    const std::string text =
        fmt::format("{} / {} / {}", first->number, first->word, first->guesses);
    if (last - first > 2) {
      parts.push_back(fmt::format("({}) x {}", text, last - first));
    } else {
      parts.insert(parts.end(), last - first, text);
    }
    first = last;
  }
  constexpr std::ptrdiff_t shown_at_each_end = 3;
  if (std::ssize(parts) > 2 * shown_at_each_end + 1) {
    parts.erase(parts.begin() + shown_at_each_end + 1, parts.end() - shown_at_each_end);
    parts[shown_at_each_end] = fmt::format("... ({} rounds in all)", rounds.size());
  }
  parts.emplace_back("-1");
  return fmt::format("{}", fmt::join(parts, " / "));
}

Rounds with_runs_folded(Rounds rounds) {
  for (Round& round : rounds) {
    round.word = folded(round.word);
    round.guesses = folded(round.guesses);
  }
  return rounds;
}

}  // namespace gallows
