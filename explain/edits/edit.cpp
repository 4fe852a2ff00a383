#include "explain/edits/edit.hpp"

#include "support/text.hpp"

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

Range bytes_of_line(std::string_view source, std::size_t number) {
  std::string_view rest = source;
  Range line;
  for (std::size_t i = 0; i < number; ++i) {
    take_line(rest);
    line = {line.end, source.size() - rest.size()};
  }
  return line;
}

}  // namespace gallows
