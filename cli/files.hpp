// The files that the command line names, where `-` is stdin or stdout.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/sandbox/descriptor.hpp"
#include "checker/sandbox/interrupt.hpp"
#include "reference/source.hpp"

namespace gallows::cli {

Source open_input(const std::string& path);

/// Throws if writing `output` would replace one of `inputs`.
void refuse_overwrite(const std::string& output, const std::vector<std::string>& inputs);

/// Throws if a report or a package would replace a solution or test data. That is what happens when
/// its name is forgotten, as in `--html *.cpp`.
void refuse_to_replace_work(const std::string& output);

/// A file that appears whole, at `commit`, or not at all. Stdout, a pipe or a device cannot be
/// replaced, and is written as the bytes come.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);
  void flush();
  void commit();

 private:
  std::optional<DeferInterrupts> cleanup_first_;
  std::string name_;
  std::filesystem::path target_;
  std::string temporary_;
  Descriptor file_;
  std::string buffer_;
};

void write_file(const std::string& path, std::string_view bytes);

/// With its parents, unless it is there already.
void create_folder(const std::filesystem::path& folder);

}  // namespace gallows::cli
