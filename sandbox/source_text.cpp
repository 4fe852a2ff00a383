#include "sandbox/source_text.hpp"

#include <boost/locale/utf.hpp>

#include "support/pattern.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {

std::string source_text(std::string bytes, const Encoding& encoding) {
  bytes = utf8_by_bom(std::move(bytes));
  return has_utf16_bom(bytes) ? bytes : encoding.decode(bytes);
}

std::string as_utf8(std::string_view source) {
  namespace utf = boost::locale::utf;
  std::string text(source);
  for (auto at = text.begin(); at != text.end();) {
    auto end = at;
    if (utf::is_valid_codepoint(utf::utf_traits<char>::decode(end, text.end()))) {
      at = end;
    } else {
      *at++ = '_';
    }
  }
  return text;
}

std::string as_python_module(std::string_view source) {
  return replace_matches(as_utf8(source), R"(\A((?:.*\n)?[ \t]*#.*coding)[:=])", R"(\1 )");
}

}  // namespace gallows
