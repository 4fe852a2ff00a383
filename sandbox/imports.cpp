#include "sandbox/imports.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "sandbox/source_text.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {

std::optional<Include> include_on(std::string_view line) {
  if (line.find('#') == std::string_view::npos) return std::nullopt;
  const auto found = search(line, R"re(^\s*#\s*include\s*(?:"([^"]+)"|<([^>]+\.\w+)>))re");
  if (!found) return std::nullopt;
  return Include{(*found)[1] + (*found)[2], (*found)[2].empty(), (*found)[0].size()};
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

std::string add_headers(Code& code, const std::string& path, std::string_view text,
                        const HeaderFinder& find) {
  namespace fs = std::filesystem;
  const bool ends_its_last_line = text.ends_with('\n');
  std::string mended;
  while (!text.empty()) {
    std::string line(take_line(text));
    const std::optional<Include> include = include_on(line);
    if (const std::optional<Header> header = include ? find(path, *include) : std::nullopt) {
      if (header->path != code.name && header->path != code.built_name &&
          code.neighbours.try_emplace(header->path).second)
        code.neighbours[header->path] = add_headers(code, header->path, header->text, find);
      const std::string relative =
          ("." / fs::path(header->path)).lexically_relative("." / fs::path(path).parent_path());
      if (!include->is_quoted || include->name != relative)
        line.replace(0, include->size, fmt::format("#include \"{}\"", relative));
    }
    mended += line;
    if (!text.empty() || ends_its_last_line) mended += '\n';
  }
  return mended;
}

void add_modules(Code& code, const std::string& text, const ModuleFinder& find) {
  for (const auto& [path, its_text] : find(imported_names(text))) {
    if (path == code.name || path == code.built_name) continue;
    const auto [module, is_new] = code.neighbours.try_emplace(path, as_python_module(its_text));
    if (is_new) add_modules(code, module->second, find);
  }
}

}  // namespace gallows
