#include "sandbox/java.hpp"

#include <algorithm>
#include <optional>
#include <sstream>

#include "sandbox/lexer.hpp"
#include "support/pattern.hpp"
#include "support/stream.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// The names and keywords that stand outside all braces, with a space after each. A name with dots,
/// such as a package's, stays whole.
std::string top_level_words(std::string_view source) {
  std::string words;
  int depth = 0;
  for_each_token(source, Syntax::java, [&](const Token& token) {
    depth += int{token.text == "{"} - int{token.text == "}"};
    if (depth != 0 || token.kind == Token::Kind::comment) return;
    const bool follows_a_name = words.size() >= 2 && words[words.size() - 2] != ' ';
    if (token.text == "." && follows_a_name) {
      words.back() = '.';
    } else {
      (words += token.kind == Token::Kind::name ? token.text : "") += ' ';
    }
  });
  return words;
}

bool declares_class(const std::string& word) {
  return word == "class" || word == "interface" || word == "enum" || word == "record";
}

/// For a source that says `class Main.java`.
std::string before_any_dot(const std::string& name) { return name.substr(0, name.find('.')); }

std::optional<std::string> public_class(const std::string& source) {
  std::istringstream words(top_level_words(source));
  bool is_public = false;
  for (std::string word; words >> word;) {
    is_public = is_public || word == "public";
    if (is_public && declares_class(word) && words >> word) return before_any_dot(word);
  }
  return std::nullopt;
}

/// From Java 25 on, a file with a method outside any class is itself a class.
bool is_compact(const std::string& source) {
  return search(top_level_words(source), R"(\bvoid +main )").has_value();
}

std::string without_package(const std::string& name) {
  const std::size_t dot = name.rfind('.');
  return dot == std::string::npos ? name : name.substr(dot + 1);
}

/// Those of this source, by their full names, in alphabetical order.
std::vector<std::string> classes_with(MainMethod method, const fs::path& folder,
                                      const std::string& source) {
  std::vector<std::string> own = top_level_classes(source);
  own.push_back(java_file_stem(source));
  const auto is_own = [&](const std::string& name) {
    return std::ranges::any_of(own, [&](const std::string& outer) {
      return name == outer || name.starts_with(outer + '$');
    });
  };
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const fs::path& file = entry.path();
    if (file.extension() != ".class" || !is_own(file.stem()) ||
        main_method_in(read_all(file_stream(file))) != method)
      continue;
    names.push_back(file.lexically_relative(folder).replace_extension());
    std::ranges::replace(names.back(), '/', '.');
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

std::string java_path(const std::string& source) {
  std::istringstream words(top_level_words(source));
  std::string package;
  if (!(words >> package) || package != "package" || !(words >> package)) package.clear();
  std::ranges::replace(package, '.', '/');
  const std::vector<std::string> classes = top_level_classes(source);
  const std::string stem = classes.empty() || is_compact(source)
                               ? "Main"
                               : public_class(source).value_or(classes.front());
  return fs::path(package).relative_path() / (stem + ".java");
}

std::string java_file_stem(const std::string& source) {
  return is_compact(source) ? "Main" : public_class(source).value_or("Main");
}

std::vector<std::string> top_level_classes(const std::string& source) {
  std::istringstream words(top_level_words(source));
  std::vector<std::string> names;
  for (std::string word; words >> word;) {
    if (declares_class(word) && words >> word) names.push_back(before_any_dot(word));
  }
  return names;
}

std::vector<std::string> java_main_classes(const fs::path& classes, const std::string& source,
                                           const std::string& file_stem) {
  std::vector<std::string> runnable = classes_with(MainMethod::full_form, classes, source);
  if (runnable.empty()) runnable = classes_with(MainMethod::short_form, classes, source);
  std::vector<std::string> in_order = top_level_classes(source);
  in_order.insert(in_order.begin(), {public_class(source).value_or(""), file_stem, "Main"});
  std::ranges::stable_sort(runnable, {}, [&](const std::string& name) {
    return std::ranges::find(in_order, without_package(name));
  });
  return runnable;
}

}  // namespace gallows
