// The files that may be tests, wherever they were found.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/stream.hpp"
#include "support/unpacked.hpp"
#include "task/data/naming.hpp"

namespace gallows {

struct DataFile {
  /// As messages give it. For a file in an archive, it starts with the archive's.
  std::string path;
  /// Throws Error if it cannot be read. A pipe can be opened only once.
  std::function<Stream()> open;
};

enum class Origin : std::uint8_t {
  /// The user gave its own path.
  named,
  /// It is in a folder or an archive that the user gave.
  found,
  /// It lies near what the user gave, and matters only as the answer or manifest of that.
  nearby,
};

struct FoundFile {
  DataFile file;
  Naming naming;
  Origin origin;
  /// What a test is called if this is its input.
  std::string test_name;
  /// Which of the user's paths led to it.
  std::size_t path_index;
  /// The comment of the archive that holds it, if one does.
  std::string archive_comment = {};
};

struct Gathering {
  std::vector<FoundFile> files;
  std::vector<LeftOut> passed_over;
  /// Each reason is a whole message.
  std::vector<LeftOut> unreadable;
  /// The comment of the last archive.
  std::string zip_comment = {};
  /// Which of the user's paths is being gathered from.
  std::size_t path_index = 0;

  /// The file lies at `full`, below the folder `top`, whose own name is the first that can give it
  /// a role. Both paths are absolute.
  void add_file(DataFile file, Origin origin, const std::filesystem::path& full,
                const std::filesystem::path& top);

  /// The archive is called `name`, and lies at `full`.
  void add_archive(const std::string& name, const std::filesystem::path& full,
                   const Unpacked& archive, const std::string& comment);

  void add_left_out(const std::string& prefix, const std::vector<LeftOut>& unused,
                    const std::vector<LeftOut>& unread);
};

}  // namespace gallows
