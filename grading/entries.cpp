#include "grading/entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "grading/project.hpp"
#include "grading/source_file.hpp"
#include "support/archive.hpp"
#include "support/error.hpp"
#include "support/input_file.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

Entries entries_of_folder(const fs::path& folder, const ExportOptions& options) {
  // A link in a student's folder could lead to another's solution, or to the teacher's files.
  const Listing listing = list_files(folder, Links::pass_over, upload_filter());
  const auto inner = [&](const fs::path& path) { return path.lexically_relative(folder).string(); };
  Entries entries;
  for (const fs::path& file : listing.files) entries.push_back({inner(file), file_on_disk(file)});
  for (const fs::path& each : listing.folders) {
    if (inner(each) != ".") entries.push_back({inner(each) + '/'});
  }
  for (const auto& [path, reason] : listing.passed_over)
    entries.push_back({inner(path), {}, reason});
  for (const auto& [path, reason] : listing.unreadable) {
    if (inner(path) == ".") throw Error(fmt::format("cannot read {}: {}", path, reason));
    entries.push_back({inner(path) + '/', {}, reason});
  }
  for (const std::string& own : options.not_submissions) {
    const std::string name =
        fs::weakly_canonical(fs::absolute(own) / "").lexically_relative(fs::canonical(folder));
    const std::string as_folder = fs::path(name) / "";
    std::erase_if(entries,
                  [&](const Entry& entry) { return (entry.path + '/').starts_with(as_folder); });
  }
  for (Entry& entry : entries) entry.path = options.encoding.decode(entry.path);
  return entries;
}

Entries entries_of_archive(const std::string& path, const Encoding& encoding) {
  Unpacker unpacker{.links = Links::pass_over, .filter = upload_filter(), .encoding = encoding};
  const Unpacked archive = unpacker.unpack(file_on_disk(path), path);
  Entries entries;
  for (const auto& [name, bytes] : archive.files) entries.push_back({name, bytes});
  for (const std::string& name : archive.folders) {
    if (!name.empty() && name != ".") entries.push_back({name + '/'});
  }
  for (const auto& [name, reason] : archive.passed_over) entries.push_back({name, {}, reason});
  for (const auto& [name, reason] : archive.unreadable) entries.push_back({name, {}, reason});
  return entries;
}

System system_of(const Entries& entries) {
  std::vector<std::string> paths;
  for (const Entry& entry : entries) paths.push_back(entry.path);
  return gallows::system_of(paths);
}

/// With its slash; nothing for a file at the top.
std::string top_folder_of(const Entry& entry) {
  return entry.path.substr(0, entry.path.find('/') + 1);
}

/// An earlier run may have left them among the submissions. A folder of nothing else goes too.
void leave_out_own_pages(Entries& entries) {
  const auto is_own_page = [](const Entry& entry) {
    constexpr std::size_t head_bytes = 300;
    return entry.bytes && entry.path.ends_with(".html") &&
           entry.bytes->text(head_bytes).find(R"(name="generator" content="Gallows")") !=
               std::string::npos;
  };
  std::set<std::string> only_pages;
  for (const Entry& entry : entries) {
    // A folder that Moodle has named stands for a person, whatever it holds.
    if (is_own_page(entry) && system_of({entry}) != System::moodle)
      only_pages.insert(top_folder_of(entry));
  }
  std::erase_if(entries, is_own_page);
  for (const Entry& entry : entries) {
    if (entry.path != top_folder_of(entry)) only_pages.erase(top_folder_of(entry));
  }
  std::erase_if(entries, [&](const Entry& entry) { return only_pages.contains(entry.path); });
}

/// The one folder that holds all the work, if there is one.
std::optional<std::string> only_folder_in(const Entries& entries) {
  std::set<std::string> folders;
  for (const Entry& entry : entries) {
    if (label_of(entry.path, System::plain)) folders.insert(top_folder_of(entry));
  }
  if (folders.size() != 1 || folders.contains("")) return std::nullopt;
  return *folders.begin();
}

Entries entries_inside(const std::string& folder, const Entries& entries) {
  Entries inside;
  for (const auto& [path, bytes, obstacle] : entries) {
    if (path.starts_with(folder) && path != folder)
      inside.push_back({path.substr(folder.size()), bytes, obstacle});
  }
  return inside;
}

/// Under different names, or in different folders.
bool holds_several_programs(const Entries& entries, System system, const Encoding& encoding) {
  Upload all;
  for (const Entry& entry : entries) {
    const std::optional<Label> label =
        system == System::plain ? std::nullopt : label_of(entry.path, system);
    if (entry.bytes)
      all.files.push_back({entry.path, label ? label->file : entry.path, *entry.bytes});
  }
  const Work work = work_in(all, encoding);
  std::set<fs::path> programs;
  const std::vector<Candidate> candidates = candidates_in(work);
  for (const auto& [source, is_tentative] : candidates) {
    if (is_tentative == candidates.front().is_tentative)
      programs.insert(fs::path(source->name).replace_filename(plain_file_name(source->name)));
  }
  return programs.size() > 1 || !work.obstacles.empty();
}

/// People name their own files much as Canvas does: `hw_3_41047001_alice.py`. Nothing if these are
/// surely Canvas' names, or surely not.
std::optional<std::string> doubt_of_canvas(const Export& found, const Encoding& encoding) {
  std::map<std::string, std::set<std::string>> names_by_id;
  std::set<std::string> names;
  std::string example;
  for (const Entry& entry : found.entries) {
    const std::optional<Label> label = label_of(entry.path, System::canvas);
    if (!label || label->system != System::canvas) continue;
    example = entry.path;
    names.insert(label->name);
    if (names_by_id[label->id].insert(label->name); names_by_id[label->id].size() > 1)
      return example + " is named as by Canvas, but its id would be two people's";
  }
  if (names.empty() || found.system == System::moodle || found.system == System::hydro)
    return std::nullopt;
  if (found.system == System::plain)
    return example + " is named as by Canvas, but most files are not";
  const bool is_one_name_for_many =
      names.size() == 1 && !names.contains("anon") &&
      (names_by_id.size() > 1 || holds_several_programs(found.entries, System::canvas, encoding));
  if (!is_one_name_for_many) return std::nullopt;
  return fmt::format("{} is named as by Canvas, but then everyone is called {}", example,
                     *names.begin());
}

/// Zipping a class's folder, or unzipping an export, puts one more folder around it. A lone folder
/// on disk with plain names in it is more likely one person's.
Export unwrapped(Export outer, bool is_archive, const Encoding& encoding) {
  const std::optional<std::string> folder = only_folder_in(outer.entries);
  if (!folder || outer.system != System::plain) return outer;
  const Entries inside = entries_inside(*folder, outer.entries);
  const System system = system_of(inside);
  if (system == System::plain && !(is_archive && holds_several_programs(inside, system, encoding)))
    return outer;
  return unwrapped({outer.prefix + *folder, system, inside}, false, encoding);
}

}  // namespace

Export open_export(const std::string& path, const ExportOptions& options) {
  std::error_code absent;
  const bool is_archive = !fs::is_directory(path, absent);
  if (is_archive && fs::exists(path, absent) && has_source_name(path))
    throw Error(
        path +
        " is one program, which `gallows test` judges; `grade` takes a folder or an archive");
  Entries entries =
      is_archive ? entries_of_archive(path, options.encoding) : entries_of_folder(path, options);
  leave_out_own_pages(entries);
  const System system = system_of(entries);
  Export found =
      unwrapped({fs::path(path) / "", system, std::move(entries)}, is_archive, options.encoding);
  if (options.system) {
    found.system = *options.system;
  } else if (const auto doubt = doubt_of_canvas(found, options.encoding)) {
    throw Error(*doubt + "; say whose export this is, with --system canvas or --system plain");
  }
  return found;
}

}  // namespace gallows
