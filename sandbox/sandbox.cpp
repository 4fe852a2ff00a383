#include "sandbox/sandbox.hpp"

#include <sys/statvfs.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <sstream>
#include <system_error>

#include "sandbox/view.hpp"
#include "support/embedded.hpp"
#include "support/error.hpp"

namespace gallows {

/// Defined by gallows_embed in CMakeLists.txt.
const EmbeddedFiles& sandbox_files();

namespace {

namespace fs = std::filesystem;

/// A confined program learns nothing of the user's own variables.
Words environment_for(Confinement confinement, const std::string& scratch) {
  Words variables{"TMPDIR=" + scratch, "LC_ALL=C.UTF-8",
                  // LeakSanitizer needs ptrace, and a leak is no fault in a contest.
                  "ASAN_OPTIONS=detect_leaks=0", "PYTHONDONTWRITEBYTECODE=1",
                  // The order of a set is then the same on every run.
                  "PYTHONHASHSEED=0"};
  if (confinement == Confinement::none) {
    for (char** variable = environ; *variable != nullptr; ++variable)
      variables.emplace_back(*variable);
  } else {
    append(variables, {"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=" + scratch});
  }
  return variables;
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

Words bubblewrap_words(const fs::path& bubblewrap, const SystemView& view,
                       const Words& tmp_options) {
  Words words{bubblewrap, "--unshare-all", "--as-pid-1"};
  append(words, {"--cap-drop", "ALL", "--hostname", "sandbox"});
  append(words, view.bubblewrap_mounts());
  append(words, tmp_options);
  append(words, {"--tmpfs", "/tmp"});
  return words;
}

bool tells_of_refusal(const std::string& errors, Confinement confinement) {
  const auto says = [&](const std::string& text) { return errors.find(text) != std::string::npos; };
  const auto says_error = [&](int error) { return says(std::generic_category().message(error)); };
  switch (confinement) {
    case Confinement::bubblewrap: return says_error(ENOSYS);
    case Confinement::landlock:
      return says_error(ENOSYS) || says_error(EACCES) || says("No usable temporary directory");
    case Confinement::none: break;
  }
  return false;
}

void require_programs_can_run_in(const fs::path& folder) {
  struct statvfs status = {};
  if (statvfs(folder.c_str(), &status) != 0 || (status.f_flag & ST_NOEXEC) == 0) return;
  throw Error(temporary_folder_name() + " is mounted noexec; choose one where programs can run");
}

}  // namespace

Sandbox::Sandbox(bool confined, const std::vector<fs::path>& secrets)
    : supervisor_(workspace_.write("supervisor", sandbox_files().text("supervisor"))),
      shim_(workspace_.write("gallows-shim.so", sandbox_files().text("gallows-shim.so"))) {
  require_programs_can_run_in(folder());
  if (!confined) {
    const std::string obstacle = obstacle_to(Confinement::none, {});
    if (!obstacle.empty()) throw Error("no program can start: " + obstacle);
    return;
  }
  const SystemView view(secrets);
  std::string bubblewrap_obstacle = "there is no bwrap on the PATH";
  if (const std::vector<fs::path> found = on_path("bwrap"); !found.empty()) {
    // Before version 0.7 it cannot cap /tmp, which is then bounded by the memory limit alone.
    for (const Words& tmp_options : {Words{"--size", std::to_string(64 << 20)}, Words{}}) {
      bubblewrap_obstacle =
          obstacle_to(Confinement::bubblewrap, bubblewrap_words(found.front(), view, tmp_options));
      if (bubblewrap_obstacle.empty()) return;
    }
  }
  const std::string landlock_obstacle = obstacle_to(Confinement::landlock, view.landlock_grants());
  if (landlock_obstacle.empty()) return;
  throw Error("no sandbox can start. Bubblewrap needs user namespaces (" + bubblewrap_obstacle +
              "), and Landlock needs Linux 5.13 or later with it turned on (" + landlock_obstacle +
              "). For code that you trust, there is --no-sandbox");
}

/// Adopts a confinement, and says why a program cannot run in it; nothing if one can.
std::string Sandbox::obstacle_to(Confinement confinement, Words shared_words) {
  confinement_ = confinement;
  shared_words_ = std::move(shared_words);
  try {
    return run({{"/bin/true"}, folder()}).succeeded() ? "" : "/bin/true fails in it";
  } catch (const Error& error) {
    return error.what();
  }
}

fs::path Sandbox::inside(const fs::path& box) const {
  return confinement_ == Confinement::bubblewrap ? "/box" : box;
}

fs::path Sandbox::library_inside(const fs::path& library) const {
  return confinement_ == Confinement::bubblewrap ? "/library" : library;
}

fs::path Sandbox::shim_inside() const {
  return confinement_ == Confinement::bubblewrap ? "/gallows-shim.so" : shim_;
}

std::optional<fs::path> Sandbox::find_tool(const std::string& name) const {
  for (const fs::path& file : on_path(name)) {
    if (confinement_ == Confinement::none) return file;
    // A tool may go by the name that it is called with, so a link is followed only if it must be.
    const fs::path real = fs::canonical(file);
    if (is_system_path(real)) return is_system_path(file) ? file : real;
  }
  return std::nullopt;
}

Execution Sandbox::run(const Job& job) const {
  std::unique_ptr<Supervisor> supervisor = job.idle != nullptr ? job.idle->take() : nullptr;
  if (!supervisor)
    supervisor =
        confinement_ == Confinement::bubblewrap ? start_in_bubblewrap(job) : start_on_host(job);
  Execution execution = supervisor->run(job.command, job.input, job.files,
                                        {job.limits, confinement_, job.is_build}, job.watcher);
  if (job.idle != nullptr && supervisor->is_as_new()) job.idle->keep(std::move(supervisor));
  const Usage& usage = execution.usage;
  if (usage.start_error != 0) {
    throw Error("cannot start " + fs::path(job.command.front()).filename().string() + ": " +
                std::generic_category().message(usage.start_error));
  }
  if (usage.exceeded == Exceeded::wall_clock) throw Error("the machine is too busy to run it");
  if (usage.signal == SIGKILL && usage.exceeded == Exceeded::nothing &&
      confinement_ != Confinement::none) {
    throw Error("it was killed from outside; the machine may be out of memory");
  }
  execution.met_refusal = tells_of_refusal(execution.errors, confinement_);
  return execution;
}

std::unique_ptr<Supervisor> Sandbox::start_in_bubblewrap(const Job& job) const {
  Words command = shared_words_;
  if (job.is_build) {
    append(command, {"--bind", job.box, "/box", "--chdir", "/box"});
    append(command, {"--dev-bind-try", "/dev/zero", "/dev/zero"});
  } else {
    append(command, {"--ro-bind", job.box, "/box", "--chdir", "/tmp"});
  }
  if (!job.library.empty())
    append(command, {"--ro-bind", job.library, library_inside(job.library)});
  append(command, {"--ro-bind", shim_, shim_inside()});
  append(command, {"--ro-bind", supervisor_, "/supervisor", "--remount-ro", "/", "/supervisor"});
  return std::make_unique<Supervisor>(command, environment_for(confinement_, "/tmp"), "/");
}

std::unique_ptr<Supervisor> Sandbox::start_on_host(const Job& job) const {
  auto scratch_folder = std::make_unique<Workspace>(folder());
  const fs::path scratch = scratch_folder->path();
  Words command{supervisor_, granted(Grant::read, shim_)};
  append(command, shared_words_);
  if (job.is_build) {
    append(command, {granted(Grant::build, job.box), granted(Grant::build, scratch),
                     granted(Grant::read, "/dev/zero")});
  } else {
    append(command, {granted(Grant::read, job.box), granted(Grant::add, scratch)});
  }
  if (!job.library.empty()) command.push_back(granted(Grant::read, job.library));
  return std::make_unique<Supervisor>(command, environment_for(confinement_, scratch),
                                      job.is_build ? job.box : scratch, std::move(scratch_folder));
}

}  // namespace gallows
