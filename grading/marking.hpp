// From a class to its marks.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "explain/solutions.hpp"
#include "grading/attempt.hpp"
#include "grading/mark.hpp"

namespace gallows {

struct GradeOptions {
  const Sandbox& sandbox;
  /// Each of its task's tests names its group.
  const JudgeOptions& judging;
  Groups groups;
  WhichAttempt which = WhichAttempt::last;
  Encoding encoding = {};
  /// A hash of all that decides a mark, but for the work and the compiler.
  std::string conditions;
  /// Where the work and the conditions are the same, these stand. The `previous_score` of each is
  /// passed on.
  std::vector<Mark> previous = {};
  /// A wrong program whose mark stands is then run once more, for what a search for a fix needs.
  bool is_for_fixes = false;
};

struct Marked {
  /// One for each person.
  std::vector<Mark> marks;
  /// How many different programs were run, and how many people's previous marks stood.
  std::size_t judged = 0;
  std::size_t kept = 0;
  /// What the compilers that were needed say of their releases.
  std::set<std::string> compilers = {};
};

/// Who they are, with no score yet.
Mark unmarked(const Person& person);

/// With those who are in the earlier marks alone, in the order of their names. An earlier mark
/// takes the name that its id now has.
std::vector<Person> with_earlier_people(std::vector<Person> people, std::vector<Mark>& earlier);

/// `save` is given all the marks, finished or not, as more are finished, and once more at the end,
/// even if that is an exception. One thread calls it at a time.
void mark_class(const std::vector<Person>& people, const GradeOptions& options,
                const std::function<void(const Marked&)>& save);

}  // namespace gallows
