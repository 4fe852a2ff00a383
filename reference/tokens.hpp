#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "reference/flaws.hpp"
#include "support/reader.hpp"

namespace gallows {

/// Reads numbers and words a byte at a time, however they are laid out. It keeps the place in
/// the file, and notes each flaw that it reads past.
class Tokens {
 public:
  explicit Tokens(Stream stream);

  Reader& reader() { return reader_; }
  Place place() const { return {line_, reader_.offset() - line_offset_ + 1}; }
  const Flaws& flaws() const { return flaws_; }

  /// Skips a BOM, and refuses a file that is UTF-16 or has nothing in it.
  void start();

  /// Moves to the next token, or to the end.
  void skip_blanks();

  /// Moves past whole lines that the caller has found clean.
  void skip_lines(std::size_t lines, std::size_t bytes);

  /// Moves to the start of the next line. Returns false if the file ends first, or the line is too
  /// long to read.
  bool skip_rest_of_line();

  std::int32_t read_number();

  /// Reads a token into `letters`, folding capitals. `role` names it in messages.
  void read_letters(std::string& letters, std::string_view role);

  /// Counts a flaw. `what` is its text, or a function that makes it for the first of its kind.
  template <class What>
  void note(FlawKind kind, Place where, const What& what) {
    for (Flaw& flaw : flaws_) {
      if (flaw.kind != kind) continue;
      ++flaw.count;
      return;
    }
    if constexpr (std::is_invocable_v<What>) {
      flaws_.push_back({kind, where, what()});
    } else {
      flaws_.push_back({kind, where, what});
    }
  }

  /// Counts more flaws of a kind that has been noted.
  void note_more(FlawKind kind, std::uint64_t count);

  bool has_noted(FlawKind kind) const;

  /// Throws UnreadableInput.
  [[noreturn]] void fail(Place where, std::string what) const;

  /// The start of what is left of the line, for a message.
  std::string rest_of_line();

 private:
  void advance();
  void end_line();

  Reader reader_;
  Flaws flaws_;
  std::uint64_t line_ = 1;
  std::uint64_t line_offset_ = 0;
  bool line_has_token_ = false;
};

}  // namespace gallows
