#include "cli/publish.hpp"

#include <algorithm>
#include <ranges>

#include "cli/console.hpp"
#include "support/output_file.hpp"

namespace gallows::cli {
namespace {

bool is_same_place(const std::string& one, const std::string& other) {
  using std::filesystem::path;
  return (names_stdout(one) && names_stdout(other)) ||
         path(one).lexically_normal() == path(other).lexically_normal();
}

/// Stdout and a pipe cannot.
bool can_be_written_again(const Output& output) {
  std::error_code absent;
  return !names_stdout(output.path()) && !std::filesystem::is_other(output.path(), absent);
}

}  // namespace

Publisher::Publisher(const Arguments& arguments, std::vector<std::string> inputs) {
  append(inputs, arguments.operands());
  for (const char* option : {"tests", "task", "gradebook"}) append(inputs, arguments.all(option));
  for (const std::string form : form_names) {
    if (!arguments.has(form)) continue;
    const std::string& path = arguments.text(form);
    for (const auto& [other_form, other] : outputs_) {
      if (is_same_place(path, other.path()))
        throw UsageError("two reports cannot both go to " + (names_stdout(path) ? "stdout" : path));
    }
    if (arguments.has("complete") && is_same_place(path, arguments.text("complete"))) {
      throw UsageError("a report and --complete cannot both go to " + path);
    }
    std::vector<std::string> kept = inputs;
    // The new marks take in all of the previous ones, so they alone may replace them.
    if (form != "json") append(kept, arguments.all("previous"));
    outputs_.try_emplace(form, arguments, path, form == "csv" ? Content::document : Content::report,
                         kept);
  }
}

void Publisher::publish(const Report& report) const {
  publish(report, [] { return false; });
}

void Publisher::publish(const Report& report, const std::function<bool()>& go_on) const {
  write_forms(report, [](const std::string&, const Output& output) {
    return can_be_written_again(output);
  });
  show(report.text);
  const bool has_grown = go_on();
  // The table has only marks, and its user may have edited it meanwhile.
  write_forms(report, [&](const std::string& form, const Output& output) {
    return (has_grown && form != "csv") || !can_be_written_again(output);
  });
  show([&](const Palette&) { return report.closing(); });
}

void Publisher::show(const std::function<std::string(const Palette&)>& text) const {
  const auto takes_stdout = [](const auto& output) { return names_stdout(output.second.path()); };
  if (std::ranges::none_of(outputs_, takes_stdout))
    print(text(Palette(use_colour(), terminal_width())));
}

void Publisher::write_forms(const Report& report, const IsDue& is_due) const {
  // The table comes last: if it is refused after all, the marks are safe in the others.
  for (const auto& [form, output] : std::views::reverse(outputs_)) {
    if (is_due(form, output)) output.write(report.forms.at(form)());
  }
}

Exit exit_for(const ComparisonRun& run) {
  if (!run.errors.empty()) return Exit::trouble;
  return run.result.disagreements > 0 ? Exit::finding : Exit::ok;
}

Exit exit_for(const SolutionsRun& run) {
  const auto with = [&](Verdict verdict) {
    return std::ranges::count(run.solutions, verdict, &SolutionResult::verdict);
  };
  if (with(Verdict::unjudged) > 0) return Exit::trouble;
  return with(Verdict::ac) == std::ssize(run.solutions) ? Exit::ok : Exit::finding;
}

Exit exit_for(const ClassRun& run) {
  if (!std::ranges::all_of(run.marks, &Mark::is_marked)) return Exit::trouble;
  return std::ranges::all_of(run.marks, has_full_marks) ? Exit::ok : Exit::finding;
}

}  // namespace gallows::cli
