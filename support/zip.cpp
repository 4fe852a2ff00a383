#include "support/zip.hpp"

#include <minizip/zip.h>

#include "support/error.hpp"
#include "support/source.hpp"
#include "support/workspace.hpp"

namespace gallows {

std::string zipped(const Files& files, const std::string& comment) {
  constexpr unsigned made_on_unix = 3 << 8 | 20;
  constexpr int memory_level = 8;
  zip_fileinfo info{};
  info.tmz_date = {
      .tm_sec = 0, .tm_min = 0, .tm_hour = 0, .tm_mday = 1, .tm_mon = 0, .tm_year = 2000};
  info.external_fa = 0100644UL << 16;

  const Workspace workspace;
  const std::string path = workspace.path() / "package.zip";
  zipFile zip = zipOpen(path.c_str(), APPEND_STATUS_CREATE);
  bool written = zip != nullptr;
  for (const auto& [name, text] : files) {
    written = written &&
              zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                   Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, memory_level,
                                   Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix, 0) == ZIP_OK &&
              text.size() < UINT32_MAX &&
              zipWriteInFileInZip(zip, text.data(), static_cast<unsigned>(text.size())) == ZIP_OK &&
              zipCloseFileInZip(zip) == ZIP_OK;
  }
  if (zipClose(zip, comment.c_str()) != ZIP_OK || !written) {
    throw Error("cannot build the zip in " + workspace.path().parent_path().string() +
                "; is that disk full?");
  }
  return read_all(file_source(path));
}

}  // namespace gallows
