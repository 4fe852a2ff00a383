#include "checker/program/investigation.hpp"

#include <algorithm>
#include <sstream>

#include "checker/program/counterexample.hpp"
#include "checker/program/diagnosis.hpp"
#include "generator/suite/topics.hpp"
#include "reference/scanner.hpp"
#include "support/parallel.hpp"

namespace gallows {
namespace {

/// A solution that was tried on a local file often still opens it.
std::string leftover_file_hint(const Program& program, const Attempt& failure) {
  const bool stuck = failure.ruling == Ruling::tle || failure.ruling == Ruling::ole;
  if (!failure.execution.output.empty() && !stuck) return "";
  if (program.source().find("ONLINE_JUDGE") != std::string::npos) return "";
  std::istringstream lines(program.source());
  std::size_t number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    line = line.substr(0, std::min(line.find("//"), line.find('#')));
    for (const char* call : {"open(\"", "open('", "ifstream", "ofstream", "FileReader(",
                             "FileInputStream(\"", "File("}) {
      if (line.find(call) == std::string::npos) continue;
      return "line " + std::to_string(number) +
             " opens a file; a judge gives the input on stdin and reads stdout";
    }
  }
  return "";
}

std::vector<const Evidence*> gathered(const std::vector<std::optional<Evidence>>& evidence) {
  std::vector<const Evidence*> all;
  for (const std::optional<Evidence>& each : evidence) {
    if (each) all.push_back(&*each);
  }
  return all;
}

}  // namespace

Investigator::Investigator(const Conditions& conditions, std::string seed)
    : conditions_(conditions), seed_(std::move(seed)) {}

void Investigator::investigate(SolutionResult& solution, const Program& program,
                               std::string_view input, const Attempt& failure,
                               const KnownAttempts& known, std::size_t jobs) const {
  solution.ruling = failure.ruling;
  solution.message = failure.message;
  solution.line = failure.difference ? failure.difference->line : 0;
  solution.hint = leftover_file_hint(program, failure);
  const std::optional<Reduced> reduced =
      reduce(program, read_rounds(text_source(input)), failure, conditions_);
  solution.flaky = !reduced;
  const Attempt& shown = reduced ? reduced->attempt : failure;
  if (shown.ruling == Ruling::re) solution.details = shown.execution.errors;
  if (!reduced) return;
  solution.counterexample = reduced->counterexample;
  if (!failure.finished()) return;
  if (std::ranges::count(solution.tests, Ruling::unjudged, &TestResult::ruling) > 0) {
    // It would take the time limit for each input that diagnosis needs.
    solution.hint = "it also runs out of time on other tests, so no cause was looked for";
    return;
  }
  diagnose(solution, program, known, jobs);
}

const std::vector<Investigator::Probe>& Investigator::probes(std::size_t set) const {
  std::call_once(made_[set], [&] {
    for (const Topic& topic : topics(conditions_.rules, set == 0 ? seed_ : seed_ + " again")) {
      Rounds rounds = std::move(files_of(topic, conditions_.rules).front());
      std::string input = input_text(rounds);
      probes_[set].push_back({std::move(rounds), std::move(input)});
    }
  });
  return probes_[set];
}

void Investigator::diagnose(SolutionResult& solution, const Program& program,
                            const KnownAttempts& known, std::size_t jobs) const {
  const auto observe = [&](const std::vector<Probe>& inputs) {
    std::vector<std::optional<Evidence>> evidence(inputs.size());
    for_each_index(inputs.size(), jobs, [&](std::size_t i) {
      const auto found = known.find(inputs[i].input);
      const Attempt run =
          found != known.end() ? *found->second : attempt(program, inputs[i].rounds, conditions_);
      if (run.finished()) evidence[i].emplace(inputs[i].rounds, run.execution.output);
    });
    return evidence;
  };
  const int strokes = conditions_.rules.strokes;
  const Rounds smallest = read_rounds(text_source(solution.counterexample->input));
  std::vector<std::optional<Evidence>> evidence = observe(probes(0));
  evidence.emplace_back(std::in_place, smallest, solution.counterexample->got);

  const int usual = Rules{}.strokes;
  if (strokes != usual && std::ranges::all_of(gathered(evidence), [&](const Evidence* each) {
        return each->fits({}, usual);
      })) {
    solution.hint = "it plays by the usual " + std::to_string(usual) + " strokes, not by " +
                    std::to_string(strokes);
    return;
  }
  const std::vector<Faults> candidates = explanations(gathered(evidence), strokes);
  if (candidates.empty() || candidates.front().empty()) return;
  solution.faults = confirmed(candidates, gathered(observe(probes(1))), strokes);
}

}  // namespace gallows
