// Each line is the name of a file in a tar, which is then taken for test data. One with a `>` in it
// is a link, from the name before that to the name after.
#include <archive.h>
#include <archive_entry.h>

#include <set>

#include "checker/data/manifest.hpp"
#include "fuzz/target.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "support/workspace.hpp"
#include "task/data/disk.hpp"
#include "task/data/layout.hpp"

namespace gallows::fuzz {
namespace {

void write_tar(const std::string& path, std::string_view names) {
  constexpr int most_entries = 4;
  archive* const tar = archive_write_new();
  archive_write_set_format_gnutar(tar);
  archive_write_open_filename(tar, path.c_str());
  for (int i = 0; i < most_entries && !names.empty(); ++i) {
    const std::string line(take_line(names));
    const std::size_t arrow = line.find('>');
    archive_entry* const entry = archive_entry_new();
    archive_entry_set_pathname(entry, line.substr(0, arrow).c_str());
    archive_entry_set_filetype(entry, arrow == std::string::npos ? AE_IFREG : AE_IFLNK);
    if (arrow != std::string::npos)
      archive_entry_set_symlink(entry, line.substr(arrow + 1).c_str());
    archive_write_header(tar, entry);
    archive_entry_free(entry);
  }
  archive_write_free(tar);
}

}  // namespace

void run(std::string_view bytes) {
  const Workspace folder;
  const std::string path = folder.path() / "data.tar";
  write_tar(path, bytes);
  try {
    std::set<std::string> inputs;
    for (const TestFiles& test : find_tests({path}, {}, read_stated_tests).tests) {
      require(test.input.path.starts_with(path), "a file is named as one of the archive");
      require(inputs.insert(test.input.path).second, "no file is two tests");
    }
  } catch (const Error& error) {
    require(*error.what() != '\0', "a refusal says why");
  }
  require(list_files(folder.path(), Links::pass_over).files.size() == 1,
          "nothing is written beside the archive");
}

}  // namespace gallows::fuzz
