#include "cli/checkpoint.hpp"

#include <fmt/format.h>

#include <utility>

#include "cli/console.hpp"
#include "cli/private_folder.hpp"
#include "report/class_forms.hpp"
#include "report/read_back.hpp"
#include "support/output_file.hpp"
#include "support/sha256.hpp"

namespace gallows::cli {

Checkpoint::Checkpoint(const Arguments& arguments) : path_(arguments.text("json")) {
  std::error_code absent;
  const bool is_a_file =
      !path_.empty() && !names_stdout(path_) && !std::filesystem::is_other(path_, absent);
  if (is_a_file) return;
  // Each class, and each shard of it, has its own.
  const std::string run =
      std::filesystem::absolute(arguments.operands().front()).string() + arguments.text("shard");
  path_ = fmt::format("{}/unfinished-{}.json", private_folder, sha256(run).substr(0, 8));
  is_own_file_ = true;
}

std::vector<Mark> Checkpoint::unfinished_marks() const {
  try {
    StoredReport report = read_back(file_stream(path_));
    auto* const run = std::get_if<ClassRun>(&report.run);
    if (run == nullptr || run->finished) return {};
    print_error("going on from the unfinished marks in " + path_);
    return std::move(run->marks);
  } catch (const Error&) {
    return {};
  }
}

void Checkpoint::save(const ClassRun& run) {
  try {
    if (is_own_file_) create_private_folder();
    write_file(path_, json_report(run));
    has_saved_ = true;
  } catch (const Error& error) {
    if (!std::exchange(has_warned_, true))
      print_warning(fmt::format("an interruption would lose the marks: {}", error.what()));
  }
}

void Checkpoint::say_how_to_go_on() const {
  if (has_saved_)
    print_error("the finished marks are in " + path_ + "; the same command goes on from there");
}

void Checkpoint::discard() const {
  std::error_code absent;
  if (is_own_file_) std::filesystem::remove(path_, absent);
}

}  // namespace gallows::cli
