// Bytes as the file formats class them, and as messages show them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gallows {

inline constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

constexpr std::string_view after_utf8_bom(std::string_view bytes) {
  return bytes.substr(bytes.substr(0, utf8_bom.size()) == utf8_bom ? utf8_bom.size() : 0);
}

constexpr bool has_utf16_bom(std::string_view bytes) {
  return bytes.substr(0, 2) == "\xFF\xFE" || bytes.substr(0, 2) == "\xFE\xFF";
}

constexpr bool is_blank(int byte) {
  return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}
constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_lower(int byte) { return byte >= 'a' && byte <= 'z'; }
constexpr bool is_upper(int byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool is_letter(int byte) { return is_lower(byte) || is_upper(byte); }
constexpr char to_lower(char byte) {
  return is_upper(byte) ? static_cast<char>(byte - 'A' + 'a') : byte;
}

std::string lower_case(std::string text);

/// Without the run of `unwanted` bytes at its end.
constexpr std::string_view trim_end(std::string_view text, std::string_view unwanted = " \t\r\n") {
  return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

/// Takes the first line off `text`, and returns it without its LF.
constexpr std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

/// The character that some UTF-8 starts with. Its size is 0 if the bytes there are not UTF-8.
struct Character {
  char32_t code = 0;
  std::size_t size = 0;

  bool is_within(char32_t low, char32_t high) const { return code >= low && code <= high; }

  /// It is valid, cannot act on a terminal or reorder a line, and is allowed in XML.
  bool is_printable() const;
};

Character first_character(std::string_view bytes);

/// The first `most` bytes, or a few less so that no UTF-8 character is cut in two.
std::string_view first_bytes(std::string_view text, std::size_t most);

/// An escape such as `\r` or `\xC2`.
std::string escape_for(char byte);

/// For showing what a file holds, exactly. Visible UTF-8 stays text. Backslashes, stray bytes and
/// characters that cannot be seen, such as a no-break space, become escapes.
std::string escaped(std::string_view bytes);

/// `bytes` escaped and in double quotes; "..." follows when there were more than `most`.
std::string quote(std::string_view bytes, std::size_t most = 80);

/// Breaks text between words, into lines of up to `width` bytes. A longer word has a line of its
/// own.
std::vector<std::string> wrap(std::string_view text, std::size_t width);

/// How many bytes must be put in, taken out or replaced to make one the other. It takes as long as
/// the product of their sizes.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// "a, b, c and 4 more".
std::string some_of(const std::vector<std::string>& items, std::string_view separator = ", ",
                    std::size_t most = 3);

/// "1 round", "2 rounds".
std::string plural(std::uint64_t amount, std::string_view noun);

}  // namespace gallows
