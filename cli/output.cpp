#include "cli/output.hpp"

#include <fmt/format.h>

#include "checker/data/manifest.hpp"
#include "cli/console.hpp"
#include "cli/replaceable.hpp"
#include "sandbox/process.hpp"
#include "support/output_file.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "task/data/naming.hpp"

namespace gallows::cli {
namespace {

namespace fs = std::filesystem;

/// Stdout, a pipe and a device are not: writing to them replaces nothing.
bool is_a_file(const std::string& path) {
  std::error_code absent;
  return !names_stdout(path) && fs::is_regular_file(path, absent);
}

/// What the loader of tests takes a file of this name for.
Role role_of(const std::string& path) {
  const fs::path file = fs::canonical(path);
  const fs::path above = file.parent_path().parent_path();
  return naming_of(above, file.lexically_relative(above)).role;
}

}  // namespace

Output::Output(const Arguments& arguments, std::string path, Content content,
               std::vector<std::string> inputs)
    : path_(std::move(path)), content_(content), is_forced_(arguments.has("force")) {
  append(inputs, arguments.all("config"));
  std::error_code absent;
  for (const std::string& input : inputs) {
    if (is_a_file(path_) && fs::equivalent(path_, input == "-" ? "/dev/stdin" : input, absent))
      throw UsageError(path_ + " is an input; writing to it would lose it");
  }
  if (!is_forced_ && !is_a_file(path_) && lower_case(fs::path(path_).filename()) == manifest_name)
    throw UsageError(path_ + " would be taken for a suite's manifest; choose another name");
  refuse_to_lose_work();
  // Opening a named pipe twice would end it for its reader.
  if (!fs::is_fifo(path_, absent)) const OutputFile trial(path_);
}

bool Output::loses_nothing() const {
  if (!is_a_file(path_) || fs::is_empty(path_)) return true;
  if (content_ == Content::input || content_ == Content::answer) {
    // `judge 1.in -o 2.in` is a slip of the hand, and would spoil a test.
    const bool suits_its_name =
        role_of(path_) != (content_ == Content::input ? Role::answer : Role::input);
    if (is_whole_answer(path_)) return content_ == Content::answer || suits_its_name;
    if (is_whole_input(path_)) return content_ == Content::input || suits_its_name;
  }
  return is_gallows_own(path_);
}

void Output::refuse_to_lose_work() const {
  if (is_forced_ || loses_nothing()) return;
  throw Error(path_ +
              " is there already, and writing to it would lose it; choose another name, or give "
              "--force");
}

void Output::write(std::string_view bytes) const {
  stream([&](const Sink& sink) { sink(bytes); });
}

void Output::stream(const std::function<void(const Sink&)>& produce) const {
  const bool is_document = content_ == Content::document;
  OutputFile file(path_);
  Sha256 hash;
  produce([&](std::string_view bytes) {
    file.write(bytes);
    if (is_document) hash.add(bytes);
  });
  // It may have been edited while a long run went on.
  if (is_document) refuse_to_lose_work();
  file.commit();
  try {
    if (is_document && is_a_file(path_)) remember_written(hash.digest());
  } catch (const Error& error) {
    print_warning(fmt::format("writing {} again will need --force: {}", path_, error.what()));
  }
}

}  // namespace gallows::cli
