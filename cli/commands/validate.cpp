#include "checker/data/manifest.hpp"
#include "checker/output/validator_protocols.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/protocol.hpp"
#include "cli/publish.hpp"
#include "support/output_file.hpp"
#include "support/spool.hpp"

namespace gallows::cli {
namespace {

Exit fix(const Arguments& arguments) {
  arguments.forbid({"json"}, "with --fix");
  if (arguments.operands().size() > 1) throw UsageError("--fix takes one input");
  const std::string path = inputs(arguments).front();
  const Source input = open_input(path);
  const Rules rules = RuleBook(given_rules(arguments)).rules_for({path});

  // What reaches a pipe cannot be taken back, so the clean form waits until all of it is legal.
  Spool clean;
  const Validation result =
      validate(input, rules, [&](const Batch& batch) { clean.write(batch.text()); });
  if (!result.fixable()) {
    for (const Flaw& flaw : result.flaws) {
      if (!traits(flaw.kind).fixable) print_error(describe(flaw, input.name));
    }
    print_error("that cannot be fixed without changing the test; nothing was written");
    return Exit::finding;
  }
  OutputFile output(arguments.text("output"));
  copy(clean.cut().open(), [&](std::string_view bytes) { output.write(bytes); });
  output.write(terminator_line);
  output.commit();
  for (const Flaw& flaw : result.flaws) print_error("fixed " + describe(flaw, input.name));
  return Exit::ok;
}

Exit validate_files(const Arguments& arguments) {
  if (arguments.has("fix")) return fix(arguments);
  arguments.forbid({"output"}, "without --fix");
  RuleBook rule_book(given_rules(arguments));
  const Publisher publisher(arguments);
  std::vector<ValidatedFile> files;
  Exit exit = Exit::ok;
  for (const std::string& path : inputs(arguments)) {
    try {
      const Source input = open_input(path);
      files.push_back({input.name, validate(input, rule_book.rules_for({path})), ""});
      if (!files.back().result.legal()) exit = std::max(exit, Exit::finding);
    } catch (const Error& error) {
      print_error(error.what());
      files.push_back({path, {}, error.what()});
      exit = Exit::trouble;
    }
  }
  publisher.publish(report_of(files));
  return exit;
}

}  // namespace

Command validate_command() {
  return {
      .name = "validate",
      .operands = "[INPUT]...",
      .most_operands = Command::any_number,
      .summary = "say whether inputs are legal test files, or clean one up",
      .description =
          "Checks each INPUT, or stdin, byte for byte, and names every kind of flaw in it. Exits "
          "with 1 if one is not legal.",
      .example = "gallows validate data/*.in",
      .options = join({{{"fix", "", "write the clean form of one input, if that is legal"},
                        output_option("with --fix, write to FILE, which may be the input"),
                        json_option(),
                        protocol_option(validator_protocols())},
                       rule_options()}),
      .run = validate_files,
  };
}

}  // namespace gallows::cli
