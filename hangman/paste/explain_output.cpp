#include <fmt/format.h>

#include "hangman/paste/review.hpp"
#include "reference/scanner.hpp"

namespace gallows {
namespace {

struct Stretch {
  Rounds rounds;
  /// How many rounds of the input come before it.
  std::uint64_t first = 0;
  bool is_last = false;
};

/// The one that has the round with this index, or else the last.
Stretch stretch_with(const Blob& input, std::uint64_t index) {
  Scanner scanner(input.open(), without_limits(max_strokes));
  Stretch stretch{next_stretch(scanner)};
  for (;;) {
    Rounds following = next_stretch(scanner);
    stretch.is_last = following.empty();
    if (stretch.is_last || index < stretch.first + stretch.rounds.size()) return stretch;
    stretch.first += stretch.rounds.size();
    stretch.rounds = std::move(following);
  }
}

struct Excerpt {
  std::string text;
  bool is_cut_short;
};

/// Up to the first difference the output has two lines for each round.
Excerpt output_for(const Stretch& stretch, const Blob& output) {
  constexpr std::size_t most_bytes_for_a_round = 128;
  constexpr std::size_t room_for_earlier_runs = std::size_t{4} << 20;
  Reader reader(output.open());
  for (std::uint64_t lines = 0; lines < 2 * stretch.first && reader.peek() != Reader::end;
       reader.skip()) {
    if (reader.peek() == '\n') ++lines;
  }
  const std::size_t most_bytes = most_bytes_for_a_round * stretch.rounds.size() +
                                 input_text(stretch.rounds).size() + room_for_earlier_runs;
  std::string text;
  for (std::size_t lines = 0; text.size() < most_bytes && reader.peek() != Reader::end;
       reader.skip()) {
    if (!stretch.is_last && lines == 2 * stretch.rounds.size()) break;
    text += static_cast<char>(reader.peek());
    if (text.back() == '\n') ++lines;
  }
  return {std::move(text), reader.peek() != Reader::end};
}

}  // namespace

Review explain_output(const Blob& input, const Blob& output, const Check& result, int strokes) {
  const Stretch stretch = stretch_with(input, (result.difference->line - 1) / 2);
  auto [text, is_cut_short] = output_for(stretch, output);
  Review found = review(stretch.rounds, std::move(text), strokes, is_cut_short);
  if (stretch.first > 0 || !stretch.is_last)
    found.remarks.push_back(fmt::format(
        "Only {} rounds were looked at, and they are counted from round {} of the input.",
        stretch.rounds.size(), stretch.first + 1));
  // What the judge refused, and the review accepts, is UTF-16.
  if (found.verdict == Verdict::ac) found.is_every_round_right = true;
  found.is_every_round_right = found.is_every_round_right && stretch.is_last;
  return found;
}

}  // namespace gallows
