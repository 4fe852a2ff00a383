#include "package/statement.hpp"

#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/setting.hpp"
#include "support/folders.hpp"

namespace gallows::cli {
namespace {

HandoutFormat chosen_format(const Arguments& arguments) {
  if (arguments.has("format")) return arguments.choice<HandoutFormat>("format");
  const std::string ending = extension_of(arguments.text("output"));
  if (ending == ".pdf")
    throw UsageError("for a PDF, write the HTML and print it, or build the LaTeX");
  if (ending == ".html" || ending == ".htm") return HandoutFormat::html;
  return ending == ".tex" ? HandoutFormat::latex : HandoutFormat::markdown;
}

Exit statement(const Arguments& arguments) {
  Problem problem = problem_from(arguments, {});
  if (is_scored(arguments)) problem.groups = with_points(usual_groups(), arguments);
  Output(arguments, arguments.text("output"), Content::document)
      .write(handout(problem, chosen_format(arguments)));
  return Exit::ok;
}

}  // namespace

Command statement_command() {
  return {
      .name = "statement",
      .operands = "",
      .summary = "write the problem's statement, as a handout",
      .description =
          "Writes the statement for the given rules and limits, with a worked example and the "
          "sample. It holds nothing secret, and packages have the same text. The HTML is made to "
          "be printed.",
      .example = "gallows statement --scored --language zh-TW -o hangman.html",
      .common = {"output", "format", "language", "scored", "points"},
      .options = join({{{"format",
                         "F",
                         "the markup (default: as FILE's name ends, or md)",
                         "",
                         {handout_format_names.begin(), handout_format_names.end()}},
                        output_option()},
                       statement_options(),
                       scoring_options(),
                       run_limit_options(usual_time_limit_seconds),
                       rule_options()}),
      .run = statement,
  };
}

}  // namespace gallows::cli
