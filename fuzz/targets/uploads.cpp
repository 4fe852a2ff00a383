// Any bytes as a gradebook, or as an upload: files with a form feed between them, each of which has
// its name in its first line.
#include <algorithm>
#include <filesystem>

#include "fuzz/target.hpp"
#include "grading/project.hpp"
#include "grading/sheet.hpp"
#include "support/text.hpp"

namespace gallows::fuzz {
namespace {

bool stays_in_its_box(const std::string& name) {
  const std::filesystem::path path = name;
  return path.is_relative() && path.has_filename() && std::ranges::count(path, "..") == 0 &&
         !name.starts_with("gallows-");
}

void read_as_upload(std::string_view bytes) {
  Upload upload;
  while (!bytes.empty()) {
    std::string_view file = bytes.substr(0, bytes.find('\f'));
    bytes.remove_prefix(std::min(bytes.size(), file.size() + 1));
    const std::string name(take_line(file));
    upload.files.push_back({name, name, std::string(file)});
  }
  const Work work = work_in(upload, {});
  for (const auto& [source, is_tentative] : candidates_in(work)) {
    const Code code = project_of(work, *source, *source->languages.back(), nullptr).code;
    require(stays_in_its_box(code.built_name) && !code.neighbours.contains(code.built_name),
            "the source has a place of its own");
    for (const auto& [name, text] : code.neighbours)
      require(stays_in_its_box(name), "no part is written outside the build");
    for (const std::string& unit : code.units)
      require(code.neighbours.contains(unit) && !unit.starts_with('-') && !unit.starts_with('@'),
              "a compiler takes each unit for a file");
  }
}

void read_as_sheet(std::string_view bytes) {
  try {
    const Sheet sheet = read_sheet(text_stream(bytes), {"", "Hangman"});
    require(sheet.maximum > 0, "scores can be scaled");
    for (const SheetPerson& person : sheet.people)
      require(person.row < sheet.rows.size(), "each person has a row");
  } catch (const Error& error) {
    require(*error.what() != '\0', "a refusal says why");
  }
}

}  // namespace

void run(std::string_view bytes) {
  const auto read = take(bytes, 2) == 0 ? read_as_upload : read_as_sheet;
  read(bytes);
}

}  // namespace gallows::fuzz
