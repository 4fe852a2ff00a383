#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "reference/answer.hpp"
#include "reference/explain.hpp"
#include "reference/reference_judge.hpp"
#include "reference/scanner.hpp"
#include "support/input_file.hpp"

namespace gallows::cli {
namespace {

/// The answer, with each round's play indented between its two lines.
void write_explained(const Batch& batch, int strokes, AnswerWriter& writer, const Sink& write) {
  const auto indented = [&](std::string_view line) { write("  " + std::string(line) + '\n'); };
  for (std::size_t i = 0; i < batch.size; ++i) {
    const std::string_view answer = writer.answer(batch.slice(i, 1));
    const std::size_t outcome_at = answer.find('\n') + 1;
    write(answer.substr(0, outcome_at));
    indented("word " + std::string(batch[i].word));
    explain(batch[i].word, batch[i].guesses, strokes, indented);
    write(answer.substr(outcome_at));
  }
}

Exit judge(const Arguments& arguments) {
  const Rules rules = without_limits(strokes_for(inputs(arguments).front(), arguments));
  const bool plain = arguments.text("engine") == "reference";
  AnswerWriter writer(rules.strokes, plain ? round_by_round(reference_outcome) : play_batch);
  const bool explains = arguments.has("explain");
  const Output output(arguments, arguments.text("output"),
                      explains ? Content::document : Content::answer, inputs(arguments));
  const Stream input = open_input(inputs(arguments).front());
  Scanner scanner(input, rules);
  output.stream([&](const Sink& write) {
    while (const std::optional<Batch> batch = scanner.next()) {
      if (explains) {
        write_explained(*batch, rules.strokes, writer, write);
      } else {
        write(writer.answer(*batch));
      }
    }
  });
  warn_of(scanner.flaws(), input.name);
  return Exit::ok;
}

}  // namespace

Command judge_command() {
  return {
      .name = "judge",
      .operands = "[INPUT]",
      .most_operands = 1,
      .summary = "write the answer to an input",
      .description =
          "Writes the answer to INPUT, or to stdin. The input may be as people save it: CRLF, a "
          "BOM and stray blanks make no difference.",
      .example = "gallows judge 1.in -o 1.ans",
      .common = {"output", "explain"},
      .options = {{"engine",
                   "E",
                   "the fast implementation of the rules, or the plain one",
                   "bitmask",
                   {"bitmask", "reference"}},
                  {"explain", "", "show each guess"},
                  output_option(),
                  strokes_option()},
      .run = judge,
  };
}

}  // namespace gallows::cli
