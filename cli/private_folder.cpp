#include "cli/private_folder.hpp"

#include <sys/stat.h>

#include <cerrno>

#include "support/output_file.hpp"

namespace gallows::cli {

void create_private_folder() {
  const std::filesystem::path folder = private_folder;
  if (mkdir(private_folder, S_IRWXU) != 0 && errno != EEXIST)
    throw_system_error("cannot create the folder " + folder.string());
  if (!std::filesystem::exists(folder / ".gitignore")) write_file(folder / ".gitignore", "*\n");
}

}  // namespace gallows::cli
