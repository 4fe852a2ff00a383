#include "checker/data/store.hpp"

#include <unistd.h>

#include <list>

#include "support/error.hpp"
#include "support/folders.hpp"
#include "support/input_file.hpp"
#include "support/output_file.hpp"
#include "support/sha256.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// Files that are on the disk already, and wait to be renamed into a folder. They lie in a hidden
/// folder of a fixed name, so that the next run can clear away what a killed one has left.
class Staging {
 public:
  explicit Staging(const fs::path& folder) : folder_(folder), path_(folder / ".gallows-staging") {
    fs::remove_all(path_);
    create_folder(path_);
  }

  ~Staging() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  OutputFile& add(std::string_view name, const Blob& contents) {
    OutputFile& file = files_.emplace_back(folder_ / name, path_);
    copy(contents.open(), [&](std::string_view bytes) { file.write(bytes); });
    file.finish();
    return file;
  }

 private:
  fs::path folder_;
  fs::path path_;
  std::list<OutputFile> files_;
};

/// An empty file does not count.
bool is_there(const fs::path& path) {
  const fs::file_status status = fs::symlink_status(path);
  return fs::exists(status) && !(fs::is_regular_file(status) && fs::is_empty(path));
}

}  // namespace

SuiteFolder::SuiteFolder(fs::path path) : path_(std::move(path)) {
  create_folder(path_);
  folder_ = lock_folder(path_);
  if (is_there(path_ / manifest_name))
    old_ = read_manifest(open_input_without_hanging(path_ / manifest_name));
}

void SuiteFolder::replace(const std::vector<TestCase>& tests, const std::string& seed,
                          const Rules& rules, const Groups& groups, bool force) {
  const auto [files, finished] = files_of_suite(tests, seed, rules, groups, sha256);
  if (!force) require_way_is_clear(finished);
  Manifest unfinished = finished;
  unfinished.unfinished = true;
  if (old_) unfinished.files.insert(old_->files.begin(), old_->files.end());

  Staging staging(path_);
  OutputFile& opening = staging.add(manifest_name, manifest_text(unfinished));
  OutputFile& closing = staging.add(manifest_name, manifest_text(finished));
  std::vector<OutputFile*> staged;
  staged.reserve(files.size());
  for (const auto& [name, contents] : files) staged.push_back(&staging.add(name, contents));

  opening.commit();
  sync();
  for (OutputFile* file : staged) file->commit();
  for (const auto& [name, hash] : unfinished.files) {
    if (!files.contains(name) && belongs_to(unfinished, name)) fs::remove(path_ / name);
  }
  sync();
  closing.commit();
}

bool SuiteFolder::belongs_to(const Manifest& manifest, const std::string& name) const {
  const fs::path file = path_ / name;
  return fs::is_regular_file(fs::symlink_status(file)) &&
         manifest.files.contains({name, sha256(file_stream(file))});
}

void SuiteFolder::require_way_is_clear(const Manifest& manifest) const {
  const auto refuse = [&](std::string_view name) {
    throw Error((path_ / name).string() +
                " was not written by `gallows suite`, or has been edited since; choose another "
                "folder, or give --force. Nothing was written");
  };
  if (!old_ && is_there(path_ / manifest_name)) refuse(manifest_name);
  const bool has_empty_manifest = !old_ && fs::exists(path_ / manifest_name);
  for (const auto& [name, hash] : manifest.files) {
    const bool is_ours = belongs_to(manifest, name) || (old_ && belongs_to(*old_, name));
    if (is_there(path_ / name) && !is_ours) refuse(has_empty_manifest ? manifest_name : name);
  }
}

/// Keeps the renames before it from reaching the disk after those that follow. Not every file
/// system can, and each file is whole either way.
void SuiteFolder::sync() const { fsync(folder_.get()); }

fs::path save_case(const fs::path& folder, const std::string& command, const TestCase& failing,
                   const Rules& rules) {
  const std::string input = failing.input.text();
  const std::string answer = failing.answer.text();
  const std::string stem = folder / (command + '-' + sha256(input + answer).substr(0, 12));
  create_folder(folder);
  const auto add = [](const fs::path& file, const std::string& text) {
    if (!fs::exists(file) || fs::is_empty(file)) write_file(file, text);
  };
  add(stem + ".in", input);
  if (failing.has_answer) add(stem + ".ans", answer);
  if (rules != Rules{}) add(folder / manifest_name, manifest_text({"1", rules, {}}));
  return stem + ".in";
}

}  // namespace gallows
