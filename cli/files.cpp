#include "cli/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "checker/sandbox/languages.hpp"
#include "checker/test_files.hpp"
#include "cli/command.hpp"

namespace gallows::cli {
namespace {

namespace fs = std::filesystem;

/// Smaller writes are gathered; larger ones are not worth copying.
constexpr std::size_t gather_bytes = 8192;

mode_t mode_for(const fs::file_status& replaced) {
  if (fs::exists(replaced)) return static_cast<mode_t>(replaced.permissions());
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

Source open_input(const std::string& path) {
  if (path != "-") return file_source(path);
  // Unlike fread, this returns with what has been typed so far.
  return {"stdin", [](char* into, std::size_t size) {
            return read_some(STDIN_FILENO, into, size, "stdin");
          }};
}

void refuse_overwrite(const std::string& output, const std::vector<std::string>& inputs) {
  std::error_code absent;
  if (output == "-" || !fs::is_regular_file(output, absent)) return;
  for (const std::string& input : inputs) {
    if (fs::equivalent(output, input == "-" ? "/dev/stdin" : input, absent)) {
      throw UsageError(output + " is an input; writing to it would lose it");
    }
  }
}

void refuse_to_replace_work(const std::string& output) {
  std::error_code absent;
  if (output == "-" || !fs::is_regular_file(output, absent)) return;
  const fs::path file = fs::canonical(output);
  if (language_for(extension_of(file)) != nullptr || extension_of(file) == ".in" ||
      is_beside_input(file)) {
    throw UsageError(output + " looks like a solution or test data; writing to it would lose it");
  }
}

OutputFile::OutputFile(const std::string& path) : name_(path == "-" ? "to stdout" : path) {
  const std::string failure = "cannot write " + name_;
  std::error_code absent;
  const fs::file_status status = fs::status(path, absent);
  if (path == "-" || path == "/dev/stdout") {
    file_ = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), failure);
  } else if (path.empty() || (fs::exists(status) && !fs::is_regular_file(status))) {
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC), failure);
  } else {
    if (fs::exists(status) && access(path.c_str(), W_OK) != 0) throw_system_error(failure);
    cleanup_first_.emplace();
    target_ = fs::exists(status) ? fs::canonical(path) : fs::path(path);
    std::string pattern = target_.parent_path() / ".gallows-XXXXXX";
    file_ = Descriptor(mkostemp(pattern.data(), O_CLOEXEC), failure);
    temporary_ = pattern;
    fchmod(file_.get(), mode_for(status));
  }
}

OutputFile::~OutputFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() >= gather_bytes) flush();
  if (bytes.size() < gather_bytes) {
    buffer_ += bytes;
  } else {
    write_all(file_.get(), bytes, name_);
  }
}

void OutputFile::commit() {
  flush();
  if (temporary_.empty()) return;
  if (rename(temporary_.c_str(), target_.c_str()) != 0) throw_system_error("cannot write " + name_);
  temporary_.clear();
}

void OutputFile::flush() {
  write_all(file_.get(), buffer_, name_);
  buffer_.clear();
}

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void create_folder(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure)
    throw Error("cannot create the folder " + folder.string() + ": " + failure.message());
}

}  // namespace gallows::cli
