#include "sandbox/sandbox.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <sstream>
#include <system_error>

#include "support/embedded.hpp"
#include "support/error.hpp"

namespace gallows {

/// Defined by gallows_embed in CMakeLists.txt.
const EmbeddedFiles& sandbox_files();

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

constexpr std::array<std::pair<const char*, const char*>, 4> variables{{
    {"LC_ALL", "C.UTF-8"},
    // LeakSanitizer needs ptrace, and a leak is no fault in a contest.
    {"ASAN_OPTIONS", "detect_leaks=0"},
    {"PYTHONDONTWRITEBYTECODE", "1"},
    // The order of a set is then the same on every run.
    {"PYTHONHASHSEED", "0"},
}};

bool is_system_path(const fs::path& path) {
  return std::ranges::any_of(system_folders, [&](const std::string& folder) {
    return path.string().starts_with(folder + '/');
  });
}

std::vector<fs::path> on_path(const std::string& name) {
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
  std::vector<fs::path> found;
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path file = fs::path(folder) / name;
    if (file.is_absolute() && access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file)) {
      found.push_back(file);
    }
  }
  return found;
}

void add(Words& words, std::initializer_list<std::string> more) { words.insert(words.end(), more); }

Words shared_arguments(const fs::path& bubblewrap, const std::vector<fs::path>& secrets) {
  Words words{bubblewrap, "--unshare-all", "--die-with-parent", "--as-pid-1", "--cap-drop",
              "ALL",      "--hostname",    "sandbox",           "--clearenv"};
  add(words, {"--setenv", "PATH", "/usr/local/bin:/usr/bin:/bin", "--setenv", "HOME", "/tmp"});
  for (const auto& [name, value] : variables) add(words, {"--setenv", name, value});
  for (const char* folder : system_folders) {
    if (fs::is_symlink(folder)) {
      add(words, {"--symlink", fs::read_symlink(folder), folder});
    } else if (fs::exists(folder)) {
      add(words, {"--ro-bind", folder, folder});
    }
  }
  for (const auto& entry : fs::directory_iterator("/etc")) {
    const fs::path& setting = entry.path();
    const std::string name = setting.filename();
    if (name == "alternatives" || name == "ld.so.cache" || name.starts_with("java")) {
      add(words, {"--ro-bind-try", setting, setting});
    }
  }
  // Inner folders come first, since none can be mounted inside one that is already hidden.
  std::set<fs::path, std::greater<>> hidden;
  for (const fs::path& secret : secrets) {
    std::error_code absent;
    hidden.insert(fs::canonical(secret, absent));
  }
  for (const fs::path& path : hidden) {
    if (!is_system_path(path) || !fs::is_directory(path)) continue;
    add(words, {"--tmpfs", path, "--remount-ro", path});
  }
  const std::string scratch_bytes = std::to_string(64 << 20);
  add(words, {"--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--size", scratch_bytes,
              "--tmpfs", "/tmp"});
  return words;
}

}  // namespace

Sandbox::Sandbox(bool isolated, const std::vector<fs::path>& secrets)
    : supervisor_(workspace_.write("supervisor", sandbox_files().text("supervisor"))) {
  try {
    if (isolated) {
      const std::vector<fs::path> found = on_path("bwrap");
      if (found.empty()) throw Error("there is no bwrap on the PATH (Debian's package bubblewrap)");
      bubblewrap_ = shared_arguments(found.front(), secrets);
    }
    if (const int error = run({{"/bin/true"}, folder()}).usage.start_error) {
      throw Error("a program cannot be confined: " + std::generic_category().message(error));
    }
  } catch (const Error& error) {
    if (!isolated) throw;
    throw Error(std::string("the sandbox cannot start: ") + error.what() +
                ". It needs bubblewrap 0.8 or later, and a host that allows user namespaces. For "
                "code that you trust, there is --no-sandbox");
  }
}

fs::path Sandbox::inside(const fs::path& box) const { return bubblewrap_.empty() ? box : "/box"; }

std::optional<fs::path> Sandbox::find_tool(const std::string& name) const {
  for (const fs::path& file : on_path(name)) {
    if (bubblewrap_.empty()) return file;
    // A tool may go by the name that it is called with, so a link is followed only if it must be.
    const fs::path real = fs::canonical(file);
    if (is_system_path(real)) return is_system_path(file) ? file : real;
  }
  return std::nullopt;
}

Execution Sandbox::run(const Job& job) const {
  RunLimits limits = job.limits;
  limits.filter_calls = !bubblewrap_.empty();
  limits.may_fork = job.is_build;
  Words command = bubblewrap_;
  Words settings;
  std::optional<Workspace> scratch;
  if (bubblewrap_.empty()) {
    scratch.emplace(folder());
    command = {supervisor_};
    settings = {"TMPDIR=" + scratch->path().string()};
    for (const auto& [name, value] : variables) settings.push_back(std::string(name) + '=' + value);
  } else {
    add(command, {job.is_build ? "--bind" : "--ro-bind", job.box, "/box", "--ro-bind", supervisor_,
                  "/supervisor", "--remount-ro", "/", "--chdir", job.is_build ? "/box" : "/tmp",
                  "/supervisor"});
  }
  command.insert(command.end(), job.command.begin(), job.command.end());
  return run_supervised(command, settings, scratch && !job.is_build ? scratch->path() : job.box,
                        job.input, limits);
}

}  // namespace gallows
