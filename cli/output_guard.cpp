#include "cli/output_guard.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>

#include "checker/data/manifest.hpp"
#include "checker/data/naming.hpp"
#include "cli/command.hpp"
#include "sandbox/languages.hpp"
#include "support/archive.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

namespace fs = std::filesystem;

/// A file that is there already, by its real path and its first bytes.
struct Existing {
  fs::path path;
  std::string start;
};

Existing look_at(const fs::path& path) {
  std::array<char, 4096> bytes{};
  std::ifstream file(path, std::ios::binary);
  file.read(bytes.data(), bytes.size());
  return {fs::canonical(path), {bytes.data(), static_cast<std::size_t>(file.gcount())}};
}

bool has_extension(const fs::path& path, std::initializer_list<std::string_view> extensions) {
  return std::ranges::count(extensions, extension_of(path)) > 0;
}

bool is_program(const Existing& file) {
  // Windows' editors save hangman.cpp as hangman.cpp.txt.
  const fs::path name = has_extension(file.path, {".txt"}) ? file.path.stem() : file.path;
  return language_for(extension_of(name)) != nullptr || starts_as_executable(file.start);
}

/// For a program whose name does not give it away, such as `solution.txt`.
bool holds_code(std::string_view start) {
  while (!start.empty()) {
    const std::string_view line = take_line(start);
    for (const char* opening :
         {"#include", "import ", "from ", "def ", "class ", "public ", "while "}) {
      if (line.starts_with(opening)) return true;
    }
  }
  return false;
}

bool is_manifest(const Existing& file) {
  return lower_case(file.path.filename()) == manifest_name ||
         file.start.find(R"("command": "suite")") != std::string::npos;
}

std::optional<Content> kind_by_name(const fs::path& path) {
  if (has_extension(path, {".json", ".xml", ".html", ".htm"})) return Content::report;
  if (has_archive_name(path)) return Content::package;
  const fs::path above = path.parent_path().parent_path();
  const Role role = naming_of(above, path.lexically_relative(above)).role;
  if (role == Role::input) return Content::input;
  if (role == Role::answer) return Content::answer;
  return std::nullopt;
}

/// By how the files that Gallows writes begin.
std::optional<Content> kind_by_start(std::string_view start) {
  if (start.starts_with(utf8_bom)) start.remove_prefix(utf8_bom.size());
  if (start.starts_with("{\n  \"version\"") ||
      start.starts_with("<?xml version=\"1.0\"?>\n<testsuites") ||
      start.starts_with("<!DOCTYPE html>")) {
    return Content::report;
  }
  if (start.starts_with("PK\3\4")) return Content::package;
  if (start.starts_with("Round ")) return Content::answer;
  const std::string_view first_line = start.substr(0, start.find_first_of("\r\n"));
  if (!first_line.empty() && std::ranges::all_of(first_line, is_digit)) return Content::input;
  return std::nullopt;
}

bool is_test_data(Content content) {
  return content == Content::input || content == Content::answer;
}

bool may_replace(const Existing& file, Content content) {
  const std::optional<Content> named = kind_by_name(file.path);
  const std::optional<Content> held = kind_by_start(file.start);
  if (fs::is_empty(file.path) || named == content) return true;
  const bool scratch_name = has_extension(file.path, {"", ".txt", ".dat", ".log", ".tmp"});
  // Office documents are zips too, so for a package the start alone proves nothing.
  if (held == content) return scratch_name || content != Content::package;
  if (!scratch_name || named) return false;
  return held ? is_test_data(*held) && is_test_data(content) : !holds_code(file.start);
}

}  // namespace

void refuse_to_lose_work(const std::string& output, Content content,
                         const std::vector<std::string>& inputs) {
  if (output == "-" || output == "/dev/stdout") return;
  const auto refuse = [&](const std::string& what) {
    throw UsageError(output + " " + what + "; writing to it would lose it");
  };
  std::error_code absent;
  if (!fs::is_regular_file(output, absent)) {
    if (lower_case(fs::path(output).filename()) != manifest_name) return;
    throw UsageError(output + " would be taken for a suite's manifest; choose another name");
  }
  for (const std::string& input : inputs) {
    if (fs::equivalent(output, input == "-" ? "/dev/stdin" : input, absent)) refuse("is an input");
  }
  const Existing file = look_at(output);
  if (is_program(file)) refuse("looks like a program");
  if (is_manifest(file)) refuse("is a manifest");
  if (!may_replace(file, content)) refuse("is a file of another kind");
}

}  // namespace gallows::cli
