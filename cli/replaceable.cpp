#include "cli/replaceable.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "cli/private_folder.hpp"
#include "reference/validator.hpp"
#include "support/folders.hpp"
#include "support/input_file.hpp"
#include "support/output_file.hpp"
#include "support/pattern.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

namespace fs = std::filesystem;

/// It has an empty file for each hash, so that runs side by side need no lock.
fs::path hashes_folder() { return fs::path(private_folder) / "written"; }

bool is_heading(std::string_view line) {
  constexpr std::string_view start = "Round ";
  return line.starts_with(start) && line.size() > start.size() &&
         line.find_first_not_of("-0123456789", start.size()) == std::string_view::npos;
}

}  // namespace

bool is_report(const fs::path& file) {
  constexpr std::size_t head_bytes = 1024;
  std::string head(after_utf8_bom(file_on_disk(file).text(head_bytes)));
  // Another program may have laid it out afresh.
  std::erase_if(head, is_blank);
  constexpr std::array starts{
      R"re(^\{"version":1,"command":"(audit|check|compare|fuzz|grade|stress|test|validate)")re",
      R"(^<\?xml[^>]*><testsuitesname="gallows")",
      R"(^<!DOCTYPEhtml>.*name="generator"content="Gallows")",
      R"(^<!DOCTYPEhtml>.*style-src'unsafe-inline'"><title>(HangmanJudgeresults|AuditofHangman|Thebitmaskjudge))",
      "^##Gallowsfuzz:"};
  return std::ranges::any_of(starts,
                             [&](const char* start) { return search(head, start).has_value(); });
}

bool is_gallows_own(const fs::path& file) {
  std::error_code absent;
  return is_report(file) || (fs::exists(hashes_folder(), absent) &&
                             fs::exists(hashes_folder() / sha256(file_stream(file)), absent));
}

void remember_written(const std::string& sha256) {
  create_private_folder();
  create_folder(hashes_folder());
  write_file(hashes_folder() / sha256, "");
}

bool is_whole_input(const fs::path& file) {
  const Validation validation = validate(file_stream(file), without_limits(max_strokes));
  return std::ranges::all_of(validation.flaws, [](const Flaw& flaw) {
    return flaw.kind == FlawKind::bom || flaw.kind == FlawKind::carriage_return ||
           flaw.kind == FlawKind::no_final_newline;
  });
}

bool is_whole_answer(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::array<char, 64> room{};
  bool expects_heading = true;
  while (stream.getline(room.data(), room.size())) {
    const std::string_view line = trim_end(after_utf8_bom(room.data()));
    if (expects_heading ? !is_heading(line) : std::ranges::count(all_outcomes, line, sentence) == 0)
      return false;
    expects_heading = !expects_heading;
  }
  return stream.eof() && expects_heading;
}

}  // namespace gallows::cli
