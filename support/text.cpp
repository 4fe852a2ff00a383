#include "support/text.hpp"

#include <array>
#include <numeric>
#include <utility>

namespace gallows {
namespace {

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

/// It looks like a plain space, or like nothing.
bool is_invisible(const Character& character) {
  const char32_t code = character.code;
  return code == 0xA0 || code == 0xAD || character.is_within(0x2000, 0x200F) || code == 0x202F ||
         character.is_within(0x205F, 0x206F) || code == 0x3000 || code == 0xFEFF;
}

}  // namespace

std::string lower_case(std::string text) {
  for (char& byte : text) byte = to_lower(byte);
  return text;
}

bool Character::is_printable() const {
  const bool is_control = code < ' ' || is_within(0x7F, 0x9F);
  const bool reorders_or_breaks = is_within(0x2028, 0x202E) || is_within(0x2066, 0x2069);
  return size != 0 && !is_control && !reorders_or_breaks && !is_within(0xFFFE, 0xFFFF);
}

// Packages carry this file, so it can use no library.
Character first_character(std::string_view bytes) {
  if (bytes.empty()) return {};
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = 2 + std::size_t{lead >= 0xE0} + std::size_t{lead >= 0xF0};
  if (lead < 0xC0 || lead >= 0xF8 || size > bytes.size()) return {};
  Character character{static_cast<char32_t>(lead & (0x7F >> size)), size};
  for (const char byte : bytes.substr(1, size - 1)) {
    if (!continues_character(byte)) return {};
    character.code = character.code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 3> least_of_size{0x80, 0x800, 0x10000};
  const bool is_valid = character.is_within(least_of_size[size - 2], 0x10FFFF) &&
                        !character.is_within(0xD800, 0xDFFF);
  return is_valid ? character : Character();
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
  if (text.size() <= most) return text;
  std::size_t start = most;
  while (start > 0 && continues_character(text[start])) --start;
  return text.substr(0, start + first_character(text.substr(start)).size > most ? start : most);
}

std::string escape_for(char byte) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  const auto code = static_cast<unsigned char>(byte);
  switch (byte) {
    case '\t': return "\\t";
    case '\n': return "\\n";
    case '\r': return "\\r";
    case '\\': return "\\\\";
    default: return {'\\', 'x', hex[code / 16], hex[code % 16]};
  }
}

std::string escaped(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    const bool stays = character.is_printable() && !is_invisible(character) && bytes[0] != '\\';
    text += stays ? std::string(bytes.substr(0, character.size)) : escape_for(bytes[0]);
    bytes.remove_prefix(stays ? character.size : 1);
  }
  return text;
}

std::string quote(std::string_view bytes, std::size_t most) {
  return '"' + escaped(first_bytes(bytes, most)) + (bytes.size() > most ? "\"..." : "\"");
}

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  while (text.size() > width) {
    std::size_t space = text.rfind(' ', width);
    if (space == std::string_view::npos) space = text.find(' ');
    if (space == std::string_view::npos) break;
    lines.emplace_back(text.substr(0, space));
    text.remove_prefix(space + 1);
  }
  lines.emplace_back(text);
  return lines;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
      diagonal = std::exchange(row[j + 1], std::min({replaced, row[j] + 1, row[j + 1] + 1}));
    }
  }
  return row.back();
}

std::string some_of(const std::vector<std::string>& items, std::string_view separator,
                    std::size_t most) {
  std::string text;
  for (std::size_t i = 0; i < items.size() && i < most; ++i) {
    if (i > 0) text += separator;
    text += items[i];
  }
  if (items.size() > most) text += " and " + std::to_string(items.size() - most) + " more";
  return text;
}

std::string plural(std::uint64_t amount, std::string_view noun) {
  return std::to_string(amount) + ' ' + std::string(noun) + (amount == 1 ? "" : "s");
}

}  // namespace gallows
