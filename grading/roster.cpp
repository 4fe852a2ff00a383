#include "grading/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/case_fold.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

using People = std::set<const SheetPerson*>;

Words words_of(const std::string& name) {
  Words words;
  for (const Match& word : search_all(replace_matches(case_folded(name), "'|\xE2\x80\x99", ""),
                                      R"([a-z0-9\x80-\xFF]+)"))
    words.push_back(word[0]);
  return words;
}

std::string run_together(const Words& words) { return fmt::to_string(fmt::join(words, "")); }

/// The ways to write a whole name: `One, Student` is also `student_one` and `onestudent`.
Words spellings_of(const std::string& name) {
  Words words = words_of(name);
  Words spellings{run_together(words), run_together({words.rbegin(), words.rend()})};
  std::ranges::sort(words);
  spellings.push_back(fmt::to_string(fmt::join(words, " ")));
  return spellings;
}

/// Without the characters that Moodle's download drops, changes or escapes.
std::string as_downloaded(const std::string& name) {
  return replace_matches(case_folded(name), R"((amp|lt|gt|quot);|[\s&<>"`|':\\/?*_])", "");
}

class Roster {
 public:
  Roster(const Sheet& sheet, const std::vector<Mark>& marks) : system_(sheet.system) {
    for (const SheetPerson& person : sheet.people) {
      by_id_[person.id].insert(&person);
      for (const std::string& spelling : spellings_of(person.name))
        by_name_[spelling].insert(&person);
      for (const std::string& word : words_of(person.name)) by_word_[word].insert(&person);
      for (const std::string& login : person.logins) {
        by_login_[case_folded(login)].insert(&person);
        by_login_[case_folded(login.substr(0, login.find('@')))].insert(&person);
      }
      for (const std::string& group : person.groups)
        by_group_[as_downloaded(group)].insert({group, &person});
    }
    for (auto* index : {&by_name_, &by_login_}) index->erase("");
    by_group_.erase("");
    is_by_groups_ = sheet.has_groups || std::ranges::any_of(marks, [&](const Mark& mark) {
                      return by_group_.contains(as_downloaded(mark.name));
                    });
  }

  RowMatch rows_for(const Mark& mark) {
    if (mark.system != system_) return by_name(mark.name);
    People numbered = by_id_[mark.id];
    if (is_by_groups_) return by_group(mark, numbered);
    if (numbered.empty()) return {{}, "no row has the id " + mark.id};
    if (mark.id_is_doubtful && std::ranges::count(spellings_of((*numbered.begin())->name),
                                                  run_together(words_of(mark.name))) == 0)
      return {{},
              fmt::format(
                  "the {} in their file's name may not be their id, and that row has another name",
                  mark.id)};
    return only_one_of(numbered);
  }

 private:
  static RowMatch only_one_of(const People& people) {
    if (people.size() == 1) return {{*people.begin()}};
    Words names;
    for (const SheetPerson* person : people)
      names.push_back(fmt::format("{} ({})", person->name, person->id));
    return {{}, "it is ambiguous, and may be " + some_of(names, " or ")};
  }

  RowMatch by_name(const std::string& name) {
    if (search(name, R"(^\d{1,4}$)"))
      return {{}, "so short a number may be a seat's, and not an id"};
    People found = by_login_[case_folded(name)];
    const Words spellings = spellings_of(name);
    for (const std::string& spelling : {spellings.front(), spellings.back()})
      found.merge(People(by_name_[spelling]));
    // One Alice's login may be `alice`, and another Alice may have named her file so.
    const People& partly = by_word_[spellings.front()];
    if (found.empty() && partly.size() < 2)
      return {{}, "no row has this whole name, login or address"};
    found.insert(partly.begin(), partly.end());
    return only_one_of(found);
  }

  /// A group's number is not a participant's, though it may equal one. Before Moodle 4.1, each
  /// member has a copy, as `Team-Student One`.
  RowMatch by_group(const Mark& mark, People numbered) {
    const std::string name = as_downloaded(mark.name);
    std::erase_if(numbered, [&](const SheetPerson* person) {
      const std::string own = as_downloaded(person->name);
      const std::string without_id = own.substr(0, own.rfind(person->id));
      return own.empty() || !(name.ends_with(own) || name.ends_with(without_id));
    });
    if (!numbered.empty()) return only_one_of(numbered);
    RowMatch match{{}, "no row has this id and name, or this group"};
    std::set<std::string> groups;
    for (const auto& [group, person] : by_group_[name]) {
      groups.insert(group);
      match.rows.push_back(person);
    }
    if (groups.size() > 1)
      return {{},
              "it is ambiguous, and may be the group " +
                  some_of({groups.begin(), groups.end()}, " or ")};
    return match;
  }

  System system_;
  bool is_by_groups_ = false;
  std::map<std::string, People> by_id_;
  std::map<std::string, People> by_name_;
  std::map<std::string, People> by_word_;
  std::map<std::string, People> by_login_;
  /// With the group's name as the sheet has it.
  std::map<std::string, std::set<std::pair<std::string, const SheetPerson*>>> by_group_;
};

}  // namespace

std::vector<RowMatch> match_rows(const Sheet& sheet, const std::vector<Mark>& marks) {
  Roster roster(sheet, marks);
  std::vector<RowMatch> matches;
  std::map<const SheetPerson*, std::size_t> claims;
  for (const Mark& mark : marks) {
    for (const SheetPerson* person : matches.emplace_back(roster.rows_for(mark)).rows)
      ++claims[person];
  }
  for (RowMatch& match : matches) {
    if (std::erase_if(match.rows, [&](const SheetPerson* person) { return claims[person] > 1; }) >
        0)
      match.reason = "it is ambiguous, since another submission fits the same row";
  }
  return matches;
}

}  // namespace gallows
