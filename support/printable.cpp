#include "support/printable.hpp"

#include "support/text.hpp"

namespace gallows {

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
