#include <fmt/format.h>

#include "checker/data/load.hpp"
#include "checker/data/stated_rules.hpp"
#include "cli/console.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/rehearsal.hpp"
#include "cli/seed.hpp"
#include "cli/setting.hpp"
#include "package/formats.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows::cli {
namespace {

Problem chosen_problem(const Arguments& arguments, const DataSet& own) {
  Problem problem = problem_from(arguments, own);
  const std::string id =
      plain_name(std::filesystem::path(arguments.text("output")).stem().string());
  if (!id.empty()) problem.id = id;
  problem.whitespace = arguments.choice<Whitespace>("whitespace");
  const bool scored = is_scored(arguments);
  const bool is_own = arguments.has("tests");
  problem.tests = chosen_tests(arguments, own, problem.rules, scored);
  if (scored) {
    problem.groups = with_points(
        is_own ? assign_groups(own, problem.tests, problem.rules) : usual_groups(), arguments);
  } else if (is_own && has_groups(own, problem.tests)) {
    print_warning("the tests are in groups, but are packed as one; --scored keeps the groups");
  }
  return problem;
}

std::string summary_of(const Problem& problem, const Format& format) {
  std::string text =
      fmt::format("{}, in the format {}.\n", plural(problem.tests.size(), "test"), format.name);
  if (problem.groups.empty()) return text;
  for (const auto& [group, tests] : subtasks_of(problem)) {
    text += fmt::format("  {:<10} {:>10}, {}\n", printable(group.name),
                        plural(group.points, "point"), plural(tests.size(), "test"));
  }
  for (const TestCase& test : problem.tests) {
    if (!test.group.empty()) continue;
    text +=
        fmt::format("  {} is a sample, so it is in no group{}\n", printable(test.name),
                    is_sample(test) ? "" : "; it is too long to show, so it is not used at all");
  }
  return text;
}

Exit package(const Arguments& arguments) {
  if (!arguments.has("format") || !arguments.has("output"))
    throw UsageError("package needs --format and -o FILE");
  const std::string& path = arguments.text("output");
  const DataSet own = own_data(arguments);
  std::vector<std::string> inputs = own.paths();
  append(inputs, arguments.all("tests"));
  const Output output(arguments, path, Content::document, inputs);
  const Format& format = formats()[arguments.choice<std::size_t>("format")];
  Problem problem = chosen_problem(arguments, own);

  Remarks remarks;
  output.stream([&](const Sink& write) {
    remarks = pack(format, problem, package_comment(format.name, problem.rules), write);
  });
  if (!names_stdout(path))
    print(fmt::format("Wrote {}: {}", printable(path), summary_of(problem, format)));
  if (problem.is_time_limit_chosen) try_accepted_solutions(problem, format.caps, remarks);
  for (const std::string& note : remarks.notes) print_error("note: " + note);
  for (const std::string& warning : remarks.warnings) print_warning(warning);
  return Exit::ok;
}

}  // namespace

Command package_command() {
  return {
      .name = "package",
      .operands = "",
      .summary = "write a problem that is ready to upload to a judge",
      .description =
          "Writes the tests and, where the format has a place for them, a statement, a checker, a "
          "validator, and right and wrong solutions. zjson and fps are single documents, and the "
          "others zips. FILE's name, in small letters and digits, is the problem's short name. The "
          "format kattis is version 2025-09, for BAPCtools: Kattis' own verifyproblem rejects it, "
          "and takes kattis-legacy. With --tests, --scored takes the groups from their manifest or "
          "their folders.",
      .example = "gallows package --format domjudge -o hangman.zip",
      .common = {"format", "output", "name", "scored", "points"},
      .options = join({{{"format", "F", "the judge", "", names_in(formats())},
                        output_option("the file to write"),
                        secret_seed_option(),
                        tests_option(),
                        encoding_option()},
                       statement_options(),
                       scoring_options(),
                       run_limit_options(usual_time_limit_seconds),
                       {whitespace_option()},
                       rule_options()}),
      .run = package,
  };
}

}  // namespace gallows::cli
