// What is said of a class, in words that every form of report shares.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "report/runs/programs.hpp"

namespace gallows {

/// The person's name with their id, which tells two people of one name apart.
std::string name_and_id(const Mark& mark);

/// The points, or a dash for no score.
std::string score_text(std::optional<int> points);

/// The verdict, or `no program`.
std::string verdict_text(const Mark& mark);

/// `late, attempt 2 of 3`; most often nothing.
std::string attempt_text(const Mark& mark);

/// What is wrong, in a sentence or two; nothing for a right program.
std::string cause_text(const Mark& mark);

/// `30 people: 12 with full marks, 2 with no score`.
std::string tally(const ClassRun& run);

/// The people who went wrong in the same way.
struct SharedCause {
  std::string title;
  std::vector<const Mark*> people;
};

/// By each person's first cause. The most common comes first.
std::vector<SharedCause> shared_causes(const std::vector<Mark>& marks);

/// Who handed in the same program as who, byte for byte.
class Copies {
 public:
  explicit Copies(const std::vector<Mark>& marks);

  /// The first few names; nothing if theirs is the only copy.
  std::string others_than(const Mark& mark) const;

  /// All the names, for each program that has copies.
  std::vector<std::string> lines() const;

 private:
  std::map<std::string, std::vector<std::string>> owners_;
};

/// A few lines under a heading, such as the marks that have changed.
struct Notice {
  std::string heading;
  std::vector<std::string> lines;
};

/// The notices that have any lines. The people whom the teacher should look at come last.
std::vector<Notice> notices(const ClassRun& run);

}  // namespace gallows
