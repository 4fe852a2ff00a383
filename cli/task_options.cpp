#include "cli/task_options.hpp"

#include <fmt/format.h>
#include <boost/program_options/parsers.hpp>

#include <algorithm>

#include "cli/console.hpp"
#include "cli/options.hpp"

namespace gallows::cli {

Options task_options() {
  return under(
      "Your own problem",
      {{"task", "PATH",
        "your own problem, not Hangman: a Kattis or Polygon package, or inputs and answers"},
       {"reference", "FILE", "a right solution, which answers new inputs"},
       {"generator", "FILE", "a program that prints one input"},
       {"generator-args", "TEXT", "the generator's arguments", "{seed}"},
       {"validator", "FILE",
        "a program that reads an input, and exits with 0 or 42 if it is legal"},
       {"checker", "FILE", "a checker in testlib's convention, for a task with many right outputs"},
       {"float-tolerance", "E", "numbers may differ by E, absolutely or relatively"}});
}

bool is_user_task(const Arguments& arguments) {
  return std::ranges::any_of(task_options(),
                             [&](const Option& option) { return arguments.has(option.name); });
}

std::vector<std::string> task_paths(const Arguments& arguments) {
  std::vector<std::string> paths;
  for (const char* option : {"task", "reference", "generator", "validator", "checker"})
    append(paths, arguments.all(option));
  return paths;
}

TaskFiles read_user_task(const Arguments& arguments) {
  arguments.forbid(names_in(rule_options()), "with a task of your own; it is for Hangman");
  for (const std::string& path : task_paths(arguments)) {
    if (path.empty()) throw UsageError("a path of the task is empty");
  }
  TaskRequest request{arguments.text("task"),
                      arguments.has("tests") ? arguments.text("tests") : "",
                      arguments.text("reference"),
                      arguments.text("generator"),
                      arguments.text("validator"),
                      arguments.text("checker"),
                      arguments.choice<Whitespace>("whitespace")};
  request.encoding = encoding(arguments);
  if (arguments.has("float-tolerance"))
    request.float_tolerance = arguments.real("float-tolerance", 0, 1e9);
  TaskFiles task = read_task(request, print_warning);
  if (!task.checkers.empty())
    arguments.forbid({"float-tolerance", "whitespace"}, "where a checker decides");
  if (task.is_kattis) arguments.forbid({"whitespace"}, "with a package, whose own rules decide");
  if (!task.generator) arguments.forbid({"generator-args"}, "without a generator");
  return task;
}

Words generator_arguments(const Arguments& arguments) try {
  return boost::program_options::split_unix(arguments.text("generator-args"));
} catch (const std::runtime_error& error) {
  throw UsageError(
      fmt::format("cannot read {}: {}", arguments.name_of("generator-args"), error.what()));
}

Json task_settings_of(const UserTask& task, const std::string& limit_reason) {
  const TaskFiles& files = task.files();
  Json settings{{"name", files.title}};
  if (files.checkers.empty()) {
    settings["comparison"] = comparison_text(files.comparison_for(files.checker_arguments));
  } else {
    settings["checker"] = files.checkers.front().path;
  }
  if (task.generator() != nullptr) {
    settings["generator"] = files.generator->path;
    if (const JuryProgram* const reference = task.solutions().reference())
      settings["reference"] = reference->source().path;
  }
  if (!limit_reason.empty()) settings["time_limit"] = "derived: " + limit_reason;
  return {{"task", settings}};
}

}  // namespace gallows::cli
