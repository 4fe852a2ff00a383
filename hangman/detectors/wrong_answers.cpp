// Explains the outputs of a program that runs to its end. It tries the catalogue on all of them,
// then on short lines only, where a short buffer cannot spoil the match, and last a description.
#include <fmt/format.h>

#include <algorithm>

#include "explain/traces/traces.hpp"
#include "generator/suite/topics.hpp"
#include "hangman/detectors/description.hpp"
#include "hangman/detectors/detectors.hpp"
#include "hangman/diagnosis/diagnosis.hpp"
#include "hangman/diagnosis/fault_causes.hpp"
#include "hangman/diagnosis/transcript.hpp"

namespace gallows {
namespace {

/// Lines that fit the shortest buffers that people use, in files that fit their smallest arrays.
constexpr Rules small_inputs{.max_word = 19, .max_guesses = 19, .max_rounds = 900};

/// Whether an output is taken as it was printed, or for its outcomes alone.
enum class Read : std::uint8_t { as_printed, past_slips };

void observe(std::vector<Observation>& observations, const Rounds& rounds, const Run& run,
             Read read) {
  if (!run.finished()) return;
  const std::optional<std::string> mended =
      read == Read::past_slips ? without_slips(run.output, rounds) : std::nullopt;
  observations.emplace_back(rounds, mended ? *mended : run.output);
}

std::vector<Observation> observations_from(const std::vector<DiagnosticTest>& tests,
                                           std::span<const Run> test_runs, Read read) {
  std::vector<Observation> observations;
  for (std::size_t i = 0; i < tests.size(); ++i)
    observe(observations, tests[i].rounds, test_runs[i], read);
  return observations;
}

/// The faults that give all that was observed, and predict the second set of tests too. They are
/// none if every output is right; and there is nothing if no faults do.
std::optional<Faults> match(GameEvidence& evidence, const DiagnosticTests& diagnostics,
                            const std::vector<Observation>& observations, Read read) {
  const int strokes = evidence.rules().strokes;
  if (observations.empty()) return std::nullopt;
  const std::vector<Faults> candidates = explanations(observations, strokes);
  if (candidates.empty()) return std::nullopt;
  if (candidates.front().empty()) return Faults();
  const std::vector<DiagnosticTest>& fresh = diagnostics.for_confirming();
  const Faults faults = confirmed(
      candidates, observations_from(fresh, evidence.run_each(evidence.program.run, fresh), read),
      strokes);
  return faults.empty() ? std::nullopt : std::optional(faults);
}

std::vector<Observation> all_observations(GameEvidence& evidence, Read read) {
  std::vector<Observation> observations =
      observations_from(evidence.diagnostics.for_matching(), evidence.test_runs(), read);
  observe(observations, evidence.failing, evidence.failure, read);
  return observations;
}

void add_faults(GameEvidence& evidence, const Faults& faults, const Rules& rules, Causes& causes) {
  constexpr std::ptrdiff_t stack = 3;
  if (std::ranges::count_if(faults, &Fault::changes_play) >= stack) {
    const std::optional<Description> description = describe_wrong_outcomes(evidence, rules);
    if (description && description->complete) {
      causes.push_back(description->cause);
      return;
    }
  }
  for (const Fault* fault : faults) causes.push_back(cause_of(*fault));
}

Causes slips_of(GameEvidence& evidence) {
  const auto slips_on = [&](const Rounds& rounds, const Run& run) {
    if (!run.finished()) return Causes();
    // What a memory error makes it print is no slip.
    if (evidence.memory_may_spoil_output() &&
        evidence.run(evidence.checked({}), rounds).output != run.output)
      return Causes();
    return slips_in(run.output, rounds, evidence.rules().strokes, evidence.source);
  };
  const Causes slips = slips_on(evidence.diagnostics.basics(), evidence.on_basics());
  return slips.empty()
             ? seen_on(SeenOn::counterexample, slips_on(evidence.failing, evidence.failure))
             : seen_on(SeenOn::public_input, slips);
}

/// The length past which one of the two lines makes the program depart from what `faults` predict.
std::optional<std::size_t> longest_good_line(GameEvidence& evidence, const Faults& faults,
                                             std::size_t Rules::* limit, Read read) {
  const Rules& allowed = evidence.diagnostics.rules();
  const auto behaves_up_to = [&](std::size_t length) {
    Rules rules = capped(allowed, small_inputs);
    rules.*limit = length;
    Scenes scenes(rules, "size limit");
    write_positions(scenes);
    const Rounds rounds = files_of({"positions", "", scenes.take()}, rules).front();
    std::vector<Observation> observations;
    observe(observations, rounds, evidence.run(rounds), read);
    return !observations.empty() && fits_all(faults, observations, rules.strokes);
  };
  std::size_t good = small_inputs.*limit;
  std::size_t bad = allowed.*limit;
  if (bad <= good || behaves_up_to(bad) || !behaves_up_to(good)) return std::nullopt;
  while (good + 1 < bad) {
    const std::size_t middle = (good + bad) / 2;
    if (behaves_up_to(middle)) {
      good = middle;
    } else {
      bad = middle;
    }
  }
  return good;
}

void add_size_limits(GameEvidence& evidence, const Faults& faults, Read read, Causes& causes) {
  const auto add = [&](CauseKind kind, const char* subject, std::size_t good, std::size_t allowed) {
    causes.push_back(
        {kind, fmt::format("It can go wrong once {} more than {} letters, as if it had "
                           "room for no more. There may be {}.",
                           subject, good, allowed)});
  };
  const Rules& rules = evidence.rules();
  const auto word = longest_good_line(evidence, faults, &Rules::max_word, read);
  const auto guesses = longest_good_line(evidence, faults, &Rules::max_guesses, read);
  if (word && word == guesses) {
    add(CauseKind::reading, "a line has", *word, std::max(rules.max_word, rules.max_guesses));
    return;
  }
  if (word) add(CauseKind::rule, "the word has", *word, rules.max_word);
  if (guesses) add(CauseKind::rule, "the guesses have", *guesses, rules.max_guesses);
}

/// Whether the checked build finds nothing wrong with its memory on any of these.
bool is_sound_on(GameEvidence& evidence, const std::vector<DiagnosticTest>& tests,
                 std::span<const Run> ordinary) {
  const std::vector<Run> checked = evidence.run_each(evidence.checked({}), tests);
  return std::ranges::equal(checked, ordinary, [](const Run& a, const Run& b) {
    return a.finished() && a.output == b.output;
  });
}

/// Whether the last of a few rounds gets the wrong outcome only because of those before it.
bool carries_something_over(GameEvidence& evidence) {
  constexpr std::size_t few = 10;
  const Rounds& rounds = evidence.failing;
  const std::vector<Section> sections = sections_of(evidence.failure.output);
  if (rounds.size() < 2 || rounds.size() > few || sections.size() != rounds.size()) return false;
  const std::vector<Outcome> right = right_outcomes(rounds, evidence.rules().strokes);
  for (std::size_t i = 0; i < rounds.size(); ++i) {
    const bool is_right = sections[i].outcomes == std::vector{right[i]};
    if (is_right == (i + 1 == rounds.size())) return false;
  }
  return evidence.run({rounds.back()}).verdict == Verdict::ac;
}

void diagnose_small_inputs(GameEvidence& evidence, Read read, Causes& causes) {
  const bool has_memory_error = evidence.memory_may_spoil_output();
  const DiagnosticTests small(capped(evidence.rules(), small_inputs), evidence.diagnostics.seed());
  const std::vector<Run> test_runs = evidence.run_each(evidence.program.run, small.for_matching());
  if (has_memory_error && !is_sound_on(evidence, small.for_matching(), test_runs)) return;

  const std::size_t causes_before = causes.size();
  const std::optional<Faults> faults =
      match(evidence, small, observations_from(small.for_matching(), test_runs, read), read);
  if (faults) {
    add_faults(evidence, *faults, small.rules(), causes);
    // The crash that was found is then what the larger inputs add.
    if (!evidence.found.empty() || has_memory_error) return;
    add_size_limits(evidence, *faults, read, causes);
  }
  if (causes.size() > causes_before) return;
  if (evidence.found.empty() && carries_something_over(evidence)) {
    // Its slips, and any condition on one round, would tell only of what was left behind.
    causes = {{CauseKind::rule,
               "It answers a round rightly alone, and wrongly after another. So something is "
               "carried over from round to round, such as a variable that is not reset."}};
    const std::optional<Description> description =
        describe_wrong_outcomes(evidence, evidence.diagnostics.rules());
    if (description && description->looks_back) causes.push_back(description->cause);
    return;
  }
  const std::optional<Description> description = describe_wrong_outcomes(
      evidence, has_memory_error ? small.rules() : evidence.diagnostics.rules());
  if (description) causes.push_back(description->cause);
}

bool gives_wrong_answers(GameEvidence& evidence) {
  // An exception in a thread, or one that is caught and printed, explains the missing output.
  if (evidence.failure.finished()) return !read_trace(evidence.failure.errors, evidence.source);
  if (evidence.failure.verdict != Verdict::re) return false;
  return std::ranges::any_of(evidence.test_runs(),
                             [](const Run& run) { return run.difference.has_value(); });
}

}  // namespace

Causes detect_wrong_answers(GameEvidence& evidence) {
  // Each question would take the time limit.
  if (evidence.program.keeps_timing_out || !gives_wrong_answers(evidence)) return {};
  const Rules& rules = evidence.diagnostics.rules();
  const bool is_sound = !evidence.memory_may_spoil_output();
  Causes causes;
  if (is_sound) {
    const std::vector<Observation> observations = all_observations(evidence, Read::as_printed);
    const std::vector<int> played = other_strokes(observations, rules.strokes);
    if (played.size() == 1) return {other_strokes_cause(played.front(), rules.strokes)};
    if (const std::optional<Faults> faults =
            match(evidence, evidence.diagnostics, observations, Read::as_printed)) {
      add_faults(evidence, *faults, rules, causes);
      if (!causes.empty()) return causes;
    }
  }
  causes = slips_of(evidence);
  const Read read = causes.empty() ? Read::as_printed : Read::past_slips;
  if (is_sound && read == Read::past_slips) {
    if (const std::optional<Faults> faults =
            match(evidence, evidence.diagnostics, all_observations(evidence, read), read)) {
      add_faults(evidence, *faults, rules, causes);
      return causes;
    }
  }
  diagnose_small_inputs(evidence, read, causes);
  return causes;
}

}  // namespace gallows
