#include "cli/class_outputs.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "support/input_file.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows::cli {

Options class_output_options() {
  return under(
      marks_heading,
      {{"csv", "FILE", "write the marks as a table for Excel; - puts it on stdout"},
       {"gradebook", "EXPORT", "fill in this sheet from Moodle or Canvas, and write it to --csv"},
       {"column", "TITLE", "the gradebook's column to fill in, by its whole title or its number"},
       {"replace-grades", "", "overwrite the grades that the gradebook has already"},
       {"feedback", "DIR", "write a private page for each person in DIR"}});
}

ClassOutputs::ClassOutputs(const Arguments& arguments, const std::vector<Mark>& marks,
                           const std::optional<std::string>& user_task,
                           const std::vector<std::string>& inputs)
    : publisher_(arguments, inputs), replace_grades_(arguments.has("replace-grades")) {
  if (arguments.has("gradebook")) {
    if (!arguments.has("csv"))
      throw UsageError("--gradebook needs --csv FILE, for the sheet that it fills in");
    const std::string title =
        user_task ? "(?i)^" + literally(*user_task) + '$' : R"((?i)hangman|\b(uva ?489|d217)\b)";
    sheet_ = read_sheet(open_input(arguments.text("gradebook")), {arguments.text("column"), title});
    require_shared_people(*sheet_, marks);
    if (!is_utf8(csv_text(sheet_->rows)))
      print_warning(
          "the gradebook is not UTF-8, and keeps its encoding; before you upload it, save it as "
          "CSV UTF-8");
  } else {
    arguments.forbid({"column", "replace-grades"}, "without --gradebook");
  }
  if (arguments.has("feedback")) feedback_.emplace(arguments, marks, inputs);
}

Exit ClassOutputs::publish(ClassRun& run,
                           const std::function<bool(const Publisher&)>& go_on) const {
  if (sheet_) run.gradebook = fill_in(*sheet_, run.marks, replace_grades_);
  const auto write_feedback = [&] {
    if (feedback_) feedback_->write(run.marks, run.circumstances.task_title());
  };
  publisher_.publish(report_of(run), [&] {
    write_feedback();
    if (feedback_) feedback_->announce_and_tidy(run.marks);
    const bool has_grown = go_on(publisher_);
    if (has_grown) write_feedback();
    return has_grown;
  });
  // The table, which lists them, may have given way to another report.
  if (run.gradebook && !run.gradebook->doubts.empty())
    print_warning("in the gradebook: " + some_of(run.gradebook->doubts, ". "));
  return exit_for(run);
}

}  // namespace gallows::cli
