#include "support/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <array>

#include "support/error.hpp"
#include "support/stream.hpp"
#include "support/workspace.hpp"

namespace gallows {

namespace {

/// Returns false if it could not be written.
bool add_to_zip(zipFile zip, const std::string& name, const Blob& contents) {
  constexpr unsigned made_on_unix = 3 << 8 | 20;
  constexpr int memory_level = 8;
  zip_fileinfo info{};
  info.tmz_date = {
      .tm_sec = 0, .tm_min = 0, .tm_hour = 0, .tm_mday = 1, .tm_mon = 0, .tm_year = 2000};
  info.external_fa = 0100644UL << 16;

  const int needs_64_bits = contents.size() >= UINT32_MAX ? 1 : 0;
  bool written = zipOpenNewFileInZip4_64(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                         Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS,
                                         memory_level, Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                                         0, needs_64_bits) == ZIP_OK;
  copy(contents.open(), [&](std::string_view bytes) {
    written = written &&
              zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK;
  });
  return written && zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

void write_zip(const Files& files, const std::string& comment, const Sink& sink) {
  const Workspace workspace;
  const std::string path = workspace.path() / "package.zip";
  zipFile zip = zipOpen64(path.c_str(), APPEND_STATUS_CREATE);
  bool written = zip != nullptr;
  for (const auto& [name, contents] : files) written = written && add_to_zip(zip, name, contents);
  if (zipClose(zip, comment.c_str()) != ZIP_OK || !written) {
    throw Error("cannot build the zip in " + temporary_folder_name() + "; is that disk full?");
  }
  copy(file_stream(path), sink);
}

std::string zip_comment(const std::string& path) {
  unzFile zip = unzOpen64(path.c_str());
  if (zip == nullptr) return "";
  std::array<char, 1024> comment{};
  unzGetGlobalComment(zip, comment.data(), comment.size() - 1);
  unzClose(zip);
  return comment.data();
}

}  // namespace gallows
