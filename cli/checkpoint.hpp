#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "report/runs/programs.hpp"

namespace gallows::cli {

/// Keeps the marks so far in the JSON report or, if that is not a file, in `.gallows/`.
class Checkpoint {
 public:
  explicit Checkpoint(const Arguments& arguments);

  /// The marks that an interrupted run left behind; most often none.
  std::vector<Mark> unfinished_marks() const;

  /// If it cannot, it only warns, so that marking goes on.
  void save(const ClassRun& run);

  void say_how_to_go_on() const;

  /// For when the marks are safe elsewhere.
  void discard() const;

 private:
  std::string path_;
  bool is_own_file_ = false;
  bool has_saved_ = false;
  bool has_warned_ = false;
};

}  // namespace gallows::cli
