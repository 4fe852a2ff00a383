#include "grading/upload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "grading/source_file.hpp"
#include "support/archive.hpp"
#include "support/error.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// For all the archives of one upload together.
constexpr std::uint64_t most_mib = 256;
constexpr std::size_t most_files = 20'000;
constexpr int most_archives = 100;
constexpr int deepest_archive = 4;

/// libarchive does not know an empty zip for one.
constexpr std::uint64_t empty_zip_bytes = 22;

bool is_archive(const HandedFile& file) {
  return has_archive_name(file.name) ||
         (extension_of(file.name).empty() && file.bytes.text(4) == "PK\3\4");
}

class Opener {
 public:
  explicit Opener(const Encoding& encoding)
      : unpacker_{most_mib, most_files, Links::pass_over, upload_filter(), encoding} {}

  Upload run(Upload upload) && {
    opened_ = {{}, std::move(upload.obstacles), upload.late, std::move(upload.passed_over)};
    for (const HandedFile& file : upload.files) add(file, 0);
    return std::move(opened_);
  }

 private:
  void add(const HandedFile& file, int depth) {
    if (!is_archive(file)) {
      opened_.files.push_back(file);
      return;
    }
    if (file.bytes.size() <= empty_zip_bytes) {
      opened_.files.push_back({file.path, file.name, std::string(), file.order});
      return;
    }
    try {
      const Unpacked archive = open(file, depth);
      for (const auto& [name, bytes] : archive.files)
        add({file.path + '/' + name, file.name + '/' + name, bytes, file.order}, depth + 1);
      for (const auto& [name, reason] : archive.passed_over)
        opened_.passed_over.push_back(file.name + '/' + name);
      for (const auto& [name, reason] : archive.unreadable)
        opened_.obstacles.push_back(fmt::format("{}/{} was not read: {}", file.name, name, reason));
    } catch (const Error& error) {
      opened_.obstacles.emplace_back(error.what());
    }
  }

  Unpacked open(const HandedFile& file, int depth) {
    if (depth == deepest_archive)
      throw Error(fmt::format("{} lies more than {} archives deep", file.name, deepest_archive));
    if (++archives_ > most_archives)
      throw Error(fmt::format("it holds more than {} archives", most_archives));
    return unpacker_.unpack(file.bytes, file.name);
  }

  Unpacker unpacker_;
  int archives_ = 0;
  Upload opened_;
};

bool is_tools_litter(const std::string& name) {
  constexpr std::array names{"site-packages", "node_modules", "CMakeFiles", "DerivedData",
                             ".idea",         ".vs",          ".vscode",    ".gradle",
                             "Thumbs.db",     "desktop.ini"};
  return is_litter(name) || std::ranges::count(names, name) > 0;
}

/// After eight tries at a number, Canvas adds a UUID.
constexpr const char* copy_suffix = R"((?:-\d{1,2}|-[-0-9a-f]{36}| ?\(\d+\)))";

std::string file_name_of(const std::string& path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

}  // namespace

NameFilter upload_filter() {
  return {is_tools_litter, [](const std::string& name) {
            return is_hidden(name) && !has_source_name("name" + name);
          }};
}

std::string plain_file_name(const std::string& path) {
  const std::string name =
      replace_matches(lower_case(file_name_of(path)), R"((\.\w+)\.txt$)", R"(\1)");
  return replace_matches(name, fmt::format(R"({}+((?:\.[\w+]+)*)$)", copy_suffix), R"(\1)");
}

bool is_copy_of(const std::string& path, const std::string& name) {
  const std::filesystem::path original = file_name_of(name);
  const std::string copy = file_name_of(path);
  const std::string stem = original.stem();
  return copy.starts_with(stem) &&
         search(copy.substr(stem.size()), fmt::format(R"(^{0}*{1}{0}*(\.txt)?$)", copy_suffix,
                                                      literally(original.extension().string())));
}

Upload with_archives_opened(Upload upload, const Encoding& encoding) {
  return Opener(encoding).run(std::move(upload));
}

}  // namespace gallows
