#include "reference/answer.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace gallows {
namespace {

constexpr std::string_view heading = "Round ";

/// All that comes between one round's number and the next one's. A slot of fixed size is quicker to
/// copy whole than to measure.
struct Slot {
  std::array<char, 31> bytes{};
  unsigned char size = 0;
};

constexpr Slot slot_for(Outcome outcome, LineEnd line_end) {
  const std::string_view end = line_end == LineEnd::crlf ? "\r\n" : "\n";
  Slot slot;
  for (const std::string_view part : {end, sentence(outcome), end, heading}) {
    for (const char byte : part) slot.bytes[slot.size++] = byte;
  }
  return slot;
}

/// The batch is a copy, because the compiler must assume that writing a char changes anything else.
template <LineEnd line_end>
std::string_view write(const Batch rounds, const Outcome* outcomes, std::vector<char>& text) {
  static constexpr std::array slots{slot_for(Outcome::win, line_end),
                                    slot_for(Outcome::lose, line_end),
                                    slot_for(Outcome::chicken, line_end)};
  constexpr std::size_t number_slot = 16;
  text.resize(std::max(text.size(), heading.size() + rounds.size * (number_slot + sizeof(Slot))));
  char* out = std::copy(heading.begin(), heading.end(), text.data());
  for (std::size_t i = 0; i < rounds.size; ++i) {
    const std::string_view number = rounds.line(3 * i);
    const Slot& slot = slots[static_cast<std::size_t>(outcomes[i])];
    const std::size_t size = slot.size;
    std::memcpy(out, number.data(), number_slot);
    std::memcpy(out + number.size(), &slot, sizeof slot);
    out += number.size() + size;
  }
  return {text.data(), static_cast<std::size_t>(out - text.data()) - heading.size()};
}

}  // namespace

AnswerWriter::AnswerWriter(int strokes, Judge judge)
    : strokes_(strokes), judge_(std::move(judge)) {}

void AnswerWriter::play(const Batch& batch) {
  batch_ = batch;
  if (outcomes_.size() < batch.size) outcomes_.resize(batch.size);
  judge_(batch, strokes_, outcomes_.data());
  with_lf_.written = {};
  with_crlf_.written = {};
}

std::string_view AnswerWriter::text(LineEnd line_end) {
  const bool is_lf = line_end == LineEnd::lf;
  Text& text = is_lf ? with_lf_ : with_crlf_;
  if (text.written.empty()) {
    text.written = is_lf ? write<LineEnd::lf>(batch_, outcomes_.data(), text.storage)
                         : write<LineEnd::crlf>(batch_, outcomes_.data(), text.storage);
  }
  return text.written;
}

std::string_view AnswerWriter::answer(const Batch& batch) {
  play(batch);
  return text(LineEnd::lf);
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
