#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/grading.hpp"
#include "cli/options.hpp"
#include "cli/output_guard.hpp"
#include "package/formats.hpp"
#include "support/output_file.hpp"
#include "support/printable.hpp"
#include "support/text.hpp"
#include "support/zip.hpp"

namespace gallows::cli {
namespace {

Exit package(const Arguments& arguments) {
  if (!arguments.has("format") || !arguments.has("output"))
    throw UsageError("package needs --format and -o FILE.zip");
  const std::string& title = arguments.text("name");
  if (title.empty() || printable(title) != title)
    throw UsageError("--name takes one line of UTF-8 text");
  const std::string& path = arguments.text("output");
  refuse_to_lose_work(path, Content::package, arguments.all("tests"));
  const std::string id = plain_name(std::filesystem::path(path).stem().string());
  const Format& format = formats[arguments.choice<std::size_t>("format")];
  const DataSet own = own_data(arguments);
  const Conditions chosen = conditions(arguments, own);
  const Rules& rules = chosen.rules;

  const Problem problem{title,
                        id.empty() ? "hangman" : id,
                        rules,
                        chosen.whitespace,
                        chosen.limits.cpu_seconds,
                        chosen.limits.memory_bytes >> 20,
                        chosen_tests(arguments, own, rules)};
  OutputFile output(path);
  write_zip(format.lay_out(problem), package_comment(format.name, rules),
            [&](std::string_view bytes) { output.write(bytes); });
  output.commit();
  if (path != "-") {
    print(fmt::format("Wrote {}: a {} package with {}.\n", printable(path), format.name,
                      plural(problem.tests.size(), "test")));
  }
  if (!arguments.has("tests") && !arguments.has("seed")) {
    print_warning("anyone can generate this data; give a --seed of your own to keep it secret");
  }
  return Exit::ok;
}

}  // namespace

Command package_command() {
  return {
      .name = "package",
      .operands = "",
      .summary = "write a problem that is ready to upload to a judge",
      .description =
          "Writes a zip with the tests and, where the format has a place for them, a statement, "
          "a checker, a validator, and right and wrong solutions. The zip's name, in small "
          "letters and digits, is the problem's short name.",
      .example = "gallows package --format domjudge --seed my-secret -o hangman.zip",
      .options = join({{{"format", "F", "the judge", "", names_in(formats)},
                        output_option("the zip to write"),
                        {"name", "TEXT", "the problem's title", "Hangman Judge"},
                        seed_option(),
                        tests_option()},
                       judging_options(),
                       rule_options()}),
      .run = package,
  };
}

}  // namespace gallows::cli
