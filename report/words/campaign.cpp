#include "report/words/campaign.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "judging/search.hpp"
#include "report/words/programs.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// `lines 3, 7-9`
std::string lines_text(const std::vector<std::size_t>& lines) {
  std::vector<std::string> stretches;
  for (auto first = lines.begin(); first != lines.end();) {
    auto last = first;
    while (last + 1 != lines.end() && last[1] == *last + 1) ++last;
    stretches.push_back(last == first ? std::to_string(*first)
                                      : fmt::format("{}-{}", *first, *last));
    first = last + 1;
  }
  return fmt::format("{} {}", lines.size() == 1 ? "line" : "lines", fmt::join(stretches, ", "));
}

double per_second(std::uint64_t amount, const FuzzFigures& figures) {
  return static_cast<double>(amount) / std::max(figures.search.seconds, 0.001);
}

std::string engine_text(const FuzzFigures& figures) {
  if (figures.engine == Engine::tapes || figures.engine == Engine::seeds) {
    return fmt::format("the generator, on {}, at {:.0f} inputs a second, {}",
                       figures.engine == Engine::tapes ? "fresh seeds and varied random numbers"
                                                       : "fresh seeds alone",
                       per_second(figures.search.runs, figures),
                       figures.obstacle.empty() ? "with ASan and UBSan"
                                                : "without sanitizers: " + figures.obstacle);
  }
  if (figures.engine == Engine::mutation) {
    return fmt::format("mutation without coverage, at {:.0f} rounds a second, because {}",
                       per_second(figures.search.cases, figures), figures.obstacle);
  }
  if (figures.edges == 0) return "libFuzzer, which ran no input";
  return fmt::format("libFuzzer with ASan and UBSan, at {:.0f} inputs a second",
                     per_second(figures.search.runs, figures));
}

}  // namespace

std::string progress_text(const FuzzFigures& figures) {
  std::string start =
      fmt::format("{:.0f} s: {}, {:.0f} a second", figures.search.seconds,
                  plural(figures.search.runs, "input"), per_second(figures.search.runs, figures));
  if (figures.engine == Engine::mutation)
    return start + "; " + plural(figures.search.cases, "round");
  if (figures.engine != Engine::libfuzzer) return start;
  return fmt::format("{}; {} of {} branches reached", start, figures.edges_reached, figures.edges);
}

std::vector<Finding> campaign_findings(const SolutionsRun& run) {
  if (!run.fuzz || run.fuzz->figures.search.runs == 0) return {};
  const auto& [figures, needs_sanitizers, replay] = *run.fuzz;
  std::vector<Finding> found;
  if (needs_sanitizers) {
    found.push_back({"Note", "the ordinary build passed this input, and the sanitizers did not"});
  }
  if (!replay.empty()) found.push_back({"Replay", shell_command(replay), false});
  const std::vector<TestResult>& tests = run.solutions.front().tests;
  const bool failed_before_the_search = !tests.empty() && tests.back().verdict != Verdict::ac &&
                                        tests.back().name != fuzzed_test_name;
  found.push_back({"Engine", run.user_task() && failed_before_the_search
                                 ? "none was needed, since the program fails a test"
                                 : engine_text(figures)});
  const std::string resumed =
      figures.resumed_from == 0 ? "" : fmt::format(", resumed from {}", figures.resumed_from);
  found.push_back({"Corpus", plural(figures.corpus, "input") + " to build on" + resumed});
  if (const auto& lines = figures.unreached_lines) {
    const std::string file = std::filesystem::path(run.solutions.front().path).filename().string();
    found.push_back({"Coverage", lines->empty() ? "every line of " + file + " was run"
                                                : fmt::format("no input ran {} of {}",
                                                              lines_text(*lines), file)});
  }
  return found;
}

}  // namespace gallows
