#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "reference/answer.hpp"
#include "support/reader.hpp"
#include "task/verdict.hpp"

namespace gallows {

/// A place where an output departs from the answer, and the round that the line answers, if any.
struct Mismatch {
  Difference difference;
  std::optional<Round> round;
};

/// Reads an output against an answer that arrives a batch at a time. It pairs off the bytes that
/// are not blank, and weighs each gap between them against the gap in the answer.
class Matcher {
 public:
  Matcher(Stream output, Whitespace mode);

  /// `writer` has just played the batch.
  void match(const Batch& batch, AnswerWriter& writer);

  /// Called after the last batch.
  void finish();

  /// The first difference in more than blanks. Nothing is read after it.
  const std::optional<Mismatch>& wrong_text() const { return wrong_text_; }

  /// The first difference in blanks that the mode does not accept.
  const std::optional<Mismatch>& wrong_spacing() const { return wrong_spacing_; }

 private:
  /// A run of blanks in the output.
  struct Gap {
    std::uint64_t size = 0;
    std::uint64_t newlines = 0;
    int last = 0;
  };

  /// A line of the answer, and the round that it belongs to.
  struct Line {
    std::string_view text;
    std::optional<RoundView> round;
  };

  LineEnd likely_line_end();
  bool skip_to_last_line(std::string_view answer);
  void take();
  Gap take_gap();
  void begin_line();
  void match_line(const Line& line, char next_line_starts);
  void match_line_end(const Line& line, char next_line_starts);
  bool may_end_line(const Gap& gap, bool last) const;
  void note_spacing(const Line& line);
  Mismatch mismatch(const Line& line, bool with_line_end);

  Reader output_;
  Whitespace mode_;
  std::uint64_t line_ = 1;
  /// The output that has been matched with the current line, and the line on which it starts.
  std::string taken_;
  std::uint64_t taken_line_ = 1;
  /// Blanks that are a fault only if more output follows them.
  std::optional<Mismatch> wrong_unless_last_;
  std::optional<Mismatch> wrong_spacing_;
  std::optional<Mismatch> wrong_text_;
};

}  // namespace gallows
