#include "checker/output/validator_protocols.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/protocol.hpp"
#include "cli/publish.hpp"
#include "support/spool.hpp"
#include "task/data/disk.hpp"

namespace gallows::cli {
namespace {

Output output_for(const DataSet& data, const Arguments& arguments) {
  const std::string& path = arguments.text("output");
  std::error_code absent;
  if (std::filesystem::equivalent(data.tests.front().input.path, path, absent))
    return Output::in_place(path);
  std::vector<std::string> read = data.paths();
  append(read, arguments.operands());
  return {arguments, path, Content::input, read};
}

Exit fix(const Arguments& arguments) {
  arguments.forbid({"json", "group"}, "with --fix");
  const DataSet data = find_tests(inputs(arguments), encoding(arguments), read_stated_tests);
  if (!data.unreadable.empty()) throw Error(data.unreadable.front().reason);
  if (arguments.operands().size() > 1 || data.tests.size() > 1)
    throw UsageError("--fix takes one input");
  const DataFile& file = data.tests.front().input;
  const Output output = output_for(data, arguments);
  const Stream input = file.open();
  const Rules rules = rules_of(data, given_rules(arguments));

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
  clean.write(terminator_line);
  output.stream([&](const Sink& write) { copy(clean.cut().open(), write); });
  for (const Flaw& flaw : result.flaws) print_error("fixed " + describe(flaw, input.name));
  return Exit::ok;
}

ValidatedFile validate_test(const TestFiles& test, const GivenRules& given,
                            const GroupRule* group) {
  if (group == nullptr && test.group) group = rule_of(*test.group);
  try {
    const Stream input = test.input.open();
    return {input.name,
            validate_in_group(input, given.over(stated_rules(test).value_or(Rules{})), group), ""};
  } catch (const Error& error) {
    return {test.input.path, {}, error.what()};
  }
}

Exit validate_files(const Arguments& arguments) {
  if (arguments.has("fix")) return fix(arguments);
  arguments.forbid({"output"}, "without --fix");
  const GivenRules given = given_rules(arguments);
  const DataSet data = find_tests(inputs(arguments), encoding(arguments), read_stated_tests);
  const Publisher publisher(arguments, data.paths());
  ValidationRun run{.files = {}, .passed_over = data.passed_over};
  for (const auto& [path, reason] : data.unreadable) run.files.push_back({path, {}, reason});
  for (const TestFiles& test : data.tests) {
    run.files.push_back(validate_test(test, given, group_rule_named(arguments.text("group"))));
    run.unchecked_answers += test.answers.size();
  }
  Exit exit = Exit::ok;
  for (const ValidatedFile& file : run.files) {
    if (!file.result.legal()) exit = std::max(exit, Exit::finding);
    if (file.error.empty()) continue;
    print_error(file.error);
    exit = Exit::trouble;
  }
  publisher.publish(report_of(run));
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
          "Checks each INPUT, or stdin, byte for byte, and names every kind of flaw in it. An "
          "INPUT may be a folder or an archive of tests. Exits with 1 if one is not legal.",
      .example = "gallows validate data/*.in",
      .common = {"fix", "output"},
      .options = join({{{.name = "fix",
                         .value = "",
                         .help = "write the clean form of one input, if that is legal",
                         .rivals = {"json", "group"}},
                        {"group", "G", "check the inputs by the rule of this scored group", "",
                         names_in(group_rules)},
                        output_option("with --fix, write to FILE, which may be the input"),
                        encoding_option(),
                        json_option(),
                        protocol_option(validator_protocols())},
                       rule_options()}),
      .run = validate_files,
  };
}

}  // namespace gallows::cli
