#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/seed.hpp"
#include "generator/generator.hpp"

namespace gallows::cli {
namespace {

Exit gen(const Arguments& arguments) {
  if (arguments.has("list")) {
    for (const Family& family : families()) {
      print(fmt::format("{:<21}{}\n", family.name, family.summary));
    }
    return Exit::ok;
  }
  Recipe recipe{rules(arguments), arguments.text("seed"), arguments.all("family")};
  if (arguments.has("verdict")) recipe.outcome = arguments.choice<Outcome>("verdict");
  std::uint64_t rounds = arguments.integer("rounds", 1, max_round_number);
  if (!arguments.has("rounds")) rounds = std::min(rounds, recipe.rules.max_rounds);
  if (rounds > recipe.rules.max_rounds) {
    throw UsageError(
        fmt::format("{} rounds are more than the {} that --max-rounds allows in a file", rounds,
                    recipe.rules.max_rounds));
  }
  const Generator generator(recipe);
  Output(arguments, arguments.text("output"), Content::input).stream([&](const Sink& write) {
    generator.generate(rounds, [&](const Batch& batch) { write(batch.text()); });
    write(terminator_line);
  });
  return Exit::ok;
}

}  // namespace

Command gen_command() {
  return {
      .name = "gen",
      .operands = "",
      .summary = "write random and edge-case rounds",
      .description =
          "Writes a legal input file. With no --family it mixes every kind of round that the "
          "limits "
          "allow, with an equal share for each outcome.",
      .example = "gallows gen --rounds 500 --family last-life -o 1.in",
      .common = {"rounds", "seed", "family", "output"},
      .options = join({{
                           public_seed_option(),
                           {"rounds", "N", "how many rounds to write", "100"},
                           {.name = "family",
                            .value = "F",
                            .help = "a kind of round, which may be given more than once",
                            .choices = names_in(families()),
                            .repeatable = true},
                           {"verdict",
                            "V",
                            "give every round this outcome",
                            "",
                            {outcome_names.begin(), outcome_names.end()}},
                           {"list", "", "describe each --family"},
                           output_option(),
                       },
                       rule_options()}),
      .run = gen,
  };
}

}  // namespace gallows::cli
