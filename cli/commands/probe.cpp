#include "generator/suite/probe.hpp"

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "reference/batch.hpp"

namespace gallows::cli {
namespace {

Exit probe(const Arguments& arguments) {
  Output(arguments, arguments.text("output"), Content::input)
      .write(input_text(probe_rounds(rules(arguments))));
  return Exit::ok;
}

}  // namespace

Command probe_command() {
  return {
      .name = "probe",
      .operands = "",
      .summary = "write one short input, from whose output `check` can find a bug",
      .description =
          "Writes a legal input of at most 4 KiB. Run a program on it anywhere, such as in an IDE, "
          "and give its output to `gallows check --explain`.",
      .example = "gallows probe -o probe.in && gallows check probe.in my-output.txt --explain",
      .common = {"output"},
      .options = join({{output_option()}, rule_options()}),
      .run = probe,
  };
}

}  // namespace gallows::cli
