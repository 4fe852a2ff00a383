
#include <algorithm>

#include "checker/output/protocols.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/protocol.hpp"
#include "cli/publish.hpp"
#include "support/input_file.hpp"

namespace gallows::cli {
namespace {

Exit check_output(const Arguments& arguments) {
  const std::vector<std::string>& paths = arguments.operands();
  if (std::ranges::count(paths, "-") > 1) throw UsageError("only one file can be stdin");
  const CheckOptions options{strokes_for(paths[0], arguments),
                             arguments.choice<Whitespace>("whitespace")};
  const Publisher publisher(arguments);
  const Source input = open_input(paths[0]);
  const Source output = open_input(paths[1]);
  std::optional<Source> answer;
  if (paths.size() > 2) answer = open_input(paths[2]);

  const Check result = check(input, output, answer, options);
  warn_of(result.input_flaws, input.name);
  publisher.publish(report_of(result));
  return result.ruling == Ruling::ac ? Exit::ok : Exit::finding;
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "INPUT OUTPUT [ANSWER]",
      .fewest_operands = 2,
      .most_operands = 3,
      .summary = "say whether an output is right",
      .description =
          "Judges OUTPUT against the answer that follows from INPUT: AC, or WA or PE with the "
          "place and the reason, and exit status 1. If ANSWER is given and is wrong, that is the "
          "jury's error, and the status is 2.",
      .example = "./solution < 1.in | gallows check 1.in -",
      .options = {whitespace_option(), strokes_option(), json_option(),
                  protocol_option(checker_protocols())},
      .run = check_output,
  };
}

}  // namespace gallows::cli
