// A forgotten name, as in `--html *.cpp`, must not cost a user their work.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "support/stream.hpp"

namespace gallows::cli {

/// What a command writes. The first three show what they are; of a document, such as a package or a
/// table of marks, only `.gallows/` can tell later that Gallows wrote it.
enum class Content : std::uint8_t { input, answer, report, document };

/// A file that a command is to write. It replaces another only if nothing is lost by that, or with
/// --force, and never replaces one of the run's `inputs` or its config file.
class Output {
 public:
  /// Throws Error now, before the work, if the file may not or cannot be written.
  Output(const Arguments& arguments, std::string path, Content content,
         std::vector<std::string> inputs = {});

  /// For the clean form of an input, which takes that input's place.
  static Output in_place(std::string path) { return Output(std::move(path)); }

  const std::string& path() const { return path_; }

  void write(std::string_view bytes) const;

  /// Writes what `produce` passes to its sink. If that throws, the old file stays.
  void stream(const std::function<void(const Sink&)>& produce) const;

 private:
  explicit Output(std::string path) : path_(std::move(path)) {}

  bool loses_nothing() const;
  void refuse_to_lose_work() const;

  std::string path_;
  Content content_ = Content::input;
  bool is_forced_ = true;
};

}  // namespace gallows::cli
