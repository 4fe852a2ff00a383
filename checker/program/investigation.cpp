#include "checker/program/investigation.hpp"

#include <algorithm>

#include "checker/program/allowance.hpp"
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
  if (!failure.output.empty() && !stuck) return "";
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

/// The suspect's run on each question. Throws Error if they take too long.
std::vector<Attempt> ask(const Suspect& suspect, const std::vector<Question>& questions) {
  constexpr double seconds_for_a_set = 60;
  Allowance allowance(seconds_for_a_set, seconds_for_a_set);
  std::vector<Attempt> replies(questions.size());
  for_each_index(questions.size(), suspect.jobs, [&](std::size_t i) {
    if (allowance.spent()) throw Error("the program is too slow to try on more inputs");
    replies[i] = attempt(suspect.run, questions[i].task, suspect.conditions,
                         Keep::all_that_could_be_explained);
    allowance.charge(replies[i]);
  });
  return replies;
}

/// What the suspect prints for each question that it gets to the end of. It is asked them, unless
/// its `replies` are known.
std::vector<Evidence> evidence_on(const Suspect& suspect, const std::vector<Question>& questions,
                                  std::span<const Attempt> replies = {}) {
  const std::vector<Attempt> fresh =
      replies.empty() ? ask(suspect, questions) : std::vector<Attempt>();
  if (replies.empty()) replies = fresh;
  std::vector<Evidence> evidence;
  for (std::size_t i = 0; i < questions.size(); ++i) {
    if (replies[i].finished()) evidence.emplace_back(questions[i].rounds, replies[i].output);
  }
  return evidence;
}

void diagnose(const Suspect& suspect, const Questions& questions, Investigation& found) {
  const Rounds smallest = read_rounds(text_source(found.counterexample->input));
  std::vector<Evidence> evidence = evidence_on(suspect, questions.for_matching(), suspect.replies);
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
  found.faults = confirmed(candidates, evidence_on(suspect, questions.for_confirming()), strokes);
}

/// Each step adds to `found`, so that what comes before a mishap is kept.
void take_steps(const Suspect& suspect, const Blob& input, const Attempt& failure,
                const Questions& questions, Investigation& found) {
  found.hint = leftover_file_hint(suspect.source, failure);
  std::optional<Rounds> rounds = failing_stretch(suspect, input, failure.ruling);
  if (!rounds) {
    found.hint = "the test is too large to shrink whole, and no part of it was seen to fail alone";
    return;
  }
  found.counterexample = find_counterexample(suspect, *rounds, failure.ruling);
  rounds.reset();
  found.flaky = !found.counterexample;
  if (found.flaky || !failure.finished()) return;
  if (suspect.keeps_timing_out) {
    // It would take the time limit for each question.
    found.hint = "it also runs out of time on other tests, so no cause was looked for";
    return;
  }
  diagnose(suspect, questions, found);
  if (found.faults.empty() || found.counterexample->minimal) return;
  const Rounds so_far = read_rounds(text_source(found.counterexample->input));
  if (auto smaller = shrink_by_faults(suspect, so_far, failure.ruling, found.faults)) {
    found.counterexample = std::move(smaller);
  }
}

}  // namespace

Investigation investigate(const Suspect& suspect, const Blob& input, const Attempt& failure,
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
