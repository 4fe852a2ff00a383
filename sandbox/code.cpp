#include "sandbox/code.hpp"

#include <algorithm>

#include "sandbox/imports.hpp"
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

/// Finds the files beside a source, or below it.
struct Neighbourhood {
  fs::path top;
  const Encoding& encoding;
  const Code& code;
  std::set<fs::path> hidden = {};
  /// A module is looked for in the top folder, and in each that an imported name has led to.
  std::set<fs::path> packages = {""};

  /// No link and no `..` may lead out of the source's folder.
  bool has(const fs::path& relative, fs::file_type type) const {
    std::error_code absent;
    const fs::path file = top / relative;
    for (fs::path place = file; place != top && place.has_relative_path();
         place = place.parent_path()) {
      if (hidden.contains(place)) return false;
    }
    return relative.is_relative() && fs::status(file, absent).type() == type &&
           fs::canonical(file, absent) == file;
  }

  bool is_wanted(const fs::path& path) const {
    return path != code.name && path != code.built_name && !code.neighbours.contains(path) &&
           code.neighbours.size() < most_neighbours && has(path, fs::file_type::regular);
  }

  std::optional<Header> header_for(const std::string& includer, const Include& include) const {
    const fs::path path = (fs::path(includer).parent_path() / include.name).lexically_normal();
    if (!include.is_quoted || !search(include.name, R"(\.(h|hh|hpp|hxx|c|cc|cpp|inc)$)") ||
        !is_wanted(path))
      return std::nullopt;
    return Header{path, read_source(top / path, encoding)};
  }

  Sources modules_for(const std::set<std::string>& names) {
    Sources modules;
    const auto add = [&](const fs::path& path) {
      if (is_wanted(path) && modules.size() < most_neighbours)
        modules[path] = read_source(top / path, encoding);
    };
    // A folder that is added sorts after its parent, and so is reached in this very loop.
    for (const fs::path& folder : packages) {
      if (!folder.empty()) add(folder / "__init__.py");
      for (const std::string& name : names) {
        add(folder / (name + ".py"));
        if (has(folder / name, fs::file_type::directory)) packages.insert(folder / name);
      }
    }
    return modules;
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

Code read_code(const fs::path& file, const Language& language, const Encoding& encoding,
               bool with_neighbours, const Words& secrets) {
  Code code = code_of(file.filename(), read_source(file, encoding), language);
  if (!with_neighbours) return code;
  std::error_code absent;
  Neighbourhood nearby{fs::canonical(fs::absolute(file).parent_path(), absent), encoding, code};
  for (const std::string& secret : secrets) nearby.hidden.insert(fs::canonical(secret, absent));
  if (language.syntax == Syntax::c)
    code.text = add_headers(code, code.name, code.text,
                            std::bind_front(&Neighbourhood::header_for, &nearby));
  if (language.syntax == Syntax::python)
    add_modules(code, code.text, std::bind_front(&Neighbourhood::modules_for, &nearby));
  return code;
}

}  // namespace gallows
