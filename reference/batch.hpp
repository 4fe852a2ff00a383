// Rounds travel in batches: their text, and where each line of it starts. A legal file is therefore
// judged where it lies in the read buffer, and its numbers are never converted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/clean_lines.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// A round inside a batch.
struct RoundView {
  std::string_view number;
  std::string_view word;
  std::string_view guesses;
};

Round to_round(const RoundView& round);

/// A view of whole rounds. `padding_bytes` readable bytes follow the text.
struct Batch {
  const char* bytes = nullptr;
  /// Three offsets for each round, and then the end of the text.
  const std::uint32_t* starts = nullptr;
  std::size_t size = 0;
  /// Only a batch that comes straight from the Scanner can have CRLF.
  LineEnd line_end = LineEnd::lf;

  /// The rounds as an input file holds them, without the closing -1.
  std::string_view text() const { return {bytes + starts[0], starts[3 * size] - starts[0]}; }

  RoundView operator[](std::size_t round) const {
    return {line(3 * round), line(3 * round + 1), line(3 * round + 2)};
  }

  Batch slice(std::size_t first, std::size_t rounds) const {
    return {bytes, starts + 3 * first, rounds, line_end};
  }

  std::string_view line(std::size_t index) const {
    return {bytes + starts[index], starts[index + 1] - starts[index] - size_of(line_end)};
  }
};

using BatchSink = std::function<void(const Batch&)>;

void append(Rounds& rounds, const Batch& batch);

/// Builds a batch, in storage that is kept from one batch to the next.
class BatchBuffer {
 public:
  void add(const RoundView& round);
  void add(std::int32_t number, std::string_view word, std::string_view guesses);
  void add(const Round& round) { add(round.number, round.word, round.guesses); }
  /// Replaces what it holds with these rounds, whose lines end with CRLF.
  void assign_without_returns(const Batch& rounds);
  void clear() { starts_.resize(1); }

  /// Whether the batch is as large as is worth building.
  bool full() const { return starts_.back() >= std::uint32_t{32} << 10; }

  /// Valid until the next change.
  Batch batch() const { return {bytes_.data(), starts_.data(), starts_.size() / 3}; }

 private:
  std::vector<char> bytes_;
  std::vector<std::uint32_t> starts_{0};
};

inline constexpr std::string_view terminator_line = "-1\n";

/// A whole input file.
std::string input_text(const Rounds& rounds);

/// How many rounds such a text has.
std::size_t count_rounds(std::string_view clean_input);

}  // namespace gallows
