// Explains the outputs of a program that runs to its end. It tries the catalogue on all of them,
// then on short lines only, where a short buffer cannot spoil the match, and last a description.
#include <fmt/format.h>

#include <algorithm>

#include "checker/program/causes/description.hpp"
#include "checker/program/causes/detectors.hpp"
#include "checker/program/causes/slips.hpp"
#include "checker/program/causes/traces.hpp"
#include "checker/program/causes/transcript.hpp"
#include "checker/program/diagnosis.hpp"
#include "generator/suite/topics.hpp"

namespace gallows {
namespace {

/// Lines that fit the shortest buffers that people use, in files that fit their smallest arrays.
constexpr Rules small_inputs{.max_word = 19, .max_guesses = 19, .max_rounds = 900};

/// Whether an output is taken as it was printed, or for its outcomes alone.
enum class Read : std::uint8_t { as_printed, past_slips };

void add_evidence(std::vector<Evidence>& evidence, const Rounds& rounds, const Attempt& run,
                  Read read) {
  if (!run.finished()) return;
  const std::optional<std::string> mended =
      read == Read::past_slips ? without_slips(run.output, rounds) : std::nullopt;
  evidence.emplace_back(rounds, mended ? *mended : run.output);
}

std::vector<Evidence> evidence_from(const std::vector<Question>& asked,
                                    std::span<const Attempt> replies, Read read) {
  std::vector<Evidence> evidence;
  for (std::size_t i = 0; i < asked.size(); ++i)
    add_evidence(evidence, asked[i].rounds, replies[i], read);
  return evidence;
}

/// The faults that give all of the evidence, and predict the second set of questions too. They are
/// none if the evidence is all right; and there is nothing if no faults do.
std::optional<Faults> match(Inquiry& inquiry, const Questions& questions,
                            const std::vector<Evidence>& evidence, Read read) {
  const int strokes = inquiry.rules().strokes;
  if (evidence.empty()) return std::nullopt;
  const std::vector<Faults> candidates = explanations(evidence, strokes);
  if (candidates.empty()) return std::nullopt;
  if (candidates.front().empty()) return Faults();
  const std::vector<Question>& fresh = questions.for_confirming();
  const Faults faults = confirmed(
      candidates, evidence_from(fresh, inquiry.ask(inquiry.suspect.run, fresh), read), strokes);
  return faults.empty() ? std::nullopt : std::optional(faults);
}

std::vector<Evidence> all_evidence(Inquiry& inquiry, Read read) {
  std::vector<Evidence> evidence =
      evidence_from(inquiry.questions.for_matching(), inquiry.replies(), read);
  add_evidence(evidence, inquiry.failing, inquiry.failure, read);
  return evidence;
}

void add_faults(Inquiry& inquiry, const Faults& faults, const Rules& rules, Causes& causes) {
  constexpr std::ptrdiff_t stack = 3;
  if (std::ranges::count_if(faults, &Fault::changes_play) >= stack) {
    const std::optional<Description> description = describe_wrong_outcomes(inquiry, rules);
    if (description && description->complete) {
      causes.push_back(description->cause);
      return;
    }
  }
  for (const Fault* fault : faults) causes.push_back(cause_of(*fault));
}

Causes slips_of(Inquiry& inquiry) {
  const auto slips_on = [&](const Rounds& rounds, const Attempt& run) {
    if (!run.finished()) return Causes();
    // What a memory error makes it print is no slip.
    if (inquiry.has_found(CauseKind::memory) &&
        inquiry.run(inquiry.checked({}), rounds).output != run.output)
      return Causes();
    return slips_in(run.output, rounds, inquiry.rules().strokes, inquiry.source);
  };
  const Causes slips = slips_on(inquiry.questions.basics(), inquiry.on_basics());
  return slips.empty() ? seen_on(SeenOn::counterexample, slips_on(inquiry.failing, inquiry.failure))
                       : seen_on(SeenOn::public_input, slips);
}

/// The length past which one of the two lines makes the program depart from what `faults` predict.
std::optional<std::size_t> longest_good_line(Inquiry& inquiry, const Faults& faults,
                                             std::size_t Rules::* limit, Read read) {
  const Rules& allowed = inquiry.questions.rules();
  const auto behaves_up_to = [&](std::size_t length) {
    Rules rules = capped(allowed, small_inputs);
    rules.*limit = length;
    Scenes scenes(rules, "size limit");
    write_positions(scenes);
    const Rounds rounds = files_of({"positions", "", scenes.take()}, rules).front();
    std::vector<Evidence> evidence;
    add_evidence(evidence, rounds, inquiry.run(rounds), read);
    return !evidence.empty() && fits_all(faults, evidence, rules.strokes);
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

void add_size_limits(Inquiry& inquiry, const Faults& faults, Read read, Causes& causes) {
  const auto add = [&](CauseKind kind, const char* subject, std::size_t good, std::size_t allowed) {
    causes.push_back(
        {kind, fmt::format("It can go wrong once {} more than {} letters, as if it had "
                           "room for no more. There may be {}.",
                           subject, good, allowed)});
  };
  const Rules& rules = inquiry.rules();
  const auto word = longest_good_line(inquiry, faults, &Rules::max_word, read);
  const auto guesses = longest_good_line(inquiry, faults, &Rules::max_guesses, read);
  if (word && word == guesses) {
    add(CauseKind::reading, "a line has", *word, std::max(rules.max_word, rules.max_guesses));
    return;
  }
  if (word) add(CauseKind::rule, "the word has", *word, rules.max_word);
  if (guesses) add(CauseKind::rule, "the guesses have", *guesses, rules.max_guesses);
}

/// Whether the checked build finds nothing wrong with its memory on any of these.
bool is_sound_on(Inquiry& inquiry, const std::vector<Question>& asked,
                 std::span<const Attempt> ordinary) {
  const std::vector<Attempt> checked = inquiry.ask(inquiry.checked({}), asked);
  return std::ranges::equal(checked, ordinary, [](const Attempt& a, const Attempt& b) {
    return a.finished() && a.output == b.output;
  });
}

/// Whether the last of a few rounds gets the wrong outcome only because of those before it.
bool carries_something_over(Inquiry& inquiry) {
  constexpr std::size_t few = 10;
  const Rounds& rounds = inquiry.failing;
  const std::vector<Section> sections = sections_of(inquiry.failure.output);
  if (rounds.size() < 2 || rounds.size() > few || sections.size() != rounds.size()) return false;
  const std::vector<Outcome> right = right_outcomes(rounds, inquiry.rules().strokes);
  for (std::size_t i = 0; i < rounds.size(); ++i) {
    const bool is_right = sections[i].outcomes == std::vector{right[i]};
    if (is_right == (i + 1 == rounds.size())) return false;
  }
  return inquiry.run({rounds.back()}).verdict == Verdict::ac;
}

void diagnose_small_inputs(Inquiry& inquiry, Read read, Causes& causes) {
  const bool has_memory_error = inquiry.has_found(CauseKind::memory);
  const Questions small(capped(inquiry.rules(), small_inputs), inquiry.questions.seed());
  const std::vector<Attempt> replies = inquiry.ask(inquiry.suspect.run, small.for_matching());
  if (has_memory_error && !is_sound_on(inquiry, small.for_matching(), replies)) return;

  const std::size_t causes_before = causes.size();
  const std::optional<Faults> faults =
      match(inquiry, small, evidence_from(small.for_matching(), replies, read), read);
  if (faults) {
    add_faults(inquiry, *faults, small.rules(), causes);
    // The crash that was found is then what the larger inputs add.
    if (!inquiry.found.empty()) return;
    add_size_limits(inquiry, *faults, read, causes);
  }
  if (causes.size() > causes_before) return;
  if (inquiry.found.empty() && carries_something_over(inquiry)) {
    // Its slips, and any condition on one round, would tell only of what was left behind.
    causes = {{CauseKind::rule,
               "It answers a round rightly alone, and wrongly after another. So something is "
               "carried over from round to round, such as a variable that is not reset."}};
    const std::optional<Description> description =
        describe_wrong_outcomes(inquiry, inquiry.questions.rules());
    if (description && description->looks_back) causes.push_back(description->cause);
    return;
  }
  const std::optional<Description> description = describe_wrong_outcomes(
      inquiry, has_memory_error ? small.rules() : inquiry.questions.rules());
  if (description) causes.push_back(description->cause);
}

bool gives_wrong_answers(Inquiry& inquiry) {
  // An exception in a thread, or one that is caught and printed, explains the missing output.
  if (inquiry.failure.finished()) return !read_trace(inquiry.failure.errors, inquiry.source);
  if (inquiry.failure.verdict != Verdict::re) return false;
  return std::ranges::any_of(inquiry.replies(),
                             [](const Attempt& run) { return run.difference.has_value(); });
}

}  // namespace

Causes detect_wrong_answers(Inquiry& inquiry) {
  // Each question would take the time limit.
  if (inquiry.suspect.keeps_timing_out || !gives_wrong_answers(inquiry)) return {};
  const Rules& rules = inquiry.questions.rules();
  const bool is_sound = !inquiry.has_found(CauseKind::memory);
  Causes causes;
  if (is_sound) {
    const std::vector<Evidence> evidence = all_evidence(inquiry, Read::as_printed);
    const std::vector<int> played = other_strokes(evidence, rules.strokes);
    if (played.size() == 1) return {other_strokes_cause(played.front(), rules.strokes)};
    if (const std::optional<Faults> faults =
            match(inquiry, inquiry.questions, evidence, Read::as_printed)) {
      add_faults(inquiry, *faults, rules, causes);
      if (!causes.empty()) return causes;
    }
  }
  causes = slips_of(inquiry);
  const Read read = causes.empty() ? Read::as_printed : Read::past_slips;
  if (is_sound && read == Read::past_slips) {
    if (const std::optional<Faults> faults =
            match(inquiry, inquiry.questions, all_evidence(inquiry, read), read)) {
      add_faults(inquiry, *faults, rules, causes);
      return causes;
    }
  }
  diagnose_small_inputs(inquiry, read, causes);
  return causes;
}

}  // namespace gallows
