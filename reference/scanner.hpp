#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "reference/batch.hpp"
#include "reference/flaws.hpp"
#include "reference/rules.hpp"
#include "reference/tokens.hpp"

namespace gallows {

/// What to do at a round that cannot be understood.
enum class AtUnreadable : std::uint8_t { fail, skip_round };

/// The one reader of the input format. It takes a file as people save it and notes each flaw, so
/// a strict caller is one that looks at `flaws()`. Legal rounds are handed on where they lie in
/// the read buffer, with LF or CRLF. Any other is read token by token, and rewritten clean.
class Scanner {
 public:
  Scanner(Stream stream, const Rules& rules, AtUnreadable policy = AtUnreadable::fail);

  /// One or more rounds, valid until the next call; nothing after the last. Throws
  /// UnreadableInput.
  std::optional<Batch> next();

  /// Looks for flaws after the -1, where `next` does not read.
  void inspect_tail();

  /// In the order in which each kind was first found.
  const Flaws& flaws() const { return tokens_.flaws(); }
  std::uint64_t rounds() const { return rounds_; }

 private:
  std::size_t legal_rounds(const Batch& candidates) const;
  void rewrite_or_skip_round();
  void rewrite_round();
  void skip_to_next_round(std::uint64_t failed_at);
  void read_line(std::string& letters, const char* role, std::size_t limit, FlawKind too_long);
  void finish(Place where);

  Tokens tokens_;
  Rules rules_;
  AtUnreadable policy_;
  std::vector<std::uint32_t> starts_;
  BatchBuffer rewritten_;
  std::string word_;
  std::string guesses_;
  std::uint64_t rounds_ = 0;
  std::uint64_t skipped_lines_ = 0;
  bool finished_ = false;
  bool terminated_ = false;
};

/// As many of the next rounds as fit in some megabytes, so that several copies fit in memory. None
/// when the input has ended.
Rounds next_stretch(Scanner& scanner);

/// Every round of a stream, whatever its flaws.
Rounds read_rounds(Stream stream);

}  // namespace gallows
