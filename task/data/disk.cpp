#include "task/data/disk.hpp"

#include <algorithm>
#include <set>

#include "support/archive.hpp"
#include "support/error.hpp"
#include "support/input_file.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// One spelling for each place, with no `/` at its end. Links are left as they are.
fs::path full_path(const fs::path& path) {
  const fs::path full = (fs::current_path() / path).lexically_normal();
  return full.has_filename() ? full : full.parent_path();
}

DataFile on_disk(const std::string& path) {
  return {path, [path] { return open_input_without_hanging(path); }};
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code unreadable;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(folder.empty() ? "." : folder, unreadable)) {
    entries.push_back(folder / entry.path().filename());
  }
  std::ranges::sort(entries, in_natural_order);
  return entries;
}

/// A link such as `in -> all` is the only sign that a folder below `top` holds inputs.
bool gives_a_role(const fs::path& link, const fs::path& top) {
  std::error_code absent;
  const Role role = role_of_folder(link.filename());
  if (role == Role::other || !fs::is_directory(link, absent)) return false;
  const fs::path target = fs::canonical(link);
  return role_of_folder(target.filename()) != role &&
         target.string().starts_with(fs::canonical(top).string() + '/');
}

class Gatherer {
 public:
  explicit Gatherer(Encoding encoding) : encoding_(std::move(encoding)) {}

  Gathering run(const std::vector<std::string>& paths) && {
    for (const std::string& path : paths) {
      try {
        add_path(path);
      } catch (const Error& error) {
        gathering_.unreadable.push_back({path, error.what()});
      }
      ++gathering_.path_index;
    }
    for (const fs::path& folder : folders_of_files_) add_nearby_files(folder);
    for (const fs::path& folder : folders_of_inputs_) add_what_lies_beside(folder);
    return std::move(gathering_);
  }

 private:
  void add_path(const std::string& path) {
    std::error_code absent;
    const fs::file_status status = path == "-" ? fs::file_status() : fs::status(path, absent);
    if (fs::is_directory(status)) {
      add_folder(path);
    } else if (!fs::is_regular_file(status)) {
      // A pipe has no neighbours, and what is not there is reported when it is opened.
      gathering_.files.push_back(
          {on_disk(path), Naming(), Origin::named, path, gathering_.path_index});
    } else if (has_archive_name(path)) {
      add_archive(path);
    } else {
      add_on_disk(path, Origin::named, fs::path(path).parent_path());
      folders_of_files_.insert(fs::path(path).parent_path());
      note_if_inputs(fs::path(path).parent_path());
    }
  }

  void add_folder(const fs::path& folder) {
    Listing listing = list_files(folder, Links::follow);
    std::erase_if(listing.passed_over, [&](const LeftOut& link) {
      if (!gives_a_role(link.path, folder)) return false;
      for (const fs::path& file : list_files(link.path, Links::pass_over).files)
        listing.files.push_back(file);
      return true;
    });
    for (const fs::path& file : listing.files) add_on_disk(file, Origin::found, folder);
    gathering_.add_left_out("", listing.passed_over, listing.unreadable);
    note_if_inputs(folder);
  }

  void add_archive(const std::string& path) {
    const Unpacked archive = Unpacker{.encoding = encoding_}.unpack(file_on_disk(path), path);
    gathering_.add_archive(path, full_path(path), archive, zip_comment(path));
  }

  /// A folder such as `input` has its answers, and perhaps a manifest, one level up.
  void note_if_inputs(const fs::path& folder) {
    if (role_of_folder(full_path(folder).filename()) == Role::input)
      folders_of_inputs_.insert(folder);
  }

  void add_what_lies_beside(const fs::path& folder_of_inputs) {
    const fs::path parent = (folder_of_inputs / "..").lexically_normal();
    add_nearby_files(parent == "." ? "" : parent);
    for (const fs::path& entry : entries_of(parent)) {
      std::error_code absent;
      if (!fs::is_directory(entry, absent) || role_of_folder(entry.filename()) != Role::answer)
        continue;
      const fs::path answers = entry.lexically_normal();
      for (const fs::path& file : list_files(answers, Links::follow).files)
        add_on_disk(file, Origin::nearby, answers);
    }
  }

  void add_nearby_files(const fs::path& folder) {
    for (const fs::path& entry : entries_of(folder)) {
      std::error_code absent;
      if (fs::is_regular_file(entry, absent)) add_on_disk(entry, Origin::nearby, folder);
    }
  }

  /// `file` lies below `folder`, whose own name is the first that can give it a role.
  void add_on_disk(const fs::path& file, Origin origin, const fs::path& folder) {
    const fs::path full = full_path(file);
    const bool is_new = on_disk_.insert(full).second;
    if (origin == Origin::nearby && !is_new) return;
    gathering_.add_file(on_disk(file), origin, full, full_path(folder));
  }

  Encoding encoding_;
  Gathering gathering_;
  std::set<fs::path> on_disk_;
  std::set<fs::path> folders_of_files_;
  std::set<fs::path> folders_of_inputs_;
};

}  // namespace

Gathering gather(const std::vector<std::string>& paths, const Encoding& encoding) {
  return Gatherer(encoding).run(paths);
}

DataSet find_tests(const std::vector<std::string>& paths, const Encoding& encoding,
                   ManifestReader read_manifest) {
  return sort_into_tests(gather(paths, encoding), paths, read_manifest);
}

}  // namespace gallows
