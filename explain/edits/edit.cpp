#include "explain/edits/edit.hpp"

#include <algorithm>

namespace gallows {

std::string edited(std::string_view source, const Edit& edit) {
  return edited(source, edit, {0, source.size()});
}

std::string edited(std::string_view source, const Edit& edit, Range bytes) {
  std::string text;
  for (const Change& change : edit.changes) {
    (text += source.substr(bytes.begin, change.bytes.begin - bytes.begin)) += change.text;
    bytes.begin = change.bytes.end;
  }
  return text += source.substr(bytes.begin, bytes.size());
}

std::size_t line_at(std::string_view source, std::size_t offset) {
  return 1 + static_cast<std::size_t>(std::ranges::count(source.substr(0, offset), '\n'));
}

}  // namespace gallows
