#include "sandbox/code.hpp"

#include <algorithm>

#include "sandbox/java.hpp"
#include "sandbox/source_text.hpp"
#include "support/pattern.hpp"
#include "support/stream.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_neighbours = 32;

std::string read_source(const fs::path& file, const Encoding& encoding) {
  const std::optional<std::string> bytes = read_at_most(file_stream(file), largest_source);
  if (!bytes) throw CompileError("the source is larger than 4 MiB");
  std::string text = source_text(*bytes, encoding);
  if (has_utf16_bom(text)) throw CompileError("the source is big-endian UTF-16; save it as UTF-8");
  return text;
}

/// Brings in the files beside a source, or below it, that it asks for.
struct Neighbourhood {
  fs::path top;
  const Encoding& encoding;
  Code& code;

  /// No link and no `..` may lead out of the source's folder.
  bool has(const fs::path& relative, fs::file_type type) const {
    std::error_code absent;
    const fs::path file = top / relative;
    return relative.is_relative() && fs::status(file, absent).type() == type &&
           fs::canonical(file, absent) == file;
  }

  bool is_wanted(const fs::path& path) const {
    return path != code.name && path != code.built_name && !code.neighbours.contains(path) &&
           code.neighbours.size() < most_neighbours && has(path, fs::file_type::regular);
  }

  void add_headers(const std::string& text, const fs::path& folder) {
    for (const Match& include : search_all(
             text, R"re((?m)^\s*#\s*include\s*"([^"\n]+\.(?:h|hh|hpp|hxx|c|cc|cpp|inc))")re")) {
      const fs::path path = (folder / include[1]).lexically_normal();
      if (is_wanted(path))
        add_headers(code.neighbours[path] = read_source(top / path, encoding), path.parent_path());
    }
  }

  /// A name is looked for in each folder that a name has led to.
  void add_modules(const std::set<std::string>& names, const fs::path& folder) {
    if (!folder.empty()) add_module(folder / "__init__.py");
    for (const std::string& name : names) {
      add_module(folder / (name + ".py"));
      if (has(folder / name, fs::file_type::directory)) add_modules(names, folder / name);
    }
  }

  void add_module(const fs::path& path) {
    if (!is_wanted(path)) return;
    const std::set<std::string> names =
        imported_names(code.neighbours[path] = as_python_module(read_source(top / path, encoding)));
    for (fs::path folder = path; !folder.empty();)
      add_modules(names, folder = folder.parent_path());
  }
};

}  // namespace

Code code_of(std::string name, std::string text, const Language& language) {
  if (language.syntax != Syntax::java)
    return {std::move(name), "solution" + language.extensions.front(), std::move(text)};
  text = as_utf8(text);
  return {std::move(name), java_file_stem(text) + language.extensions.front(), text};
}

std::string with_files_renamed(std::string_view text,
                               const std::map<std::string, std::string>& names) {
  std::string renamed;
  // Each piece is a path, or what lies between two. The folder of a build may come before a name.
  for (const Match& piece : search_all(text, R"(([\w+$/\x80-\xFF]|\.+[\w/])+|(?s:.))")) {
    const std::string path = fs::path(piece[0]).lexically_normal();
    auto found = names.find(path);
    for (std::size_t slash = path.find('/'); found == names.end() && slash != std::string::npos;
         slash = path.find('/', slash + 1)) {
      found = names.find(path.substr(slash + 1));
    }
    renamed += found == names.end() ? piece[0] : found->second;
  }
  return renamed;
}

std::set<std::string> imported_names(const std::string& text) {
  constexpr const char* statement =
      R"((?m)(?:^|[;:])[ \t]*(?:from|import)\b(?:\([^)]*\)|\\\r?\n|[^\n#])*)";
  constexpr const char* call = R"(\b(?:import_module|__import__|run_module|sys\.path\.\w+)\(.*)";
  std::set<std::string> names;
  for (const char* pattern : {statement, call}) {
    for (const Match& import : search_all(text, pattern)) {
      for (const Match& word : search_all(import[0], R"([-\w\x80-\xFF]+)")) names.insert(word[0]);
    }
  }
  return names;
}

Code read_code(const fs::path& file, const Language& language, const Encoding& encoding,
               bool with_neighbours) {
  Code code = code_of(file.filename(), read_source(file, encoding), language);
  if (!with_neighbours) return code;
  std::error_code absent;
  Neighbourhood nearby{fs::canonical(fs::absolute(file).parent_path(), absent), encoding, code};
  if (language.syntax == Syntax::c) nearby.add_headers(code.text, "");
  if (language.syntax == Syntax::python) nearby.add_modules(imported_names(code.text), "");
  return code;
}

}  // namespace gallows
