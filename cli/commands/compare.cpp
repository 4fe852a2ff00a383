#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/publish.hpp"
#include "cli/seed.hpp"
#include "report/identity.hpp"
#include "support/input_file.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

ComparisonRun compare_generated(const Arguments& arguments, const CompareOptions& options) {
  arguments.forbid({"depth"}, "without --exhaustive");
  const Recipe recipe{rules(arguments), arguments.text("seed")};
  const std::uint64_t rounds = arguments.integer("rounds", 1, 1'000'000'000'000'000);
  const Generator generator(recipe);
  const std::string shown = shown_seed(arguments);
  return {fmt::format("{} generated from seed {}, with up to {} letters and {} guesses",
                      plural(rounds, "round"), quote(shown, shown.size()), recipe.rules.max_word,
                      recipe.rules.max_guesses),
          compare(generated_workload(generator, rounds), options)};
}

ComparisonRun compare_exhaustively(const Arguments& arguments, const CompareOptions& options) {
  arguments.forbid({"seed", "rounds", "max-word", "max-guesses"}, "with --exhaustive");
  const Exhaustive games(options.strokes, static_cast<int>(arguments.integer("depth", 2, 6)));
  return {"every game up to renaming of letters, with " + games.bound(),
          compare(exhaustive_workload(games), options)};
}

/// If this is a shard, `contents` is given all that is read.
ComparisonRun compare_files(const Arguments& arguments, CompareOptions options, Sha256& contents) {
  arguments.forbid({"seed", "rounds", "exhaustive", "depth"}, "with input files");
  const std::vector<std::string>& paths = arguments.operands();
  ComparisonRun run{paths.size() == 1 ? paths[0] : plural(paths.size(), "file"), {}};
  for (const std::string& path : paths) {
    try {
      Stream input = open_input(path);
      if (arguments.has("shard")) input = hashing(input, contents);
      Scanner scanner(input, without_limits(options.strokes));
      run.result.add(compare(scanned_workload(scanner), options));
      warn_of(scanner.flaws(), input.name);
    } catch (const Error& error) {
      print_error(error.what());
      run.errors.emplace_back(error.what());
    }
    ++options.position;
  }
  return run;
}

Exit compare_judges(const Arguments& arguments) {
  const CompareOptions options{rules(arguments).strokes, jobs(arguments), shard(arguments)};
  const Publisher publisher(arguments);
  ComparisonRun run;
  Sha256 contents;
  if (!arguments.operands().empty()) {
    run = compare_files(arguments, options, contents);
  } else if (arguments.has("exhaustive")) {
    run = compare_exhaustively(arguments, options);
  } else {
    run = compare_generated(arguments, options);
  }
  run.strokes = options.strokes;
  if (arguments.has("shard")) run.shard = {options.shard, identity_of(run, contents)};
  publisher.publish(report_of(run));
  return exit_for(run);
}

}  // namespace

Command compare_command() {
  return {
      .name = "compare",
      .operands = "[INPUT]...",
      .most_operands = Command::any_number,
      .summary = "check Gallows' own fast judge against its plain one",
      .description =
          "Gallows plays Hangman in two ways: by a fast bitmask judge, and by a plain reference "
          "judge. This gives both the same rounds: those of each INPUT, or else generated ones, or "
          "every small game. If they disagree, it prints a small round that shows it, and exits "
          "with 1.",
      .example = "gallows compare --exhaustive",
      .common = {"rounds", "seed", "exhaustive"},
      .options = join(
          {{public_seed_option(),
            {"rounds", "N", "how many rounds to generate", "1000000"},
            {.name = "exhaustive",
             .value = "",
             .help = "play every small game",
             .rivals = {"seed", "rounds", "max-word", "max-guesses"}},
            {"depth", "N", "how far --exhaustive goes, 2 to 6; each step is some 40 times the work",
             std::to_string(Exhaustive::default_depth)},
            jobs_option(),
            shard_option(),
            json_option(),
            junit_option()},
           rule_options()}),
      .run = compare_judges,
  };
}

}  // namespace gallows::cli
