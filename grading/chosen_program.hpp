// The program in an upload is found by running it. The result holds none of its author's names, so
// that each copy of the upload can share it, and yet learn nothing of the others.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "explain/solutions.hpp"
#include "grading/mark.hpp"
#include "grading/work.hpp"

namespace gallows {

/// A program that was judged, and does not count. Sources go by their index in the work.
struct Alternative {
  std::size_t entry;
  /// The source that it was built without, so that another would take its place.
  std::optional<std::size_t> left_out;
  int score;
};

/// The best program of an upload, and how it did.
struct ChosenProgram {
  SolutionResult solution = {};
  std::vector<GroupMark> groups = {};
  /// It prints at least a word of the sample's answer, so it is meant for this task.
  bool answers = false;
  const Language* language = nullptr;
  /// Every copy of the program has this hash, whatever its files are called.
  std::string hash = {};
  /// The index of the source that it starts in, and of each file by its name in `solution`.
  std::size_t entry = 0;
  std::map<std::string, std::size_t> sources = {};

  std::vector<Alternative> alternatives = {};
  /// How many more candidates were tried, and were not promising enough to judge.
  std::size_t unpromising = 0;
};

/// A mark for each group, with none passed.
std::vector<GroupMark> nothing_earned(const Groups& groups);

/// The work must have a candidate.
ChosenProgram choose_program(const Sandbox& sandbox, const Work& work, const BuildOptions& options,
                             const JudgeOptions& judging, const Groups& groups);

/// The result, under the names and with the sources of this copy of the work.
SolutionResult told_of(const Work& work, const ChosenProgram& chosen);

}  // namespace gallows
