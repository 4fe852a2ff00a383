#include "support/unicode.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <cstring>

#include "support/text.hpp"

namespace gallows {

using boost::locale::conv::utf_to_utf;

bool is_utf8(std::string_view bytes) {
  // The conversion drops whatever is not.
  return utf_to_utf<char>(bytes.data(), bytes.data() + bytes.size()).size() == bytes.size();
}

std::string utf8_by_bom(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE")) {
    std::u16string units(bytes.size() / 2, u'\0');
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    bytes = utf_to_utf<char>(units);
  }
  if (bytes.starts_with(utf8_bom)) bytes.erase(0, utf8_bom.size());
  return bytes;
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    const bool stays = character.is_printable();
    text += stays ? std::string(bytes.substr(0, character.size)) : escape_for(bytes[0]);
    bytes.remove_prefix(stays ? character.size : 1);
  }
  return text;
}

std::string printable_lines(std::string_view bytes, std::string_view indent) {
  std::string text;
  while (!bytes.empty()) text += std::string(indent) + printable(take_line(bytes)) + '\n';
  return text;
}

}  // namespace gallows
