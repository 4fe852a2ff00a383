#include "support/encoding.hpp"

#include <iconv.h>

#include <cstdint>
#include <memory>

#include "support/error.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

Converter converter_from(const std::string& name) {
  iconv_t converter = iconv_open("UTF-8", name.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw Error("there is no encoding " + quote(name) + " here; `iconv --list` names them all");
  return {converter, iconv_close};
}

}  // namespace

Encoding::Encoding(std::string name) : name_(std::move(name)) { converter_from(name_); }

std::string Encoding::decode(std::string bytes) const {
  if (name_.empty() || is_utf8(bytes)) return bytes;
  constexpr std::size_t longest_character = 4;
  std::string text(longest_character * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter_from(name_).get(), &from, &unread, &to, &room);
  return unread == 0 ? text.substr(0, text.size() - room) : bytes;
}

}  // namespace gallows
