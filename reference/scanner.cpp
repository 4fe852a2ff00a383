#include "reference/scanner.hpp"

#include <algorithm>
#include <utility>

#include "reference/clean_lines.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// A file with more lines to skip than this is not test data, and may be endless.
constexpr std::uint64_t most_skipped_lines = 10'000;

}  // namespace

Scanner::Scanner(Stream stream, const Rules& rules, AtUnreadable policy)
    : tokens_(std::move(stream)), rules_(rules), policy_(policy), starts_(1) {}

std::optional<Batch> Scanner::next() {
  if (finished_) return std::nullopt;
  Reader& reader = tokens_.reader();
  if (reader.offset() == 0) tokens_.start();
  tokens_.skip_blanks();

  const std::string_view window =
      reader.ahead().substr(0, tokens_.place().column == 1 ? Reader::capacity : 0);
  starts_.resize(std::max(starts_.size(), 1 + window.size() + padding_bytes));
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the offsets give the size.
  Batch batch{window.data(), starts_.data()};
  std::size_t lines = find_clean_lines(window, LineEnd::lf, &starts_[1]);
  // The first CR is read token by token, which notes its place.
  if (lines == 0 && tokens_.has_noted(FlawKind::carriage_return)) {
    batch.line_end = LineEnd::crlf;
    lines = find_clean_lines(window, LineEnd::crlf, &starts_[1]);
  }
  batch.size = lines / 3;
  batch.size = legal_rounds(batch);
  if (batch.size > 0) {
    if (batch.line_end == LineEnd::crlf)
      tokens_.note_more(FlawKind::carriage_return, 3 * batch.size);
    tokens_.skip_lines(3 * batch.size, starts_[3 * batch.size]);
    rounds_ += batch.size;
    return batch;
  }

  // Going at least as far as the search above did keeps a file of flawed rounds linear.
  const std::uint64_t searched = reader.offset() + starts_[lines];
  rewritten_.clear();
  do {
    rewrite_or_skip_round();
  } while (!finished_ && (reader.offset() < searched || rewritten_.batch().size == 0));
  batch = rewritten_.batch();
  return batch.size > 0 ? std::optional(batch) : std::nullopt;
}

/// How many rounds at the start of a run of clean lines have no flaw at all.
std::size_t Scanner::legal_rounds(const Batch& candidates) const {
  // Only the first round past --max-rounds is a flaw.
  const std::uint64_t room =
      rounds_ > rules_.max_rounds ? candidates.size : rules_.max_rounds - rounds_;
  const auto most = static_cast<std::size_t>(std::min<std::uint64_t>(candidates.size, room));
  for (std::size_t i = 0; i < most; ++i) {
    const auto [number, word, guesses] = candidates[i];
    const bool legal = number[0] > '0' && is_digit(number[0]) &&
                       (number.size() < 10 || (number.size() == 10 && number <= "2147483647")) &&
                       !is_digit(word[0]) && word.size() <= rules_.max_word &&
                       !is_digit(guesses[0]) && guesses.size() <= rules_.max_guesses;
    if (!legal) return i;
  }
  return most;
}

void Scanner::rewrite_or_skip_round() {
  const std::uint64_t start = tokens_.reader().offset();
  const std::uint64_t rounds_before = rounds_;
  try {
    rewrite_round();
  } catch (const UnreadableInput& error) {
    if (policy_ == AtUnreadable::fail) throw;
    tokens_.note(FlawKind::unreadable, error.flaw.place, error.flaw.what);
    rounds_ = rounds_before;
    skip_to_next_round(start);
  }
}

/// Moves to the next line that starts as a number does, or gives the file up.
void Scanner::skip_to_next_round(std::uint64_t failed_at) {
  Reader& reader = tokens_.reader();
  const auto at_a_round = [&] {
    const bool number = is_digit(reader.peek()) || reader.peek() == '-';
    return number && tokens_.place().column == 1 && reader.offset() > failed_at;
  };
  while (++skipped_lines_ <= most_skipped_lines) {
    if (at_a_round()) return;
    if (!tokens_.skip_rest_of_line()) break;
  }
  finished_ = true;
}

void Scanner::rewrite_round() {
  Reader& reader = tokens_.reader();
  const Place start = tokens_.place();
  if (reader.peek() == Reader::end) {
    tokens_.note(FlawKind::no_terminator, start, "no -1 at the end; the file may be cut short");
    finish(start);
    return;
  }
  const std::int32_t number = tokens_.read_number();
  if (number == -1) {
    terminated_ = true;
    finish(start);
    return;
  }
  const auto round = [&] { return "round " + std::to_string(number); };
  if (number < 1) {
    tokens_.note(FlawKind::number_out_of_range, start,
                 [&] { return round() + ": round numbers run from 1 to 2147483647"; });
  }
  if (rounds_++ == rules_.max_rounds) {
    tokens_.note(FlawKind::too_many_rounds, start,
                 "more than " + plural(rules_.max_rounds, "round") + " (--max-rounds)");
  }
  const auto next_is_number = [&](const char* missing) {
    tokens_.skip_blanks();
    const int byte = reader.peek();
    if (byte == Reader::end) {
      tokens_.fail(tokens_.place(),
                   "the file ends inside " + round() + ", which has no " + missing);
    }
    return is_digit(byte) || byte == '-' || byte == '+';
  };

  if (next_is_number("word")) {
    tokens_.fail(tokens_.place(), round() + " has no word: found " + quote(tokens_.rest_of_line()));
  }
  read_line(word_, "word", rules_.max_word, FlawKind::long_word);
  const Place after_word{tokens_.place().line + 1, 1};
  if (next_is_number("guesses")) {
    guesses_.clear();
    tokens_.note(FlawKind::no_guesses, after_word, [&] { return round() + " has no guesses"; });
  } else {
    read_line(guesses_, "guesses", rules_.max_guesses, FlawKind::long_guesses);
    tokens_.skip_blanks();
  }
  rewritten_.add(number, word_, guesses_);
}

void Scanner::read_line(std::string& letters, const char* role, std::size_t limit,
                        FlawKind too_long) {
  const Place start = tokens_.place();
  tokens_.read_letters(letters, role);
  if (letters.size() <= limit) return;
  tokens_.note(too_long, {start.line, start.column + limit}, [&] {
    return plural(letters.size(), "letter") + " in the " + role + "; the limit is " +
           std::to_string(limit) + " (--max-" + role + ")";
  });
}

void Scanner::finish(Place where) {
  finished_ = true;
  if (rounds_ == 0) tokens_.note(FlawKind::no_rounds, where, "the file has no rounds");
}

void Scanner::inspect_tail() {
  if (!terminated_) return;
  const Place after = tokens_.place();
  tokens_.skip_blanks();
  if (tokens_.reader().peek() != Reader::end) {
    tokens_.note(FlawKind::text_after_end, tokens_.place(),
                 "text after the -1: " + quote(tokens_.rest_of_line(), 32));
  } else if (tokens_.place().line == after.line) {
    tokens_.note(FlawKind::no_final_newline, after, "no newline at the end of the file");
  }
}

Rounds next_stretch(Scanner& scanner) {
  constexpr std::size_t stretch_bytes = std::size_t{12} << 20;
  Rounds rounds;
  std::size_t bytes = 0;
  while (bytes < stretch_bytes) {
    const std::optional<Batch> batch = scanner.next();
    if (!batch) break;
    append(rounds, *batch);
    bytes += batch->size * sizeof(Round) + batch->text().size();
  }
  return rounds;
}

Rounds read_rounds(Stream stream) {
  Rounds rounds;
  Scanner scanner(std::move(stream), without_limits(max_strokes));
  while (const std::optional<Batch> batch = scanner.next()) append(rounds, *batch);
  return rounds;
}

}  // namespace gallows
