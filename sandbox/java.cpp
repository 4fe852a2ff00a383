#include "sandbox/java.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <set>
#include <sstream>

#include "support/source.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// Where the comment or literal that starts at `at` ends; `at` itself if none starts there.
std::size_t skip_inert(std::string_view source, std::size_t at) {
  using Marks = std::pair<std::string_view, std::string_view>;
  for (const auto& [open, close] :
       {Marks{"//", "\n"}, {"/*", "*/"}, {R"(""")", R"(""")"}, {"\"", "\""}, {"'", "'"}}) {
    if (!source.substr(at).starts_with(open)) continue;
    for (at += open.size(); at < source.size() && !source.substr(at).starts_with(close); ++at) {
      if (open == close && source[at] == '\\') ++at;
    }
    return at + close.size();
  }
  return at;
}

/// The names and keywords that stand outside all braces, comments and literals.
std::string top_level_words(std::string_view source) {
  std::string words;
  int depth = 0;
  for (std::size_t at = 0; at < source.size();) {
    const std::size_t end = skip_inert(source, at);
    const char byte = end == at ? source[at] : ' ';
    at = std::max(end, at + 1);
    depth += int{byte == '{'} - int{byte == '}'};
    const bool in_name = is_lower(to_lower(byte)) || is_digit(byte) || byte == '_' || byte == '$' ||
                         (byte & 0x80) != 0;
    words += depth == 0 && in_name ? byte : ' ';
  }
  return words;
}

}  // namespace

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

std::string java_file_stem(const std::string& source) {
  std::istringstream words(top_level_words(source));
  bool is_public = false;
  for (std::string word; words >> word;) {
    is_public = is_public || word == "public";
    const bool declares =
        word == "class" || word == "interface" || word == "enum" || word == "record";
    if (is_public && declares && words >> word) return word;
  }
  return "Main";
}

std::optional<std::string> java_main_class(const fs::path& classes, const std::string& preferred) {
  // Both stand in the constant pool of a class that declares main, each after its length.
  using namespace std::string_view_literals;
  constexpr std::array marks{"\0\4main"sv, "\0\26([Ljava/lang/String;)V"sv};
  std::set<std::pair<bool, std::string>> found;
  for (const auto& entry : fs::recursive_directory_iterator(classes)) {
    const fs::path& file = entry.path();
    if (file.extension() != ".class") continue;
    const std::string bytes = read_all(file_source(file));
    if (std::ranges::any_of(marks,
                            [&](auto mark) { return bytes.find(mark) == std::string::npos; }))
      continue;
    std::string name = file.lexically_relative(classes).replace_extension();
    std::ranges::replace(name, '/', '.');
    found.emplace(file.stem() != preferred, name);
  }
  return found.empty() ? std::nullopt : std::optional(found.begin()->second);
}

}  // namespace gallows
