// What one person gets.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "grading/labels.hpp"
#include "judging/result.hpp"

namespace gallows {

struct GroupMark {
  std::string name;
  int points = 0;
  bool passed = false;
  /// By the task's lenient checker, which forgives spelling and layout.
  bool passed_ignoring_format = false;
};

int points_in(const std::vector<GroupMark>& groups, bool GroupMark::* passed);

struct Mark {
  std::string name;
  std::string id;
  System system = System::plain;
  /// The name of the file for their feedback.
  std::string feedback = {};
  /// The name of their file can be read with another id too.
  bool id_is_doubtful = false;
  /// They are in the earlier report, and not in this export.
  bool is_carried_over = false;
  bool late = false;
  std::size_t attempts = 0;
  /// The one that counts, from 1.
  std::size_t attempt = 0;

  /// False if Gallows could not judge them, or has not yet. They then have no score.
  bool is_marked = false;
  std::vector<GroupMark> groups = {};
  /// False if the task has no lenient checker.
  bool has_score_ignoring_format = true;
  /// Nothing if no program was found. All of it may be shown to its author, but for its `message`.
  std::optional<SolutionResult> solution = {};
  /// Why the teacher should look at the upload; most often nothing.
  std::string attention = {};

  /// A hash of their programs, and of all that those were judged on, under and by.
  std::string fingerprint = {};
  /// A hash of the program that counts, which is the same for each copy of it.
  std::string program = {};
  /// Whether there is an earlier report to compare with, and their score in it.
  bool is_compared = false;
  std::optional<int> previous_score = {};
  /// The heading of the gradebook's column into which Gallows wrote their score. It is empty if
  /// their cell was left as it was, and nothing if there has been no gradebook.
  std::optional<std::string> written_in = {};
  /// A hash of a gradebook, and of their grade in it, which is known to be one that Gallows gave.
  std::string given_in = {};
};

std::optional<int> score(const Mark& mark);
std::optional<int> score_ignoring_format(const Mark& mark);
int full_score(const Mark& mark);
bool has_full_marks(const Mark& mark);

/// Their program was run and failed, and no fix for it is known.
bool may_gain_a_fix(const Mark& mark);

/// Someone who is new, or had no score, has changed too.
bool has_changed(const Mark& mark);

}  // namespace gallows
