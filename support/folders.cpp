#include "support/folders.hpp"

#include <algorithm>
#include <cstring>
#include <queue>
#include <set>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

class Walk {
 public:
  Walk(const fs::path& top, Links links, NameFilter filter)
      : top_(top), links_(links), filter_(filter) {
    // A link back up would bring in all that lies beside the folder.
    std::error_code absent;
    fs::path above = fs::canonical(top, absent);
    while (above.has_relative_path()) {
      above = above.parent_path();
      seen_.insert(above);
    }
  }

  Listing run() && {
    enter(top_);
    // Links come last, so that a folder which can be reached both ways goes by its own name.
    for (; !linked_folders_.empty(); linked_folders_.pop()) enter(linked_folders_.front());
    std::ranges::sort(listing_.files, in_natural_order);
    std::ranges::sort(listing_.folders, in_natural_order);
    std::ranges::sort(listing_.passed_over, in_natural_order, &LeftOut::path);
    std::ranges::sort(listing_.unreadable, in_natural_order, &LeftOut::path);
    return std::move(listing_);
  }

 private:
  void enter(const fs::path& folder) {
    std::set<fs::path> entries;
    try {
      if (!seen_.insert(fs::canonical(folder)).second) {
        listing_.passed_over.push_back(
            {folder, "it leads back up, or to a folder that is read anyway"});
        return;
      }
      for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        count_entry();
        entries.insert(entry.path());
      }
      listing_.folders.push_back(folder);
    } catch (const fs::filesystem_error& error) {
      listing_.unreadable.push_back({folder, error.code().message()});
    }
    for (const fs::path& entry : entries) add(entry);
  }

  void add(const fs::path& path) {
    const std::string name = path.filename();
    if (filter_.litter(name)) return;
    std::error_code error;
    const bool is_link = fs::is_symlink(path, error);
    const fs::file_status status = fs::status(path, error);
    if (filter_.hidden(name)) {
      listing_.passed_over.push_back({path, "it is hidden"});
    } else if (is_link && links_ == Links::pass_over) {
      listing_.passed_over.push_back({path, "it is a link"});
    } else if (error) {
      listing_.unreadable.push_back(
          {path, (is_link ? "it is a broken link: " : "") + error.message()});
    } else if (fs::is_regular_file(status)) {
      listing_.files.push_back(path);
    } else if (!fs::is_directory(status)) {
      listing_.passed_over.push_back({path, "it is a pipe, a socket or a device"});
    } else if (is_link) {
      linked_folders_.push(path);
    } else {
      enter(path);
    }
  }

  void count_entry() {
    if (++entries_ <= max_listed_files) return;
    throw Error(top_.string() + " holds more than " + plural(max_listed_files, "file"));
  }

  fs::path top_;
  Links links_;
  NameFilter filter_;
  std::set<fs::path> seen_;
  std::queue<fs::path> linked_folders_;
  std::size_t entries_ = 0;
  Listing listing_;
};

}  // namespace

Listing list_files(const fs::path& folder, Links links, NameFilter filter) {
  return Walk(folder, links, filter).run();
}

bool is_litter(const std::string& name) {
  return name == "__MACOSX" || name == "__pycache__" || name == ".DS_Store" ||
         name.starts_with("._") || name.starts_with(".git") || name.starts_with(".gallows");
}

bool is_hidden(const std::string& name) {
  return name.starts_with('.') && name != ".." && !name.starts_with(". ");
}

bool in_natural_order(const std::string& a, const std::string& b) {
  return strverscmp(a.c_str(), b.c_str()) < 0;
}

std::string extension_of(const fs::path& file) { return lower_case(file.extension().string()); }

void create_folder(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure)
    throw Error("cannot create the folder " + folder.string() + ": " + failure.message());
}

}  // namespace gallows
