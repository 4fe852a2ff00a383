#include "sandbox/view.hpp"

#include <algorithm>
#include <array>

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// Not all of /usr: /usr/src and /usr/local/src are where containers keep their users' files.
constexpr std::array system_folders{"/bin",
                                    "/lib",
                                    "/lib64",
                                    "/usr/bin",
                                    "/usr/include",
                                    "/usr/lib",
                                    "/usr/lib64",
                                    "/usr/libexec",
                                    "/usr/share",
                                    "/usr/local/bin",
                                    "/usr/local/lib",
                                    "/usr/local/lib64",
                                    "/usr/local/libexec",
                                    "/usr/local/include"};

/// Not /dev/zero, through which a program could map shared memory.
constexpr std::array devices{"/dev/null", "/dev/full", "/dev/random", "/dev/urandom"};

/// What is in /etc under one of these names, or a longer one.
std::vector<fs::path> settings(std::initializer_list<std::string_view> prefixes) {
  std::vector<fs::path> found;
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
    const std::string name = entry.path().filename();
    const auto starts_name = [&](std::string_view prefix) { return name.starts_with(prefix); };
    if (std::ranges::any_of(prefixes, starts_name)) found.push_back(entry.path());
  }
  return found;
}

bool lies_below(const fs::path& path, const fs::path& folder) {
  return path.string().starts_with(folder.string() + '/');
}

}  // namespace

bool is_system_path(const fs::path& path) {
  return std::ranges::any_of(system_folders,
                             [&](const char* folder) { return lies_below(path, folder); });
}

std::string granted(Grant grant, const fs::path& path) {
  return static_cast<char>(grant) + path.string();
}

SystemView::SystemView(std::vector<fs::path> secrets) {
  secrets.emplace_back("/proc/self/exe");
  for (const fs::path folder : system_folders) secrets.push_back(folder / "gallows");
  for (const fs::path& secret : secrets) {
    std::error_code absent;
    const fs::path real = fs::canonical(secret, absent);
    if (is_system_path(real)) hidden_.insert(real);
  }
  // What lies in a hidden folder is hidden with it.
  const std::set<fs::path> all = hidden_;
  std::erase_if(hidden_, [&](const fs::path& path) {
    return std::ranges::any_of(all,
                               [&](const fs::path& folder) { return lies_below(path, folder); });
  });
}

Words SystemView::bubblewrap_mounts() const {
  Words words;
  for (const char* folder : system_folders) {
    if (fs::is_symlink(folder)) {
      append(words, {"--symlink", fs::read_symlink(folder), folder});
    } else if (fs::exists(folder)) {
      append(words, {"--ro-bind", folder, folder});
    }
  }
  for (const fs::path& setting : settings({"alternatives", "ld.so.cache", "java"})) {
    append(words, {"--ro-bind-try", setting, setting});
  }
  for (const fs::path& path : hidden_) {
    if (fs::is_directory(path)) {
      append(words, {"--tmpfs", path, "--remount-ro", path});
    } else {
      append(words, {"--ro-bind", "/dev/null", path});
    }
  }
  for (const char* device : devices) append(words, {"--dev-bind-try", device, device});
  append(words, {"--proc", "/proc", "--remount-ro", "/proc"});
  append(words, {"--symlink", "/proc/self/fd", "/dev/fd"});
  append(words, {"--symlink", "/proc/self/fd/0", "/dev/stdin"});
  append(words, {"--symlink", "/proc/self/fd/1", "/dev/stdout"});
  append(words, {"--symlink", "/proc/self/fd/2", "/dev/stderr"});
  return words;
}

Words SystemView::landlock_grants() const {
  Words grants;
  for (const char* folder : system_folders) grant_unless_hidden(folder, grants);
  // Python complains of a file that it can find but not read.
  for (const fs::path& setting : settings({"ld.so.cache", "java", "python"})) {
    grant_unless_hidden(setting, grants);
  }
  for (const char* device : devices) grants.push_back(granted(Grant::add, device));
  return grants;
}

/// Landlock has no rule that denies, so a folder with something hidden in it is granted entry by
/// entry. A link needs no rule, and one would open whatever it leads to.
void SystemView::grant_unless_hidden(const fs::path& path, Words& grants) const {
  std::error_code unreadable;
  if (hidden_.contains(path) || fs::is_symlink(path, unreadable)) return;
  const auto is_inside = [&](const fs::path& hidden) { return lies_below(hidden, path); };
  if (std::ranges::none_of(hidden_, is_inside)) {
    grants.push_back(granted(Grant::read, path));
    return;
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(path, unreadable)) {
    grant_unless_hidden(entry.path(), grants);
  }
}

}  // namespace gallows
