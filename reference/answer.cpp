#include "reference/answer.hpp"

#include <array>
#include <cstring>
#include <utility>

namespace gallows {
namespace {

/// A line in a slot of fixed size, which is quicker to copy whole than to measure.
struct Slot {
  std::array<char, 31> bytes{};
  unsigned char size = 0;
};

constexpr Slot slot_for(Verdict verdict) {
  Slot slot;
  for (const char byte : sentence(verdict)) slot.bytes[slot.size++] = byte;
  slot.bytes[slot.size++] = '\n';
  return slot;
}

constexpr std::array verdict_slots{slot_for(Verdict::win), slot_for(Verdict::lose),
                                   slot_for(Verdict::chicken)};

}  // namespace

AnswerWriter::AnswerWriter(int strokes, Judge judge)
    : strokes_(strokes), judge_(std::move(judge)) {}

std::string_view AnswerWriter::answer(const Batch& batch) {
  constexpr std::string_view heading = "Round ";
  constexpr std::size_t number_slot = 16;
  if (verdicts_.size() < batch.size) {
    verdicts_.resize(batch.size);
    text_.resize(batch.size * (heading.size() + number_slot + sizeof(Slot)));
  }
  judge_(batch, strokes_, verdicts_.data());

  // Copies, because the compiler must assume that writing a char changes anything else.
  const Batch rounds = batch;
  const Verdict* const verdicts = verdicts_.data();
  char* out = text_.data();
  for (std::size_t i = 0; i < rounds.size; ++i) {
    const std::string_view number = rounds.line(3 * i);
    const Slot& verdict = verdict_slots[static_cast<std::size_t>(verdicts[i])];
    std::memcpy(out, heading.data(), heading.size());
    out += heading.size();
    std::memcpy(out, number.data(), number_slot);
    out += number.size() + 1;
    std::memcpy(out, &verdict, sizeof verdict);
    out += verdict.size;
  }
  return {text_.data(), static_cast<std::size_t>(out - text_.data())};
}

std::string answer_text(const Rounds& rounds, int strokes, const Judge& judge) {
  std::string text;
  AnswerWriter writer(strokes, judge);
  BatchBuffer buffer;
  for (const Round& round : rounds) {
    buffer.add(round);
    if (buffer.full() || &round == &rounds.back()) {
      text += writer.answer(buffer.batch());
      buffer.clear();
    }
  }
  return text;
}

}  // namespace gallows
