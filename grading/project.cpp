#include "grading/project.hpp"

#include <algorithm>
#include <set>

#include "sandbox/imports.hpp"
#include "sandbox/java.hpp"
#include "sandbox/source_text.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

using SourceFiles = std::vector<const SourceFile*>;

fs::path folder_of(const std::string& path) { return fs::path(path).parent_path(); }

/// By the steps up and down that lead to each from a folder of the upload, and then the latest.
SourceFiles nearest_first(SourceFiles files, const fs::path& folder) {
  std::ranges::stable_sort(files, {}, [&](const SourceFile* file) {
    const fs::path own = folder_of(file->name);
    const auto [rest_of_folder, rest_of_own] = std::ranges::mismatch(folder, own);
    return std::pair(
        std::distance(rest_of_folder, folder.end()) + std::distance(rest_of_own, own.end()),
        ~file->order);
  });
  return files;
}

/// A `main` may stand in an #ifdef, for the file's own tests.
bool may_be_a_unit(const SourceFile& file) {
  return file.is_in(Syntax::c) && (!has_main(file) || search(file.text, R"((?m)^\s*#\s*if)"));
}

class Assembler {
 public:
  Assembler(const Work& work, const SourceFile& entry, const SourceFile* left_out)
      : entry_(&entry) {
    for (const SourceFile& file : work.sources) {
      if (&file != &entry && &file != left_out) others_.push_back(&file);
    }
    others_ = nearest_first(others_, folder_of(entry.name));
    project_ = {{entry.place, entry.place, entry.text}, {{entry.place, &entry}}};
  }

  Project run(const Language& language) && {
    Code& code = project_.code;
    if (!entry_->is_in(language.syntax)) code.built_name += language.extensions.front();
    if (language.syntax == Syntax::c) add_c_files();
    if (language.syntax == Syntax::java) add_java_classes();
    if (language.syntax == Syntax::python)
      add_modules(code, code.text, std::bind_front(&Assembler::modules_for, this));
    return std::move(project_);
  }

 private:
  /// Returns false if the place is taken.
  bool add(const std::string& place, const SourceFile* file) {
    return place != project_.code.built_name && project_.sources.emplace(place, file).second;
  }

  void add_c_files() {
    project_.code.text = with_headers_added(*entry_);
    SourceFiles units = others_;
    std::erase_if(units, [&](const SourceFile* file) {
      return !may_be_a_unit(*file) || project_.sources.contains(file->place);
    });
    std::ranges::stable_partition(units, [](const SourceFile* file) { return !has_main(*file); });
    for (const SourceFile* unit : units) {
      if (add(unit->place, unit) && project_.code.neighbours.try_emplace(unit->place).second)
        project_.code.neighbours[unit->place] = with_headers_added(*unit);
      project_.code.units.push_back(unit->place);
    }
  }

  std::string with_headers_added(const SourceFile& file) {
    return add_headers(project_.code, file.place, file.text,
                       std::bind_front(&Assembler::header_for, this));
  }

  /// An IDE may have had other folders to search, Windows ignores case, and Canvas renames files.
  std::optional<Header> header_for(const std::string& includer, const Include& include) {
    // A `string.h` of one's own does not stand for <string.h>.
    std::error_code absent;
    if (!include.is_quoted && fs::exists("/usr/include/" + include.name, absent))
      return std::nullopt;
    std::string named = include.name;
    std::ranges::replace(named, '\\', '/');
    SourceFiles fitting = others_;
    std::erase_if(fitting, [&](const SourceFile* each) {
      return !is_copy_of(lower_case(each->name), lower_case(named));
    });
    std::ranges::stable_partition(
        fitting, [&](const SourceFile* each) { return ('/' + each->name).ends_with('/' + named); });
    if (fitting.empty()) return std::nullopt;
    const fs::path meant = folder_of(project_.sources.at(includer)->name) / named;
    const SourceFile* const header =
        nearest_first(fitting, meant.lexically_normal().parent_path()).front();
    add(header->place, header);
    return Header{header->place, header->text};
  }

  void add_java_classes() {
    Code& code = project_.code;
    code.text = as_utf8(code.text);
    code.built_name = java_path(code.text);
    for (const SourceFile* file : others_) {
      if (!file->is_in(Syntax::java)) continue;
      const std::string text = as_utf8(file->text);
      const std::string place = java_path(text);
      if (!add(place, file)) continue;
      code.neighbours[place] = text;
      code.units.push_back(place);
    }
  }

  Sources modules_for(const std::set<std::string>& names) {
    Sources modules;
    for (const std::string& name : names) {
      for (const SourceFile* file : others_) {
        const fs::path folder = folder_of(file->place);
        const bool is_package = folder.filename() == name && is_copy_of(file->name, "__init__.py");
        if (!is_package && !is_copy_of(file->name, name + ".py")) continue;
        const std::string place = folder / (is_package ? "__init__.py" : name + ".py");
        if (add(place, file)) modules[place] = file->text;
      }
    }
    return modules;
  }

  const SourceFile* entry_;
  /// The nearest to the entry first.
  SourceFiles others_;
  Project project_;
};

}  // namespace

std::vector<Candidate> candidates_in(const Work& work) {
  std::set<std::string> imported;
  for (const SourceFile& file : work.sources) {
    if (!file.is_in(Syntax::python)) continue;
    for (const std::string& name : imported_names(file.text)) {
      if (!is_copy_of(file.name, name + ".py")) imported.insert(name + ".py");
    }
  }
  std::vector<Candidate> candidates;
  std::vector<Candidate> without_main;
  for (const SourceFile& file : work.sources) {
    if (file.languages.empty()) continue;
    const Syntax syntax = file.languages.back()->syntax;
    const bool is_module =
        file.is_in(Syntax::python) && (is_copy_of(file.name, "__init__.py") ||
                                       std::ranges::any_of(imported, [&](const std::string& name) {
                                         return is_copy_of(file.name, name);
                                       }));
    const bool can_start = syntax == Syntax::python || syntax == Syntax::other || has_main(file);
    (can_start ? candidates : without_main).push_back({&file, file.is_extracted || is_module});
  }
  if (std::ranges::all_of(candidates, &Candidate::is_tentative))
    candidates.insert(candidates.end(), without_main.begin(), without_main.end());
  // `v2.c` goes before `v1.c`.
  std::ranges::sort(candidates, [](const Candidate& a, const Candidate& b) {
    if (a.is_tentative != b.is_tentative) return b.is_tentative;
    if (a.source->order != b.source->order) return a.source->order > b.source->order;
    return in_natural_order(b.source->place, a.source->place);
  });
  return candidates;
}

Project project_of(const Work& work, const SourceFile& entry, const Language& language,
                   const SourceFile* left_out) {
  return Assembler(work, entry, left_out).run(language);
}

SourceFiles replaceable_parts(const Work& work, const Project& project) {
  std::set<const SourceFile*> used;
  for (const auto& [place, file] : project.sources) used.insert(file);
  SourceFiles parts;
  for (const auto& part : project.sources) {
    const bool is_unit = std::ranges::count(project.code.units, part.first) > 0;
    const auto may_replace = [&](const SourceFile& other) {
      if (used.contains(&other)) return false;
      if (other.is_in(Syntax::java)) return java_path(other.text) == part.first;
      return plain_file_name(other.name) == plain_file_name(part.second->name) ||
             (is_unit && other.is_in(Syntax::c) && !has_main(other));
    };
    if (part.first != project.code.name && std::ranges::any_of(work.sources, may_replace))
      parts.push_back(part.second);
  }
  return parts;
}

}  // namespace gallows
