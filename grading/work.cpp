#include "grading/work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "sandbox/code.hpp"
#include "sandbox/imports.hpp"
#include "sandbox/java.hpp"
#include "sandbox/source_text.hpp"
#include "support/interrupt.hpp"
#include "support/pattern.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_sources = 100;
constexpr std::size_t most_source_mib = 16;

/// Without what Python installs in a virtual environment. People keep their own sources there too.
Upload without_environments(Upload upload) {
  std::set<fs::path> environments;
  for (const HandedFile& file : upload.files) {
    const fs::path name = file.name;
    if (name.filename() == "pyvenv.cfg") environments.insert(name.parent_path());
  }
  // An obstacle starts with its file's name.
  const auto is_installed = [&](const std::string& name) {
    fs::path folder;
    for (const fs::path& part : fs::path(name)) {
      if ((environments.contains(folder) || folder.filename() == "venv") &&
          search(part.string(),
                 R"((?i)^(bin|scripts|lib|lib64|include|share|etc|pyvenv\.cfg)( |$))"))
        return true;
      folder /= part;
    }
    return false;
  };
  std::erase_if(upload.obstacles, is_installed);
  for (const HandedFile& file : upload.files) {
    if (has_source_name(file.name) && is_installed(file.name))
      upload.passed_over.push_back(file.name);
  }
  std::erase_if(upload.files, [&](const HandedFile& file) { return is_installed(file.name); });
  return upload;
}

/// Anything but plain prose may: a document, a picture, a link, or code of some kind.
bool may_hold_a_program(const HandedFile& file) {
  return file.bytes.size() > largest_source ||
         search(source_text(file.bytes.text(), {}),
                R"((?m)[\x00-\x08\x0E-\x19]|\A%PDF|https?://|\w\(|[;{}]\s*$|<img\b)") ||
         (has_source_name(file.name) && !search(file.bytes.text(), R"(\A(\xEF\xBB\xBF)?\s*\z)"));
}

bool is_too_much(const std::vector<SourceFile>& sources) {
  std::size_t bytes = 0;
  for (const SourceFile& source : sources) bytes += source.text.size();
  return sources.size() > most_sources || bytes > most_source_mib << 20;
}

/// Returns the files that gave none. Throws Error if there are too many.
std::vector<HandedFile> read_sources(const std::vector<HandedFile>& files, const Encoding& encoding,
                                     Work& work) {
  std::vector<HandedFile> rest;
  for (const HandedFile& file : files) {
    throw_if_interrupted();
    try {
      const std::vector<SourceFile> found = sources_in(file, encoding);
      if (found.empty()) rest.push_back(file);
      work.sources.insert(work.sources.end(), found.begin(), found.end());
    } catch (const Error& error) {
      work.obstacles.push_back(fmt::format("{} was not read: {}", file.name, error.what()));
    }
    // Generated documentation can quote the code on many pages.
    if (is_too_much(work.sources)) {
      std::erase_if(work.sources, [&](const SourceFile& source) {
        if (source.is_extracted) work.unread.push_back(source.name);
        return source.is_extracted;
      });
    }
    if (is_too_much(work.sources))
      throw Error(fmt::format("it holds more than {} sources, or more than {} MiB of them",
                              most_sources, most_source_mib));
  }
  return rest;
}

/// A file that a source includes is a header, whatever it is called.
void sort_the_rest(const std::vector<HandedFile>& files, const Encoding& encoding, Work& work) {
  std::set<std::string> included;
  for (const SourceFile& source : work.sources) {
    for (std::string_view rest = source.text; !rest.empty();) {
      const std::optional<Include> include = include_on(take_line(rest));
      if (include && include->is_quoted) included.insert(plain_file_name(include->name));
    }
  }
  for (const HandedFile& file : files) {
    if (included.contains(plain_file_name(file.name)) && file.bytes.size() <= largest_source &&
        !is_too_much(work.sources)) {
      work.sources.push_back(
          {file.path, file.name, file.order, source_text(file.bytes.text(), encoding)});
    } else if (may_hold_a_program(file)) {
      work.unread.push_back(file.name);
    } else {
      work.other_files.push_back(file.name + (file.bytes.size() == 0 ? " (empty)" : ""));
    }
  }
}

/// No tool can take it for an option, or for a way out of the folder. Only a file has a dot.
fs::path safe_path(const fs::path& path) {
  constexpr std::size_t longest = 100;
  constexpr std::ptrdiff_t deepest = 12;
  const auto safe = [&](const std::string& name, const char* unsafe) {
    return replace_matches(name.substr(name.size() - std::min(name.size(), longest)), unsafe, "_");
  };
  const fs::path folders = path.parent_path().relative_path();
  fs::path place;
  for (auto folder = folders.begin(); folder != folders.end(); ++folder) {
    if (std::distance(folder, folders.end()) <= deepest)
      place /= safe(*folder, R"([^\w\x80-\xFF])");
  }
  return place / safe(path.filename(), R"(^[.+]|[^\w.+\x80-\xFF])");
}

/// A lone source goes under no name of its author's, so that copies of it are judged only once. In
/// Java, a name that is a class's stays, since it chooses among main methods.
fs::path lone_place(const SourceFile& source) {
  const std::string stem = fs::path(source.name).stem();
  const bool names_a_class =
      source.is_in(Syntax::java) && std::ranges::count(top_level_classes(source.text), stem) > 0;
  return names_a_class ? safe_path(stem) : "gallows_entry";
}

void give_places(std::vector<SourceFile>& sources) {
  std::set<fs::path> taken;
  for (SourceFile& source : sources) {
    fs::path place = sources.size() == 1 ? lone_place(source) : safe_path(source.name);
    const Language* const language = source.languages.empty() ? nullptr : source.languages.front();
    if (!place.has_extension() || language_for(place.extension().string()) != language)
      place += language == nullptr ? ".h" : language->extensions.front();
    while (!taken.insert(place).second) place.replace_filename('_' + place.filename().string());
    source.place = place;
  }
}

}  // namespace

Work work_in(const Upload& upload, const Encoding& encoding) try {
  const Upload opened = without_environments(with_archives_opened(upload, encoding));
  Work work{.obstacles = opened.obstacles};
  sort_the_rest(read_sources(opened.files, encoding, work), encoding, work);
  if (work.sources.empty()) append(work.unread, opened.passed_over);
  give_places(work.sources);
  return work;
} catch (const Error& error) {
  return {.obstacles = {error.what()}};
}

std::string hash_of(const Work& work) {
  Sha256 hash;
  for (const SourceFile& source : work.sources) {
    const bool is_alone = work.sources.size() == 1;
    hash.add(sha256(source.text) +
             sha256(fmt::format("{} {} {} {}", source.place, is_alone ? "" : source.name,
                                is_alone ? 0 : source.order, source.is_extracted)));
  }
  return hash.digest();
}

}  // namespace gallows
