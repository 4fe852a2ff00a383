// One person: which of their uploads are run, what mark comes of it, and what the teacher is told.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grading/chosen_program.hpp"
#include "grading/export.hpp"

namespace gallows {

enum class WhichAttempt : std::uint8_t { last, best };

/// An upload that could be the one that counts for a person.
struct Attempt {
  Work work;
  /// Empty if the work has nothing to run.
  std::string hash;
  std::size_t attempt;
  bool late;
};

std::vector<Attempt> attempts_of(const Person& person, WhichAttempt which,
                                 const Encoding& encoding);

/// The mark, if this upload is the one that counts. `chosen` is null if it has nothing to run.
Mark mark_with(Mark mark, const Person& person, const Attempt& attempt,
               const ChosenProgram* chosen);

const Mark& best_of(const std::vector<Mark>& marks);

}  // namespace gallows
