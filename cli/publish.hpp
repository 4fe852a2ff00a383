#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/output.hpp"
#include "report/report.hpp"

namespace gallows::cli {

/// Writes a report in each form that the options ask for. It is made before the work starts, so
/// that a report with nowhere to go is found out at once.
class Publisher {
 public:
  /// `inputs` are the files that the run reads, besides its operands.
  explicit Publisher(const Arguments& arguments, std::vector<std::string> inputs = {});

  /// The text goes to stdout, unless another form does.
  void publish(const Report& report) const;

  /// For a result that `go_on` may add to, which says whether it did. The files are written and the
  /// text is shown before that, so an interruption loses only what it would have added.
  void publish(const Report& report, const std::function<bool()>& go_on) const;

  /// Adds to the text.
  void show(const std::function<std::string(const Palette&)>& text) const;

 private:
  using IsDue = std::function<bool(const std::string& form, const Output&)>;
  void write_forms(const Report& report, const IsDue& is_due) const;

  /// By the name of the form.
  std::map<std::string, Output> outputs_;
};

/// The exit status that goes with a result.
Exit exit_for(const ComparisonRun& run);
Exit exit_for(const SolutionsRun& run);
Exit exit_for(const ClassRun& run);

}  // namespace gallows::cli
