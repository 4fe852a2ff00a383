#include "grading/source_file.hpp"

#include <algorithm>
#include <array>

#include "judging/submissions.hpp"
#include "sandbox/lexer.hpp"
#include "sandbox/source_text.hpp"
#include "support/folders.hpp"
#include "support/html_text.hpp"
#include "support/json.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// Something that only one language has.
struct Sign {
  const char* extension;
  const char* pattern;
};

/// C++ comes before C, since it has C's signs too.
constexpr std::array signs{
    Sign{".cpp", R"(#\s*include\s*<(bits/stdc\+\+\.h|\w+)>|\busing\s+namespace\b|\bstd\s*::)"},
    Sign{".c", R"((?m)^\s*#\s*include\s*[<"]|^\s*int\s+main\s*\()"},
    Sign{".java", R"(\bvoid\s+main\s*\(\s*(final\s+)?String\b|\bimport\s+java\.)"},
    Sign{".py", R"((?m)^\s*(def \w+\(.*\).*:|while .+:|for .+ in .+:|from [\w.]+ import .+)\s*$)"}};

const Language* language_by_contents(const std::string& text) {
  const std::string as_c = blanked(text, Syntax::c, Blank::comments_and_strings);
  const std::string as_python = blanked(text, Syntax::python, Blank::comments_and_strings);
  for (const auto& [extension, pattern] : signs) {
    if (search(std::string_view(extension) == ".py" ? as_python : as_c, pattern))
      return language_for(extension);
  }
  return nullptr;
}

/// An IDE for C++ builds a `.c` file as C++, and its author may never have known.
std::vector<const Language*> languages_for(const Language* by_name, const std::string& text) {
  std::vector<const Language*> languages;
  if (by_name != nullptr) languages.push_back(by_name);
  const Language* const by_contents = language_by_contents(text);
  if (by_contents != nullptr && (by_name == nullptr || by_name->syntax != by_contents->syntax))
    languages.push_back(by_contents);
  if (std::ranges::count(languages, language_for(".c")) > 0)
    languages.push_back(language_for(".cpp"));
  return languages;
}

/// Without the greeting before it and the thanks after it.
std::string code_among_prose(const std::string& text, const Language& language) {
  const bool is_python = language.syntax == Syntax::python;
  const char* const first_line =
      is_python ? R"(^(#|"{3}|(import|from|def|class|while|for|try|if)\b|[\w, ]+=))"
                : R"(^\s*(#|//|/\*|(using|package|import|public|class|int|typedef)\b))";
  const char* const last_line =
      is_python ? R"(^\s+\S|^["'\]}]|(=|\w\(|^print).*[^.!\s]\s*$|^\))" : R"(\})";
  std::string code;
  std::size_t size = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (code.empty() && !search(line, first_line)) continue;
    (code += line) += '\n';
    if (search(line, last_line)) size = code.size();
  }
  return size == 0 ? text : code.substr(0, size);
}

std::vector<std::string> code_cells_of(const std::string& notebook) try {
  std::vector<std::string> cells;
  const Json json = parse_json(text_stream(notebook), largest_source >> 20);
  for (const Json& cell : json.at("cells")) {
    if (cell.at("cell_type") != "code") continue;
    std::string& code = cells.emplace_back();
    for (const Json& line : cell.at("source")) code += line.get<std::string>();
  }
  return cells;
} catch (const Json::exception&) {
  throw Error("it is not laid out as a notebook");
}

/// Each file that its cells write, and then its own code, without what is for Jupyter itself.
std::vector<SourceFile> sources_in_notebook(const HandedFile& file, const std::string& notebook) {
  std::vector<SourceFile> sources;
  const auto add = [&](const std::string& name, const std::string& text, const Language* language) {
    if (std::ranges::all_of(text, is_blank)) return;
    sources.push_back({file.path, name, file.order + sources.size(), text, {}, true});
    if (language != nullptr) sources.back().languages = languages_for(language, text);
  };
  std::string code;
  for (const std::string& cell : code_cells_of(notebook)) {
    if (const auto written = search(cell, R"(\A\s*%%(?:write)?file +(\S+).*\n((?s).*))")) {
      add(file.name + '/' + (*written)[1], (*written)[2], language_by_name((*written)[1]));
    } else if (!search(cell, R"(\A\s*%%)") || search(cell, R"(\A\s*%%(time|capture))")) {
      code += replace_matches(cell, R"((?m)^([!%?].*|[\w.]+\?\??\s*)$)", "") + '\n';
    }
  }
  add(file.name, code, language_for(".py"));
  return sources;
}

std::string code_of_page(const std::string& html) {
  const PageText page = text_of_page(html);
  return language_by_contents(page.preformatted) != nullptr ? page.preformatted : page.flowing;
}

bool may_hide_code(const fs::path& name) {
  constexpr std::array extensions{"", ".txt", ".text", ".md", ".html", ".htm", ".ipynb", ".pyw"};
  // As in `hangman.v2` or `489.hangman`, what follows a dot need not be an extension.
  return std::ranges::count(extensions, extension_of(name)) > 0 ||
         !search(extension_of(name), R"(^\.[a-z]{1,4}$)");
}

}  // namespace

bool has_source_name(const std::string& name) {
  constexpr const char* other_languages =
      R"(^\.(bash|cs|dart|go|hs|js|kt|lua|pas|php|pl|py2|r|rb|rs|scala|swift|ts|vb)$)";
  return language_by_name(name) != nullptr || search(extension_of(name), other_languages);
}

bool has_main(const SourceFile& source) {
  const auto needs_main = [](const Language* language) {
    return language->syntax == Syntax::c || language->syntax == Syntax::java;
  };
  return std::ranges::any_of(source.languages, needs_main) &&
         search(blanked(source.text, source.is_in(Syntax::java) ? Syntax::java : Syntax::c,
                        Blank::comments_and_strings),
                R"((?m)(?:^|[\w\]]\s+)main\s*\([^;{]*\{)");
}

std::vector<SourceFile> sources_in(const HandedFile& file, const Encoding& encoding) {
  const fs::path name = file.name;
  const std::string extension = extension_of(name);
  const Language* const by_name = language_by_name(extension == ".txt" ? name.stem() : name);
  const bool is_header = search(plain_file_name(name), R"(\.(h|hh|hpp|hxx)$)").has_value();
  const bool is_named = by_name != nullptr || is_header;
  if (!is_named && (!may_hide_code(name) || file.bytes.size() > largest_source)) return {};
  if (file.bytes.size() > largest_source) throw Error("it is larger than 4 MiB");

  std::string text = source_text(file.bytes.text(), encoding);
  if (text.find('\0') != std::string::npos || std::ranges::all_of(text, is_blank)) return {};
  if (is_header) return {{file.path, file.name, file.order, text}};
  if (extension == ".ipynb") return sources_in_notebook(file, text);
  if (extension == ".html" || extension == ".htm") text = code_of_page(text);
  const std::vector<const Language*> languages = languages_for(by_name, text);
  if (languages.empty()) return {};
  if (!is_named) text = code_among_prose(text, *languages.front());
  return {{file.path, file.name, file.order, std::move(text), languages, !is_named}};
}

}  // namespace gallows
