#include "checker/program/explain_output.hpp"

#include <algorithm>

#include "checker/program/causes/slips.hpp"
#include "checker/program/causes/transcript.hpp"
#include "checker/program/diagnosis.hpp"
#include "reference/scanner.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// On fewer rounds than this, some pair of faults would fit by chance.
constexpr std::size_t rounds_for_combinations = 20;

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

/// Up to the first difference the output has two lines for each round.
std::string output_for(const Stretch& stretch, const Blob& output) {
  constexpr std::size_t most_bytes_for_a_round = 128;
  Reader reader(output.open());
  for (std::uint64_t lines = 0; lines < 2 * stretch.first && reader.peek() != Reader::end;
       reader.skip()) {
    if (reader.peek() == '\n') ++lines;
  }
  const std::size_t most_bytes = most_bytes_for_a_round * stretch.rounds.size() + 4096;
  std::string text;
  for (std::size_t lines = 0; text.size() < most_bytes && reader.peek() != Reader::end;
       reader.skip()) {
    if (!stretch.is_last && lines == 2 * stretch.rounds.size()) break;
    text += static_cast<char>(reader.peek());
    if (text.back() == '\n') ++lines;
  }
  return text;
}

/// The faults that every smallest explanation has; nothing if there is no explanation.
std::optional<Faults> shared_faults(const Rounds& rounds, std::string_view output, int strokes) {
  const std::vector<Faults> candidates = explanations({Evidence(rounds, output)}, strokes);
  if (candidates.empty() ||
      (candidates.front().size() > 1 && rounds.size() < rounds_for_combinations))
    return std::nullopt;
  Faults shared = candidates.front();
  for (const Faults& rival : candidates) shared = without(shared, without(shared, rival));
  return shared;
}

void add_likely(const Faults& faults, Causes& causes) {
  for (const Fault* fault : faults) {
    Cause cause = cause_of(*fault);
    cause.message[0] = to_lower(cause.message[0]);
    cause.message.insert(0, "Likely: ");
    causes.push_back(std::move(cause));
  }
}

}  // namespace

Causes explain_output(const Blob& input, const Blob& output, const Check& result, int strokes) {
  const Stretch stretch = stretch_with(input, (result.difference->line - 1) / 2);
  const std::string text = output_for(stretch, output);
  Causes causes;
  add_likely(shared_faults(stretch.rounds, text, strokes).value_or(Faults()), causes);
  if (!causes.empty()) return causes;

  causes = slips_in(text, stretch.rounds, strokes, SourceLines(Code{}));
  const std::optional<std::string> verdicts =
      causes.empty() ? std::nullopt : without_slips(text, stretch.rounds);
  if (verdicts)
    add_likely(shared_faults(stretch.rounds, *verdicts, strokes).value_or(Faults()), causes);
  return causes;
}

}  // namespace gallows
