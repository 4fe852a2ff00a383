#include "checker/data/write.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "report/text.hpp"

namespace gallows::cli {
namespace {

Exit make_suite(const Arguments& arguments) {
  const std::filesystem::path folder = arguments.operands().front();
  const std::optional<Manifest> old = read_manifest(folder);
  const Manifest manifest{
      arguments.text("seed"), given_rules(arguments).over(old ? old->rules : Rules{}), {}};
  const Suite suite = build_suite(manifest.rules, manifest.seed);
  write_suite(folder, suite.tests, manifest, old);
  warn_of_capped_suite(manifest.rules);
  print(suite_text(suite, manifest.rules));
  if (old && old->seed != manifest.seed && !arguments.has("seed")) {
    print_warning(
        "this suite has the default seed, which anyone can use; the one that it replaces had "
        "--seed " +
        old->seed);
  }
  return Exit::ok;
}

}  // namespace

Command suite_command() {
  return {
      .name = "suite",
      .operands = "DIR",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "write contest data that no wrong solution passes",
      .description =
          "Writes at most 20 tests into DIR, as NAME.in, NAME.ans and NAME.desc, with a manifest. "
          "The suite is audited first. If DIR holds an earlier suite, that is replaced, and its "
          "limits stand unless others are given; no other file is touched.",
      .example = "gallows suite data --seed finals",
      .options = join({{seed_option()}, rule_options()}),
      .run = make_suite,
  };
}

}  // namespace gallows::cli
