#include "checker/program/investigation.hpp"

#include <algorithm>

#include "checker/program/counterexample.hpp"
#include "checker/program/diagnosis.hpp"
#include "reference/scanner.hpp"
#include "support/interrupt.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// A solution that was tried on a local file often still opens it.
std::string leftover_file_hint(std::string_view source, const Attempt& failure) {
  const bool stuck = failure.ruling == Ruling::tle || failure.ruling == Ruling::ole;
  if (!failure.execution.output.empty() && !stuck) return "";
  if (source.find("ONLINE_JUDGE") != std::string::npos) return "";
  for (std::size_t number = 1; !source.empty(); ++number) {
    const std::string_view line = take_line(source);
    const std::string_view code = line.substr(0, std::min(line.find("//"), line.find('#')));
    for (const char* call : {"open(\"", "open('", "ifstream", "ofstream", "FileReader(",
                             "FileInputStream(\"", "File("}) {
      if (code.find(call) == std::string::npos) continue;
      return "line " + std::to_string(number) +
             " opens a file; a judge gives the input on stdin and reads stdout";
    }
  }
  return "";
}

std::optional<Evidence> evidence_from(const Question& question, const Attempt& run) {
  if (!run.finished()) return std::nullopt;
  return Evidence(question.rounds, run.execution.output);
}

std::optional<Evidence> ask(const Suspect& suspect, const Question& question) {
  const auto known = suspect.known.find(question.input);
  if (known != suspect.known.end()) return evidence_from(question, *known->second);
  return evidence_from(
      question, attempt(suspect.run, question.input, question.answer_bytes, suspect.conditions));
}

/// What the suspect prints for each question that it gets to the end of.
std::vector<Evidence> ask_all(const Suspect& suspect, const std::vector<Question>& questions) {
  std::vector<std::optional<Evidence>> replies(questions.size());
  for_each_index(questions.size(), suspect.jobs,
                 [&](std::size_t i) { replies[i] = ask(suspect, questions[i]); });
  std::vector<Evidence> evidence;
  for (std::optional<Evidence>& reply : replies) {
    if (reply) evidence.push_back(std::move(*reply));
  }
  return evidence;
}

void diagnose(const Suspect& suspect, const Questions& questions, Investigation& found) {
  const Rounds smallest = read_rounds(text_source(found.counterexample->input));
  std::vector<Evidence> evidence = ask_all(suspect, questions.for_matching());
  evidence.emplace_back(smallest, found.counterexample->got);

  const int strokes = suspect.conditions.rules.strokes;
  const int usual = Rules{}.strokes;
  if (strokes != usual && fits_all({}, evidence, usual)) {
    found.hint = "it plays by the usual " + std::to_string(usual) + " strokes, not by " +
                 std::to_string(strokes);
    return;
  }
  const std::vector<Faults> candidates = explanations(std::move(evidence), strokes);
  if (candidates.empty() || candidates.front().empty()) return;
  found.faults = confirmed(candidates, ask_all(suspect, questions.for_confirming()), strokes);
}

/// Each step adds to `found`, so that what comes before a mishap is kept.
void take_steps(const Suspect& suspect, std::string_view input, const Attempt& failure,
                const Questions& questions, Investigation& found) {
  found.hint = leftover_file_hint(suspect.source, failure);
  found.counterexample =
      find_counterexample(suspect, read_rounds(text_source(input)), failure.ruling);
  found.flaky = !found.counterexample;
  if (found.flaky || !failure.finished()) return;
  if (suspect.keeps_timing_out) {
    // It would take the time limit for each question.
    found.hint = "it also runs out of time on other tests, so no cause was looked for";
    return;
  }
  diagnose(suspect, questions, found);
}

}  // namespace

Investigation investigate(const Suspect& suspect, std::string_view input, const Attempt& failure,
                          const Questions& questions) {
  Investigation found;
  try {
    take_steps(suspect, input, failure, questions, found);
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& mishap) {
    found.hint = std::string("the search for the cause stopped early: ") + mishap.what();
  }
  return found;
}

}  // namespace gallows
