#include <fmt/format.h>

#include "cli/checkpoint.hpp"
#include "cli/chosen_task.hpp"
#include "cli/class_outputs.hpp"
#include "cli/console.hpp"
#include "cli/fixes.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/replaceable.hpp"
#include "cli/seed.hpp"
#include "cli/task_options.hpp"
#include "grading/marking.hpp"
#include "report/identity.hpp"
#include "report/read_back.hpp"
#include "support/input_file.hpp"

namespace gallows::cli {
namespace {

std::vector<Mark> previous_marks(const Arguments& arguments) {
  const std::string& path = arguments.text("previous");
  std::error_code absent;
  // The same command then serves for the first run too.
  const bool is_yet_to_be_written =
      path == arguments.text("json") && !std::filesystem::exists(path, absent);
  if (!arguments.has("previous") || is_yet_to_be_written) return {};
  StoredReport report = read_back(open_input(path));
  auto* const run = std::get_if<ClassRun>(&report.run);
  if (run == nullptr) throw Error(report.path + " is not a report of `gallows grade`");
  require_same_seed(arguments, run->seed, report.path);
  // A run that was cut short is gone on with, so changes still count from the one before it.
  if (run->finished) {
    for (Mark& mark : run->marks) {
      mark.is_compared = true;
      mark.previous_score = score(mark);
    }
  }
  return std::move(run->marks);
}

Class class_in(const Arguments& arguments) {
  ExportOptions options{.problem = arguments.text("problem"), .encoding = encoding(arguments)};
  if (arguments.has("system")) options.system = arguments.choice<System>("system");
  for (const char* own : {"feedback", "save", "tests", "gradebook", "config"})
    append(options.not_submissions, arguments.all(own));
  append(options.not_submissions, task_paths(arguments));
  // A report's name may have been given to a student's file by mistake.
  for (const char* form : form_names) {
    std::error_code absent;
    const std::string& path = arguments.text(form);
    if (std::filesystem::is_regular_file(path, absent) && is_gallows_own(path))
      options.not_submissions.push_back(path);
  }
  return read_export(arguments.operands().front(), options);
}

std::vector<std::string> files_read(const std::vector<Person>& people, const ChosenTask& chosen) {
  std::vector<std::string> paths = chosen.paths();
  for (const Person& person : people) {
    for (const Upload& upload : person.attempts) {
      for (const HandedFile& file : upload.files) paths.push_back(file.path);
    }
  }
  return paths;
}

std::string hash_of(const OpenTask& open, const Arguments& arguments) {
  std::string hash = open.conditions_hash(arguments) + arguments.text("attempt");
  for (const Group& group : open.groups) hash += fmt::format(" {}", group.points);
  return hash;
}

/// Marks those of `everyone` who are in `ours`.
void mark(const std::vector<Person>& everyone, const std::vector<Person>& ours,
          const OpenTask& open, const Arguments& arguments, std::vector<Mark> previous,
          Checkpoint& checkpoint, ClassRun& run) {
  const std::string conditions = hash_of(open, arguments);
  if (!has_own_tests(arguments)) run.seed = shown_seed(arguments);
  if (arguments.has("shard")) run.shard = {shard(arguments), identity_of(everyone, conditions)};
  run.circumstances = open.circumstances;
  for (Mark& mark : checkpoint.unfinished_marks()) previous.push_back(std::move(mark));
  const auto save = [&](const Marked& so_far) {
    run.marks = so_far.marks;
    run.judged = so_far.judged;
    run.kept = so_far.kept;
    run.circumstances.compilers = so_far.compilers;
    checkpoint.save(run);
  };
  try {
    ProgressBar bar;
    const JudgeOptions judging =
        open.judge_options(arguments, [&](double done) { bar.show(done); });
    mark_class(ours,
               {*open.sandbox, judging, open.groups, arguments.choice<WhichAttempt>("attempt"),
                encoding(arguments), conditions, std::move(previous),
                fix_seconds(arguments, ours.size()) > 0},
               save);
  } catch (...) {
    checkpoint.say_how_to_go_on();
    throw;
  }
}

Exit grade(const Arguments& arguments) {
  const Shard share = shard(arguments);
  if (arguments.has("shard") && arguments.has("gradebook"))
    throw UsageError(
        "a shard cannot fill in the whole gradebook; give --gradebook to `gallows merge`");
  std::vector<Mark> previous = previous_marks(arguments);
  Class everyone = class_in(arguments);
  everyone.people = with_earlier_people(everyone.people, previous);
  const ChosenTask chosen(arguments, Purpose::marking);
  for (const std::string& warning : everyone.warnings) print_warning(warning);
  ClassRun run{.passed_over = everyone.passed_over, .finished = false};
  std::vector<Person> ours;
  for (std::size_t i = 0; i < everyone.people.size(); ++i) {
    if (!share.owns(i)) continue;
    ours.push_back(everyone.people[i]);
    run.marks.push_back(unmarked(ours.back()));
  }
  const ClassOutputs outputs(arguments, run.marks, chosen.user_title(),
                             files_read(everyone.people, chosen));
  Checkpoint checkpoint(arguments);
  const OpenTask open = chosen.open();
  mark(everyone.people, ours, open, arguments, previous, checkpoint, run);
  run.finished = true;
  run.offers_fixes = fix_seconds(arguments, ours.size()) == 0;
  const Exit status = outputs.publish(run, [&](const Publisher& publisher) {
    return look_for_fixes(run, open, arguments, publisher);
  });
  checkpoint.discard();
  for (const Mark& each : run.marks) {
    if (each.solution) chosen.save_if_asked(*each.solution);
  }
  return status;
}

}  // namespace

Command grade_command() {
  return {
      .name = "grade",
      .operands = "SUBMISSIONS",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "mark a class, and write each person's private feedback",
      .description =
          "SUBMISSIONS is a folder or an archive: Moodle's or Canvas' download, Hydro's export, or "
          "a folder or file for each person. Everyone gets one row, with points for each group of "
          "tests that they pass. Of several programs, the best counts. Work that cannot be read "
          "gets no score. Everyone "
          "whose mark is in doubt is listed at the end. Exits with 1 if someone has less than "
          "full marks, and with 2 if someone has no score.",
      .example =
          "gallows grade submissions.zip --csv marks.csv --feedback feedback --html class.html",
      .common = {"task", "csv", "feedback", "html", "gradebook", "previous"},
      .options =
          join({class_output_options(),
                task_options(),
                under(marks_heading,
                      {{"points", "A,B,...",
                        "the points of each group of tests (default: the problem's own)"},
                       {"attempt", "WHICH", "the attempt that counts", "last", {"last", "best"}},
                       {"system",
                        "S",
                        "whose export this is, where its names leave a doubt",
                        "",
                        {system_names.begin(), system_names.end()}},
                       {"problem", "N", "the problem's number, in the export of a Hydro contest"},
                       {"previous", "REPORT",
                        "keep the marks of this JSON report where nothing has changed"}}),
                {tests_option(), secret_seed_option(), sanitize_option()},
                running_options(),
                {html_option(), shard_option()},
                rule_options()}),
      .run = grade,
  };
}

}  // namespace gallows::cli
