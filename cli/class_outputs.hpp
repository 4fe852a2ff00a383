// Where the marks of a class go, from `grade` and from `merge`.
#pragma once

#include <optional>
#include <vector>

#include "cli/feedback_folder.hpp"
#include "cli/publish.hpp"

namespace gallows::cli {

inline constexpr std::string_view marks_heading = "Marks and gradebooks";

/// --csv, --gradebook, --column, --replace-grades and --feedback.
Options class_output_options();

/// Writes the table, the gradebook and the feedback. It is made before the work starts, so that a
/// sheet that cannot be used is found out at once.
class ClassOutputs {
 public:
  /// The marks need no scores yet, only their people. `inputs` are the files that the run reads,
  /// and `user_task` is the title of the task, unless that is Hangman.
  ClassOutputs(const Arguments& arguments, const std::vector<Mark>& marks,
               const std::optional<std::string>& user_task,
               const std::vector<std::string>& inputs = {});

  /// `go_on` is as for a Publisher.
  Exit publish(ClassRun& run, const std::function<bool(const Publisher&)>& go_on) const;

 private:
  Publisher publisher_;
  bool replace_grades_;
  std::optional<Sheet> sheet_;
  std::optional<FeedbackFolder> feedback_;
};

}  // namespace gallows::cli
