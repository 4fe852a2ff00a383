#include "grading/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "grading/source_file.hpp"
#include "support/archive.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// `Student One_12_assignsubmission_file/a.c`, or the same with `_/` or `_` for the slash.
std::optional<Label> moodle_label(const std::string& path) {
  const auto found =
      search(path, R"((?s)^(([^/]*?)(?:_(\d+))?)_assignsubmission_[a-z]+(?:_?/|_)(.*)$)");
  if (!found) return std::nullopt;
  const Match& part = *found;
  return Label{System::moodle, part[2], part[3], part[4],
               part[1] + "_assignsubmission_file_feedback.html"};
}

/// `onestudent_LATE_123_456_a.c`, `onestudent_123_text.html` or `LATE_anon_Ab3dE_456_a.c`.
std::optional<Label> canvas_label(const std::string& path) {
  const std::string file = R"(_(?:(\d+)_(.*)|((?:text|link)\.html))$)";
  auto found = search(path, R"((?s)^(LATE_)?(anon)()_([[:alnum:]]+))" + file);
  if (!found) found = search(path, R"((?s)^()([^/]*?)([_-](?:LATE|late))?_(\d+))" + file);
  if (!found) return std::nullopt;
  const Match& part = *found;
  const std::string& name = part[2];
  // Canvas writes a name in small letters, so `HW_3_41047001_a.c` is not one of its own.
  if (std::ranges::any_of(name, is_upper)) return std::nullopt;
  const std::string& attachment = part[5];
  // Canvas goes by the first two numbers in the name, so the person's own must not be one.
  const std::string head = replace_matches(name, R"((^|_)(\d+)(_|$))", R"(\1n\2\3)");
  return Label{.system = System::canvas,
               .name = name,
               .id = part[4],
               .file = part[6] + part[7],
               .feedback = fmt::format("{}_{}_{}feedback.html", head, part[4],
                                       attachment.empty() ? "" : attachment + '_'),
               .serial = attachment,
               .late = !part[1].empty() || !part[3].empty(),
               .id_is_doubtful =
                   name == "anon" || search(part[6], R"(^(\d+_|(text|link)\.html$))").has_value()};
}

/// Hydro ends a name with the id of a language, such as `cc.cc14o2`, or with an upload's own name.
std::string hydro_file(const std::string& ending) {
  if (ending.ends_with(".py2")) return "solution.py2";
  const std::string by_language = "solution." + ending.substr(0, ending.find('.'));
  const bool is_own_name = has_source_name(ending) || has_archive_name(ending);
  const bool is_language = has_source_name(by_language) || has_archive_name(by_language);
  return is_language && !is_own_name ? by_language : ending;
}

/// `U12_P3_R<24 hexadecimal digits>_S1@100.cc.cc14o2`.
std::optional<Label> hydro_label(const std::string& path) {
  const auto found =
      search(path, R"((?s)^U(\d+)_P(\w+?)_R(\w+?)(?:_S\d+@-?\d+(?:\.\d+)?)?\.(.+)$)");
  if (!found) return std::nullopt;
  const Match& part = *found;
  return Label{.system = System::hydro,
               .name = fmt::format("U{}", part[1]),
               .id = part[1],
               .file = hydro_file(part[4]),
               .feedback = fmt::format("U{}.html", part[1]),
               .serial = part[3],
               .problem = part[2]};
}

std::optional<Label> plain_label(const std::string& path) {
  if (path.starts_with("../") || upload_filter().hidden(path.substr(0, path.find('/'))))
    return std::nullopt;
  if (const auto found = search(path, "(?s)^([^/]+)/(.*)$"))
    return Label{System::plain, (*found)[1], "", (*found)[2], (*found)[1] + ".html"};
  if (search(
          path,
          R"((?i)^(readme\b.*|makefile|index\.html|.*\.(csv|xlsx?|ods|json|xml|log|cfg|md|in|ans|out|h|hpp))$)"))
    return std::nullopt;
  // `bob.cpp.txt` and `bob.tar.gz` are Bob's, but `john.smith` is not John's.
  constexpr const char* documents =
      R"(^\.(txt|text|rtf|docx?|odt|pdf|pages|html?|ipynb|pyw|png|jpe?g|heic|exe|jar|class|gz|bz2|xz|zst)$)";
  fs::path name = path;
  if (has_source_name(name) || has_archive_name(name) || search(extension_of(name), documents))
    name = name.stem();
  if (extension_of(path) == ".txt" ? has_source_name(name) : extension_of(name) == ".tar")
    name = name.stem();
  return Label{System::plain, name, "", path, name.string() + ".html"};
}

/// In the order of `System`.
constexpr std::array readers{moodle_label, canvas_label, hydro_label, plain_label};

std::optional<Label> read_as(System system, const std::string& path) {
  return readers[static_cast<std::size_t>(system)](path);
}

}  // namespace

System system_of(const std::vector<std::string>& paths) {
  // One project may have more files than the rest of the class, so only the top level counts.
  const auto entries_named_by = [&](System system) {
    std::set<std::string> entries;
    for (const std::string& path : paths) {
      if (read_as(system, path)) entries.insert(path.substr(0, path.find('/')));
    }
    return entries.size();
  };
  const std::size_t all = entries_named_by(System::plain);
  // Canvas' names are the easiest to fit by chance.
  if (entries_named_by(System::moodle) > 0) return System::moodle;
  if (entries_named_by(System::hydro) > 0) return System::hydro;
  return 2 * entries_named_by(System::canvas) > all ? System::canvas : System::plain;
}

std::optional<Label> label_of(const std::string& path, System system) {
  if (std::optional<Label> label = read_as(system, path)) return label;
  return read_as(System::plain, path);
}

std::string owner_of_page(const std::string& page) {
  if (const auto found = search(page, R"(_(\d+)_assignsubmission_file_feedback\.html$)"))
    return "moodle/" + (*found)[1];
  auto found = search(page, R"(^anon_([[:alnum:]]+)_(?:\d+_)?feedback\.html$)");
  if (!found) found = search(page, R"(_(\d+)_(?:\d+_)?feedback\.html$)");
  return found ? "canvas/" + (*found)[1] : page;
}

}  // namespace gallows
