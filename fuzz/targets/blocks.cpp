// Every vector target against plain code. The first bytes set the strokes, the line ends, and how
// far the text is moved against the edges of the 64-byte blocks.
#include "fuzz/models.hpp"
#include "fuzz/target.hpp"
#include "fuzz/vector_targets.hpp"
#include "reference/answer.hpp"
#include "reference/reference_judge.hpp"
#include "reference/scanner.hpp"

namespace gallows::fuzz {
namespace {

/// Clean text, with the line ends that are under test.
std::string saved(const std::string& text, LineEnd line_end) {
  return line_end == LineEnd::lf ? text : with_crlf(text);
}

/// The rounds as clean text, or the message that refuses the file.
std::string reading_of(const Stream& input, Rounds& rounds) {
  try {
    rounds = read_rounds(input);
    return input_text(rounds);
  } catch (const UnreadableInput& error) {
    return error.what();
  }
}

/// A few rounds are repeated, so that they fill the lanes of the widest vector.
void require_right_answer(Rounds rounds, int strokes, LineEnd line_end) {
  for (std::size_t i = 0; rounds.size() <= 17; ++i) rounds.push_back(rounds[i]);
  const std::string expected = answer_text(rounds, strokes, round_by_round(reference_outcome));
  const std::string input = saved(input_text(rounds), line_end);
  for_each_vector_target([&] {
    require(answer_text(rounds, strokes) == expected, "the answer is the reference judge's");
    require(answer_in_place(input, strokes) == expected, "the answer in place is the same");
  });
}

}  // namespace

void run(std::string_view bytes) {
  const int strokes = 1 + static_cast<int>(take(bytes, max_strokes));
  const std::size_t layout = take(bytes, 128);
  const LineEnd line_end = layout < 64 ? LineEnd::lf : LineEnd::crlf;
  const std::string shift = "1\na\n" + std::string(1 + layout % 64, 'b') + '\n';
  const std::string text = saved(shift, line_end) + std::string(bytes);
  // A byte at a time, no line is ever whole in the buffer, so the block functions find none.
  Rounds rounds;
  const std::string expected = reading_of(chopped_stream(text, 1), rounds);
  const std::vector<std::uint32_t> expected_ends = model_clean_lines(text, line_end);
  for_each_vector_target([&] {
    require(clean_lines(text, line_end) == expected_ends, "the clean lines are the model's");
    Rounds again;
    require(reading_of(text_stream(text), again) == expected, "the rounds are the same");
  });
  if (!rounds.empty()) require_right_answer(rounds, strokes, line_end);
}

}  // namespace gallows::fuzz
