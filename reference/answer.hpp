// The answer format: "Round N" and an outcome, for each round.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/batch.hpp"
#include "reference/batch_judge.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// Anything that gives an outcome for each round of a batch, as `play_batch` does.
using Judge = std::function<void(const Batch& batch, int strokes, Outcome* outcomes)>;

/// A Judge made of a function that plays one round.
template <class Play>
Judge round_by_round(Play play) {
  return [play](const Batch& batch, int strokes, Outcome* outcomes) {
    for (std::size_t i = 0; i < batch.size; ++i) {
      outcomes[i] = play(batch[i].word, batch[i].guesses, strokes);
    }
  };
}

/// Judges batches and writes their answers, in storage that is kept from one to the next.
class AnswerWriter {
 public:
  explicit AnswerWriter(int strokes, Judge judge = play_batch);

  /// Judges a batch, which must stay in place for as long as `text` is called.
  void play(const Batch& batch);

  /// The answer to the batch that was played last. Valid until the next one is.
  std::string_view text(LineEnd line_end);

  /// Plays a batch, and gives its text with LF.
  std::string_view answer(const Batch& batch);

 private:
  /// A form of the answer, which is written when it is first asked for.
  struct Text {
    std::vector<char> storage;
    std::string_view written;
  };

  int strokes_;
  Judge judge_;
  Batch batch_;
  std::vector<Outcome> outcomes_;
  Text with_lf_;
  Text with_crlf_;
};

/// A whole answer file.
std::string answer_text(const Rounds& rounds, int strokes, const Judge& judge = play_batch);

}  // namespace gallows
