#include "support/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <memory>
#include <numeric>

#include "support/error.hpp"
#include "support/spool.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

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

/// Lets libarchive read a blob, and seek in it.
struct Cursor {
  Blob blob;
  la_int64_t offset = 0;
  std::vector<char> block = std::vector<char>(block_bytes);

  static la_ssize_t read(archive* reader, void* self, const void** bytes) {
    Cursor& cursor = *static_cast<Cursor*>(self);
    *bytes = cursor.block.data();
    try {
      const auto size = static_cast<la_ssize_t>(
          cursor.blob.read(cursor.offset, cursor.block.data(), cursor.block.size()));
      cursor.offset += size;
      return size;
    } catch (const std::exception& error) {
      archive_set_error(reader, EIO, "%s", error.what());
      return ARCHIVE_FATAL;
    }
  }

  static la_int64_t seek(archive*, void* self, la_int64_t distance, int whence) {
    Cursor& cursor = *static_cast<Cursor*>(self);
    const auto size = static_cast<la_int64_t>(cursor.blob.size());
    la_int64_t from = whence == SEEK_CUR ? cursor.offset : 0;
    if (whence == SEEK_END) from = size;
    cursor.offset = from + std::clamp(distance, -from, size - from);
    return cursor.offset;
  }
};

/// Only what libarchive reads by itself. For other filters it would start a program.
void allow_formats(archive* reader) {
  for (const auto allow : {archive_read_support_filter_bzip2, archive_read_support_filter_compress,
                           archive_read_support_filter_gzip, archive_read_support_filter_lz4,
                           archive_read_support_filter_lzip, archive_read_support_filter_lzma,
                           archive_read_support_filter_xz, archive_read_support_filter_zstd,
                           archive_read_support_format_7zip, archive_read_support_format_rar,
                           archive_read_support_format_rar5, archive_read_support_format_tar,
                           archive_read_support_format_zip_seekable}) {
    allow(reader);
  }
}

class Reading {
 public:
  Reading(Unpacker& unpacker, Blob bytes, std::string path)
      : unpacker_(&unpacker), cursor_{std::move(bytes)}, path_(std::move(path)) {}

  Unpacked run() && {
    allow_formats(archive_.get());
    archive_read_set_seek_callback(archive_.get(), Cursor::seek);
    if (archive_read_open(archive_.get(), &cursor_, nullptr, Cursor::read, nullptr) != ARCHIVE_OK)
      fail();
    while (archive_entry* const entry = next_entry()) add(entry);
    follow_links(links_, unpacked_, [&] { count_entry(); });
    return std::move(unpacked_);
  }

 private:
  [[noreturn]] void fail() const { throw Error("cannot unpack " + path_ + ": " + trouble()); }

  std::string trouble() const {
    const char* const reason = archive_error_string(archive_.get());
    return reason != nullptr ? reason : "it is damaged";
  }

  /// Only in a zip can an entry be reached without unpacking those before it.
  bool is_zip() const {
    return (archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
  }

  void count_entry() {
    if (++unpacker_->files_so_far > unpacker_->most_files)
      throw Error(path_ + " holds more than " + plural(unpacker_->most_files, "file"));
  }

  void require_room_for(std::uint64_t bytes) const {
    const std::uint64_t mib = unpacker_->most_mib;
    if (bytes <= (mib << 20) - unpacker_->bytes_so_far) return;
    throw Error(fmt::format("{} unpacks to more than {} {}", path_,
                            mib % 1024 == 0 ? mib / 1024 : mib, mib % 1024 == 0 ? "GiB" : "MiB"));
  }

  void count_bytes(std::uint64_t bytes) {
    require_room_for(bytes);
    unpacker_->bytes_so_far += bytes;
  }

  archive_entry* next_entry() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) fail();
    return entry;
  }

  std::string decoded(const std::string& raw_name) const {
    std::string name = unpacker_->encoding.decode(raw_name);
    // libarchive turns the separators of Windows round only in the names that it can read.
    if (name != raw_name && name.find('/') == std::string::npos)
      std::ranges::replace(name, '\\', '/');
    return name;
  }

  void require_text(const std::string& name) const {
    if (is_utf8(name)) return;
    const std::string& tried = unpacker_->encoding.name();
    throw Error(
        fmt::format("{} has names that are not in UTF-8{}, such as {}; say what they are "
                    "in, as with --encoding big5 or --encoding gbk",
                    path_, tried.empty() ? "" : " or " + tried, quote(name)));
  }

  void add(archive_entry* entry) {
    const fs::path name = inner_path(decoded(archive_entry_pathname(entry)));
    const auto litter = std::find_if(name.begin(), name.end(), unpacker_->filter.litter);
    if (litter != name.end()) {
      unpacked_.folders.insert(std::accumulate(name.begin(), litter, fs::path(), std::divides()));
      return skip(entry);
    }
    require_text(name);
    count_entry();
    const bool hidden = std::any_of(name.begin(), name.end(), unpacker_->filter.hidden);
    const char* const same_file = archive_entry_hardlink(entry);
    const char* const target = archive_entry_symlink(entry);
    const bool is_link = same_file != nullptr || target != nullptr;
    if (!hidden && !is_link && archive_entry_filetype(entry) == AE_IFREG)
      return add_file(name, entry);

    skip(entry);
    if (archive_entry_filetype(entry) == AE_IFDIR) {
      if (!hidden) unpacked_.folders.insert(name);
    } else if (hidden) {
      unpacked_.passed_over.push_back({name, "it is hidden"});
    } else if (!is_link) {
      unpacked_.passed_over.push_back({name, "it is a pipe, a socket or a device"});
    } else if (same_file != nullptr) {
      links_.push_back({name, inner_path(decoded(same_file))});
    } else if (unpacker_->links == Links::follow) {
      links_.push_back({name, inner_path(name.parent_path() / decoded(target))});
    } else {
      unpacked_.passed_over.push_back({name, "it is a link"});
    }
  }

  void skip(archive_entry* entry) {
    if (is_zip()) return;
    constexpr std::uint64_t header_bytes = 512;
    count_bytes(header_bytes + static_cast<std::uint64_t>(archive_entry_size(entry)));
  }

  void add_file(const std::string& name, archive_entry* entry) {
    // The size that it claims saves the wait, and the real one is counted as well.
    require_room_for(static_cast<std::uint64_t>(archive_entry_size(entry)));
    while (const la_ssize_t size =
               archive_read_data(archive_.get(), block_.data(), block_.size())) {
      if (size < 0) return give_up_on(name, entry);
      count_bytes(static_cast<std::uint64_t>(size));
      spool_.write({block_.data(), static_cast<std::size_t>(size)});
    }
    if (!unpacked_.files.insert_or_assign(name, spool_.cut()).second)
      unpacked_.passed_over.push_back({name, "a later entry has the same name, and was taken"});
  }

  void give_up_on(const std::string& name, archive_entry* entry) {
    const std::string reason =
        archive_entry_is_encrypted(entry) != 0 ? "it is locked with a password" : trouble();
    if (!is_zip()) throw Error("cannot unpack " + path_ + ": " + reason);
    unpacked_.unreadable.push_back({name, reason});
    spool_.cut();
  }

  Unpacker* unpacker_;
  Cursor cursor_;
  std::string path_;
  Utf8Locale locale_;
  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
  Spool spool_;
  std::vector<char> block_ = std::vector<char>(block_bytes);
  std::vector<Link> links_;
  Unpacked unpacked_;
};

}  // namespace

Unpacked Unpacker::unpack(const Blob& archive, const std::string& name) {
  return Reading(*this, archive, name).run();
}

}  // namespace gallows
