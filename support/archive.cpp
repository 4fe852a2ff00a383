#include "support/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <memory>

#include "support/error.hpp"
#include "support/spool.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t block_bytes = std::size_t{64} << 10;

/// libarchive gives names in the encoding of the thread's locale, and none if that cannot hold one.
class Utf8Locale {
 public:
  Utf8Locale() = default;
  ~Utf8Locale() {
    uselocale(before_);
    if (utf8_ != nullptr) freelocale(utf8_);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;

 private:
  locale_t utf8_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t before_ = uselocale(utf8_);
};

/// With no `./` or `/` before it, and no `/` after.
std::string inner_path(const fs::path& path) {
  const std::string normal = path.relative_path().lexically_normal();
  return normal.substr(0, normal.find_last_not_of('/') + 1);
}

struct Link {
  std::string path;
  std::string target;
};

class Unpacker {
 public:
  explicit Unpacker(std::string path) : path_(std::move(path)) {}

  Unpacked run() && {
    archive_read_support_filter_all(archive_.get());
    archive_read_support_format_tar(archive_.get());
    archive_read_support_format_zip_seekable(archive_.get());
    if (archive_read_open_filename(archive_.get(), path_.c_str(), block_bytes) != ARCHIVE_OK)
      fail();
    while (archive_entry* const entry = next_entry()) add(entry);
    follow_links();
    return std::move(unpacked_);
  }

 private:
  [[noreturn]] void fail() const {
    const char* const reason = archive_error_string(archive_.get());
    throw Error("cannot unpack " + path_ + ": " + (reason != nullptr ? reason : "it is damaged"));
  }

  void count_entry() {
    if (++entries_ > max_listed_files)
      throw Error(path_ + " holds more than " + plural(max_listed_files, "file"));
  }

  void require_room_for(std::uint64_t bytes) const {
    if (bytes <= max_unpacked_bytes - bytes_) return;
    throw Error(path_ + " unpacks to more than " + std::to_string(max_unpacked_bytes >> 30) +
                " GiB");
  }

  archive_entry* next_entry() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) fail();
    count_entry();
    return entry;
  }

  void add(archive_entry* entry) {
    // Even what is left out has to be read past.
    const Blob contents = read_contents(entry);
    const fs::path name = inner_path(archive_entry_pathname(entry));
    const auto is_hidden = [](const std::string& part) {
      return part.starts_with('.') && part != "..";
    };
    if (archive_entry_filetype(entry) == AE_IFDIR ||
        std::any_of(name.begin(), name.end(), is_litter))
      return;
    if (std::any_of(name.begin(), name.end(), is_hidden)) {
      unpacked_.passed_over.push_back({name, "it is hidden"});
    } else if (const char* const same_file = archive_entry_hardlink(entry)) {
      links_.push_back({name, inner_path(same_file)});
    } else if (const char* const target = archive_entry_symlink(entry)) {
      links_.push_back({name, inner_path(name.parent_path() / target)});
    } else if (archive_entry_filetype(entry) == AE_IFREG) {
      if (!unpacked_.files.insert_or_assign(name, contents).second)
        unpacked_.passed_over.push_back({name, "a later entry has the same name, and was taken"});
    } else {
      unpacked_.passed_over.push_back({name, "it is a pipe, a socket or a device"});
    }
  }

  Blob read_contents(archive_entry* entry) {
    // The size that it claims saves the wait, and the real one is counted as well.
    require_room_for(static_cast<std::uint64_t>(archive_entry_size(entry)));
    while (const la_ssize_t size =
               archive_read_data(archive_.get(), block_.data(), block_.size())) {
      if (size < 0) fail();
      const std::string_view bytes(block_.data(), static_cast<std::size_t>(size));
      require_room_for(bytes.size());
      bytes_ += bytes.size();
      spool_.write(bytes);
    }
    return spool_.cut();
  }

  /// Links to files come first, so that a linked folder has them too. A link to a link is not
  /// followed any further than that, so none can loop.
  void follow_links() {
    Files& files = unpacked_.files;
    std::vector<Link> to_folders;
    for (const Link& link : links_) {
      if (files.contains(link.target)) {
        files[link.path] = files.at(link.target);
      } else {
        to_folders.push_back(link);
      }
    }
    const Files before = files;
    for (const Link& link : to_folders) follow_link_to_folder(link, before);
  }

  void follow_link_to_folder(const Link& link, const Files& files) {
    const std::string folder = link.target + '/';
    if (link.target == "." || link.path.starts_with(folder)) {
      unpacked_.passed_over.push_back({link.path, "it leads back up"});
      return;
    }
    const auto is_inside = [&](auto file) {
      return file != files.end() && file->first.starts_with(folder);
    };
    auto file = files.lower_bound(folder);
    if (!is_inside(file))
      unpacked_.unreadable.push_back({link.path, "it is a link to no file in the archive"});
    for (; is_inside(file); ++file) {
      count_entry();
      unpacked_.files[link.path + '/' + file->first.substr(folder.size())] = file->second;
    }
  }

  std::string path_;
  Utf8Locale locale_;
  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
  Spool spool_;
  std::vector<char> block_ = std::vector<char>(block_bytes);
  std::size_t entries_ = 0;
  std::uint64_t bytes_ = 0;
  std::vector<Link> links_;
  Unpacked unpacked_;
};

}  // namespace

bool has_archive_name(const fs::path& file) {
  const std::string extension = extension_of(file);
  return extension == ".zip" || extension == ".tar" || extension == ".tgz" ||
         extension == ".tbz2" || extension == ".txz" || extension_of(file.stem()) == ".tar";
}

Unpacked unpack(const std::string& path) { return Unpacker(path).run(); }

}  // namespace gallows
