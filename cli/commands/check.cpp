#include <algorithm>

#include "checker/output/protocols.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/protocol.hpp"
#include "cli/publish.hpp"
#include "hangman/paste/review.hpp"
#include "support/input_file.hpp"
#include "support/spool.hpp"

namespace gallows::cli {
namespace {

/// The same stream, which also writes all that is read from it to `spool`.
Stream recording(const Stream& stream, Spool& spool) {
  return {stream.name, [&](char* into, std::size_t size) {
            size = stream.read(into, size);
            spool.write({into, size});
            return size;
          }};
}

/// The checker stops at the first difference, and what follows that is evidence too.
void record_more(const Stream& output, Spool& spool) {
  constexpr std::uint64_t enough = std::uint64_t{32} << 20;
  Reader reader(recording(output, spool));
  while (reader.offset() < enough && !reader.ahead().empty()) reader.skip(reader.ahead().size());
}

Exit check_output(const Arguments& arguments) {
  const std::vector<std::string>& paths = arguments.operands();
  if (std::ranges::count(paths, "-") > 1) throw UsageError("only one file can be stdin");
  const CheckOptions options{strokes_for(paths[0], arguments),
                             arguments.choice<Whitespace>("whitespace")};
  const Publisher publisher(arguments);
  const Stream input = open_input(paths[0]);
  const Stream output = open_input(paths[1]);
  std::optional<Stream> answer;
  if (paths.size() > 2) answer = open_input(paths[2]);

  CheckRun run;
  if (arguments.has("explain")) {
    // Either may be a pipe, and both are read twice.
    Spool input_copy;
    Spool output_copy;
    run.result =
        check(recording(input, input_copy), recording(output, output_copy), answer, options);
    run.review.emplace();
    if (run.result.verdict != Verdict::ac) {
      record_more(output, output_copy);
      run.review = explain_output(input_copy.cut(), output_copy.cut(), run.result, options.strokes);
    }
  } else {
    run.result = check(input, output, answer, options);
  }
  warn_of(run.result.input_flaws, input.name);
  publisher.publish(report_of(run));
  return run.result.verdict == Verdict::ac ? Exit::ok : Exit::finding;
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
          "place and the reason, and exit status 1. If ANSWER is given and is wrong, the test "
          "is at fault, and the status is 2.",
      .example = "./solution < 1.in | gallows check 1.in -",
      .common = {"explain", "whitespace"},
      .options = {{"explain", "", "also name the likely bugs"},
                  whitespace_option(),
                  strokes_option(),
                  json_option(),
                  protocol_option(checker_protocols())},
      .run = check_output,
  };
}

}  // namespace gallows::cli
