#include "task/files/jury_source.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "sandbox/imports.hpp"
#include "sandbox/java.hpp"
#include "sandbox/lexer.hpp"
#include "sandbox/source_text.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// Stands for `..` in a box, which nothing can lie above.
constexpr const char* folder_above = "gallows-above";

/// Throws Error with the obstacle.
class SourceReader {
 public:
  SourceReader(const FileTree& tree, const Encoding& encoding, const Constants& constants)
      : tree_(tree), encoding_(encoding), constants_(constants) {}

  void read(const std::string& path, JurySource& source) {
    Words files = tree_.files.contains(path) ? Words{path} : tree_.files_below(path);
    if (tree_.files.contains(path + "/build") || tree_.files.contains(path + "/run"))
      throw Error("it has a build or run script");
    std::erase_if(files, [](const std::string& file) { return language_by_name(file) == nullptr; });
    if (files.empty()) throw Error("it is not a source in " + language_names());
    const std::string entry = entry_among(files);
    const Language& language = *language_by_name(entry);
    folder_ = fs::path(entry).parent_path();
    code_ = code_of(fs::path(entry).filename(), text_of(entry), language);
    if (language.syntax == Syntax::python && search(code_.text, R"(\A#!.*(python2|pypy2?\s))"))
      throw Error("it is in Python 2");

    if (language.syntax == Syntax::c) code_.text = with_headers(code_.name, code_.text);
    if (language.syntax == Syntax::python)
      add_modules(code_, code_.text, std::bind_front(&SourceReader::modules_for, this));
    for (const std::string& file : files) {
      if (file != entry && language_by_name(file)->syntax == language.syntax)
        add_part(file, language.syntax);
    }
    source.language = &language;
    source.code = std::move(code_);
  }

 private:
  std::string text_of(const std::string& path) const {
    const Blob bytes = tree_.find(path).value();
    if (bytes.size() > largest_source) throw Error(path + " is larger than 4 MiB");
    return with_constants(source_text(bytes.text(), encoding_), constants_);
  }

  std::string entry_among(const Words& files) const {
    if (files.size() == 1) return files.front();
    std::set<std::string> imported;
    for (const std::string& file : files) {
      const std::string name = fs::path(file).filename();
      // The format's own names for where a program starts.
      if (name == "__main__.py" || name == "main.py" || name == "Main.java") return file;
      if (language_by_name(file)->syntax == Syntax::python)
        imported.merge(imported_names(text_of(file)));
    }
    Words entries = files;
    std::erase_if(entries, [&](const std::string& file) {
      const Syntax syntax = language_by_name(file)->syntax;
      if (syntax == Syntax::python)
        return imported.contains(fs::path(file).stem()) || file.ends_with("__init__.py");
      return !search(blanked(text_of(file), syntax, Blank::comments_and_strings), R"(\bmain\s*\()");
    });
    if (entries.size() != 1) throw Error("it is not clear which of its files it starts in");
    return entries.front();
  }

  /// For a path from the folder of the file that it starts in.
  static std::string place_in_box(const fs::path& relative) {
    return replace_matches(relative, R"(\.\./)", std::string(folder_above) + '/');
  }

  std::string with_headers(const std::string& place, const std::string& text) {
    const auto find = [&](const std::string& includer,
                          const Include& include) -> std::optional<Header> {
      const fs::path beside =
          fs::path(boost::replace_all_copy(includer, folder_above, "..")).parent_path();
      const fs::path relative = (beside / include.name).lexically_normal();
      const std::string file = (folder_ / relative).lexically_normal();
      if (relative.is_absolute() || !tree_.find(file)) return std::nullopt;
      return Header{place_in_box(relative), text_of(file)};
    };
    return add_headers(code_, place, text, find);
  }

  Sources modules_for(const std::set<std::string>& names) const {
    Sources modules;
    for (const std::string& name : names) {
      const std::string file = folder_ / (name + ".py");
      if (tree_.find(file)) modules[name + ".py"] = text_of(file);
    }
    return modules;
  }

  void add_part(const std::string& file, Syntax syntax) {
    std::string text = text_of(file);
    const std::string place = syntax == Syntax::java
                                  ? java_path(text)
                                  : place_in_box(fs::path(file).lexically_relative(folder_));
    if (code_.neighbours.contains(place)) return;
    if (syntax == Syntax::c) text = with_headers(place, text);
    if (syntax == Syntax::java) text = as_utf8(text);
    code_.neighbours[place] = syntax == Syntax::python ? as_python_module(text) : text;
    if (syntax != Syntax::python) code_.units.push_back(place);
  }

  const FileTree& tree_;
  const Encoding& encoding_;
  const Constants& constants_;
  /// Of the file that it starts in.
  fs::path folder_;
  Code code_;
};

}  // namespace

std::string with_constants(std::string text, const Constants& constants) {
  for (const auto& [name, value] : constants) boost::replace_all(text, "{{" + name + "}}", value);
  return text;
}

JurySource read_jury_source(const FileTree& tree, const std::string& path, const Encoding& encoding,
                            const Constants& constants) {
  JurySource source{tree.shown(path)};
  try {
    SourceReader(tree, encoding, constants).read(path, source);
  } catch (const Error& error) {
    source.obstacle = error.what();
  }
  return source;
}

JurySource typed_jury_source(const std::string& path, const Encoding& encoding) {
  fs::path place = fs::path(path).lexically_normal();
  if (!place.has_filename()) place = place.parent_path();
  if (place.filename() == "." || place.filename() == "..") place = fs::canonical(place);
  const FileTree tree = tree_around(place);
  const std::string name = place.filename();
  JurySource source = read_jury_source(tree, name, encoding);
  if (language_by_name(name) == nullptr && tree.files.contains(name) &&
      starts_as_executable(tree.files.at(name).text(4)))
    source = {path, &executable_language()};
  if (source.language == nullptr) throw Error("cannot use " + path + ": " + source.obstacle);
  source.is_typed = true;
  return source;
}

}  // namespace gallows
