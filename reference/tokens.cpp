#include "reference/tokens.hpp"

#include <algorithm>
#include <utility>

#include "reference/rules.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

constexpr std::size_t excerpt_bytes = 32;

bool ends_token(int byte) { return byte == Reader::end || is_blank(byte); }
bool is_space(int byte) { return byte == ' ' || byte == '\t'; }

}  // namespace

Tokens::Tokens(Stream stream) : reader_(std::move(stream)) {}

void Tokens::start() {
  const std::string_view head = reader_.ahead(2).substr(0, 2);
  if (has_utf16_bom(head)) {
    fail({}, "the file is UTF-16 (it starts with " + quote(head) + "); save it as UTF-8");
  }
  if (head == "\x1f\x8b") fail({}, "the file is compressed with gzip; unpack it first");
  if (reader_.skip_if(utf8_bom)) {
    note(FlawKind::bom, {}, "a UTF-8 byte order mark (BOM)");
    line_offset_ = reader_.offset();
  }
  skip_blanks();
  if (reader_.peek() == Reader::end) fail({}, "the file is empty");
}

void Tokens::skip_blanks() {
  const std::uint64_t start = reader_.offset();
  while (is_blank(reader_.peek())) {
    if (reader_.offset() - start > max_line_bytes) fail(place(), "more than 16 MiB of blank lines");
    if (!is_space(reader_.peek())) {
      end_line();
      continue;
    }
    const Place first = place();
    while (is_space(reader_.peek())) advance();
    if (ends_token(reader_.peek())) {
      note(FlawKind::stray_blank, first, "a space or tab at the end of the line");
    } else if (line_has_token_) {
      note(FlawKind::shared_line, first,
           "a space or tab inside the line; number, word and guesses take a line each");
    } else {
      note(FlawKind::stray_blank, first, "a space or tab at the start of the line");
    }
  }
}

void Tokens::skip_lines(std::size_t lines, std::size_t bytes) {
  reader_.skip(bytes);
  line_ += lines;
  line_offset_ = reader_.offset();
  line_has_token_ = false;
}

bool Tokens::skip_rest_of_line() {
  for (int byte = reader_.peek(); byte != '\n' && byte != '\r'; byte = reader_.peek()) {
    if (byte == Reader::end || place().column > max_line_bytes) return false;
    reader_.skip();
  }
  line_has_token_ = true;
  end_line();
  return true;
}

std::int32_t Tokens::read_number() {
  const Place first = place();
  std::string text;
  const auto take = [&] {
    if (text.size() <= excerpt_bytes) text += static_cast<char>(reader_.peek());
    advance();
  };
  const bool negative = reader_.peek() == '-';
  if (negative || reader_.peek() == '+') take();

  constexpr std::int64_t too_large = std::int64_t{1} << 32;
  std::int64_t value = 0;
  const bool has_digits = is_digit(reader_.peek());
  for (; is_digit(reader_.peek()); take()) {
    value = std::min(too_large, value * 10 + (reader_.peek() - '0'));
  }
  if (!has_digits || !ends_token(reader_.peek())) {
    const bool split = line_has_token_ && is_lower(reader_.peek());
    fail(first, "expected a round number or -1, found " +
                    quote(text + rest_of_line(), excerpt_bytes) +
                    (split ? "; write a word or its guesses with no spaces between letters" : ""));
  }
  if (negative) value = -value;
  const auto number = static_cast<std::int32_t>(value);
  if (number != value) {
    fail(first, "the round number " + quote(text, excerpt_bytes) + " does not fit a 32-bit int");
  }
  if (text != std::to_string(number)) {
    note(FlawKind::padded_number, first, [&] {
      return "a sign or leading zero in " + quote(text, excerpt_bytes) + "; write " +
             std::to_string(number);
    });
  }
  line_has_token_ = true;
  return number;
}

void Tokens::read_letters(std::string& letters, std::string_view role) {
  letters.clear();
  bool folded = false;
  for (int byte = reader_.peek(); !ends_token(byte); advance(), byte = reader_.peek()) {
    if (is_upper(byte)) {
      if (!std::exchange(folded, true)) note(FlawKind::capital, place(), "a capital letter");
    } else if (!is_lower(byte)) {
      fail(place(), "expected a letter from a to z in the " + std::string(role) + ", found " +
                        quote(rest_of_line(), excerpt_bytes));
    }
    letters += to_lower(static_cast<char>(byte));
  }
  line_has_token_ = true;
}

void Tokens::note_more(FlawKind kind, std::uint64_t count) {
  for (Flaw& flaw : flaws_) flaw.count += flaw.kind == kind ? count : 0;
}

bool Tokens::has_noted(FlawKind kind) const {
  return std::any_of(flaws_.begin(), flaws_.end(),
                     [&](const Flaw& flaw) { return flaw.kind == kind; });
}

void Tokens::fail(Place where, std::string what) const {
  throw UnreadableInput({FlawKind::unreadable, where, std::move(what)}, reader_.name());
}

std::string Tokens::rest_of_line() {
  const auto line_in = [](std::string_view bytes) {
    return bytes.substr(0, std::min(bytes.find_first_of("\r\n"), excerpt_bytes + 1));
  };
  std::size_t wanted = 1;
  while (line_in(reader_.ahead(wanted)).size() >= wanted) ++wanted;
  return std::string(line_in(reader_.ahead()));
}

void Tokens::advance() {
  if (reader_.offset() - line_offset_ >= max_line_bytes) {
    fail(place(), "the line is longer than 16 MiB");
  }
  reader_.skip();
}

void Tokens::end_line() {
  if (!line_has_token_) note(FlawKind::blank_line, {line_, 1}, "a blank line");
  if (reader_.peek() == '\r') {
    note(FlawKind::carriage_return, place(), "a carriage return (CRLF or CR); end lines with LF");
    reader_.skip();
  }
  skip_lines(1, reader_.peek() == '\n' ? 1 : 0);
}

}  // namespace gallows
