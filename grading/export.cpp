#include "grading/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "grading/source_file.hpp"
#include "support/archive.hpp"
#include "support/case_fold.hpp"
#include "support/error.hpp"
#include "support/folders.hpp"
#include "support/pattern.hpp"
#include "support/sha256.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

struct Labelled {
  Label label;
  Entry entry;
};

std::string chosen_problem(const std::vector<Labelled>& all, const std::string& asked_for) {
  std::set<std::string> problems;
  for (const auto& [label, entry] : all) {
    if (label.system == System::hydro) problems.insert(label.problem);
  }
  if (asked_for.empty() && problems.size() < 2) return problems.empty() ? "" : *problems.begin();
  if (problems.empty()) throw Error("--problem is for Hydro's export, and this is not one");
  std::string number = asked_for.substr(asked_for.starts_with('P') ? 1 : 0);
  if (problems.contains(number)) return number;
  throw Error(fmt::format("the export has the problems {}; name one with --problem",
                          fmt::join(problems, ", ")));
}

/// One that any file system takes, and that no other name leads to. What identifies its owner to a
/// system is at its end.
std::string page_name_for(const Label& label) {
  constexpr std::size_t longest = 200;
  const std::string hash = sha256(label.feedback).substr(0, 8);
  std::string name = replace_matches(printable(label.feedback), R"([\\:*?"<>|]|^[~.])", "-");
  if (name.size() > longest)
    return hash + replace_matches(name.substr(name.size() - longest), R"(^[\x80-\xBF]+)", "");
  if (name != label.feedback && label.id.empty()) name.insert(name.rfind('.'), '-' + hash);
  return name;
}

Person person_from(std::vector<Labelled> own, const std::string& problem,
                   const std::string& prefix) {
  std::ranges::stable_sort(own, {}, [](const Labelled& each) {
    return std::tuple(each.label.serial.size(), each.label.serial, each.entry.path);
  });
  const Label& latest = own.back().label;
  Person person{printable(latest.name), latest.id, latest.system, page_name_for(latest)};
  std::erase_if(own, [&](const Labelled& each) {
    return each.label.system == System::hydro && each.label.problem != problem;
  });
  if (own.empty()) return person;

  std::size_t order = 0;
  for (const auto& [label, entry] : own) {
    // Canvas' download has only each person's current attempt, and Hydro's has a file for each.
    if (person.attempts.empty() || label.system == System::hydro) person.attempts.emplace_back();
    Upload& upload = person.attempts.back();
    upload.late = upload.late || label.late;
    if (!label.serial.empty()) ++order;
    const fs::path file = label.file;
    if (entry.bytes) {
      upload.files.push_back({prefix + entry.path, label.file, *entry.bytes, order});
    } else if (std::any_of(file.begin(), file.end(), is_hidden)) {
      upload.passed_over.push_back(label.file);
    } else if (!entry.obstacle.empty()) {
      upload.obstacles.push_back(
          fmt::format("{} was not read: {}", file.empty() ? "it" : label.file, entry.obstacle));
    }
  }
  person.id_is_doubtful =
      std::ranges::all_of(own, [](const Labelled& each) { return each.label.id_is_doubtful; });
  if (person.system != System::plain) return person;
  const std::string& first = own.front().entry.path;
  if (first.find('/') != std::string::npos || has_archive_name(first)) {
    person.folder = prefix + first.substr(0, first.find('/'));
  } else {
    person.is_a_stray_file = std::ranges::none_of(
        own, [](const Labelled& each) { return has_source_name(each.entry.path); });
  }
  return person;
}

/// `ann_1.c` and `ann_2.c` may be two tries. Many such names are rather the numbers of a class.
void doubt_numbered_files(std::vector<Person>& people) {
  constexpr std::size_t most_tries = 5;
  std::map<std::string, std::vector<Person*>> alike;
  for (Person& person : people) {
    if (person.system == System::plain && person.folder.empty())
      alike[replace_matches(case_folded(person.name), R"([-_. ]+[v(]?\d{1,2}\)?(\D|$))", R"(\1)")]
          .push_back(&person);
  }
  for (const auto& [name, group] : alike) {
    if (group.size() < 2 || group.size() > most_tries) continue;
    for (Person* person : group)
      person->doubt = "another file's name differs only by a number, so they may be one person's";
  }
}

/// Canvas gives each file a number of its own, which `ann_101_2026_hw.c` and `bob_102_2026_hw.c`
/// lack.
void doubt_shared_serials(std::vector<Labelled>& all) {
  std::map<std::string, std::set<std::string>> ids;
  for (const auto& [label, entry] : all) {
    if (label.system == System::canvas && !label.serial.empty()) ids[label.serial].insert(label.id);
  }
  for (auto& [label, entry] : all)
    label.id_is_doubtful = label.id_is_doubtful || ids[label.serial].size() > 1;
}

std::vector<std::string> warnings_on(const Entries& entries) {
  const auto is_text = [](const Entry& entry) {
    return is_utf8(entry.path.substr(0, entry.path.find('/')));
  };
  if (std::ranges::all_of(entries, is_text)) return {};
  return {"some names are not UTF-8, so they are shown as bytes; --encoding says what they are in"};
}

}  // namespace

Class read_export(const std::string& path, const ExportOptions& options) {
  const auto [prefix, system, entries] = open_export(path, options);
  std::set<std::string> passed_over;
  std::vector<Labelled> all;
  for (const Entry& entry : entries) {
    if (const auto label = label_of(entry.path, system)) {
      all.push_back({*label, entry});
    } else {
      passed_over.insert(prefix + entry.path);
    }
  }
  if (options.system && std::ranges::none_of(all, [&](const Labelled& each) {
        return each.label.system == options.system;
      }))
    throw Error(fmt::format("nothing in {} is named as --system {} would have it", path,
                            system_names[static_cast<std::size_t>(system)]));
  doubt_shared_serials(all);
  const std::string problem = chosen_problem(all, options.problem);
  std::map<std::pair<std::string, std::string>, std::vector<Labelled>> by_person;
  for (const Labelled& each : all) {
    by_person[{each.label.name, each.label.id}].push_back(each);
    if (each.label.system == System::hydro && each.label.problem != problem)
      passed_over.insert(fmt::format("{}U*_P{}_*", prefix, each.label.problem));
  }
  std::vector<Person> people;
  people.reserve(by_person.size());
  for (const auto& [who, own] : by_person) people.push_back(person_from(own, problem, prefix));
  if (people.empty()) throw Error("there are no submissions in " + path);
  std::ranges::stable_sort(people, in_natural_order, &Person::name);
  doubt_numbered_files(people);
  return {people, {passed_over.begin(), passed_over.end()}, warnings_on(entries)};
}

}  // namespace gallows
