#include "checker/class/entrant.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/class/project.hpp"
#include "checker/program/submissions.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

std::string joined(Words clauses) {
  std::erase(clauses, "");
  return fmt::to_string(fmt::join(clauses, "; "));
}

std::string unread_in(const Work& work) {
  if (work.unread.empty()) return "";
  return fmt::format("{} may hold a program, but Gallows runs only sources in {}",
                     some_of(work.unread), language_names());
}

/// 0 only if it is certain that there is no program.
void mark_as_empty(Mark& mark, const Person& person, const Work& work) {
  Words doubts = work.obstacles;
  doubts.push_back(unread_in(work));
  if (person.is_a_stray_file)
    doubts.emplace_back("it lies loose among the submissions, and may be nobody's");
  mark.attention = joined(doubts);
  mark.is_marked = mark.attention.empty();
  if (!mark.is_marked) return;
  Words files = work.other_files;
  for (const SourceFile& header : work.sources) files.push_back(header.name);
  mark.attention = "no program was found, " +
                   (files.empty() ? "and no other file of their own" : "only " + some_of(files));
}

Words assumptions_in(const Work& work, const Outcome& outcome) {
  const SourceFile& entry = work.sources[outcome.entry];
  const std::string name = std::filesystem::path(entry.name).filename();
  Words assumptions{outcome.solution.note};
  if (entry.is_extracted || outcome.language != language_by_name(name))
    assumptions.push_back(fmt::format("{}{} was taken for {}",
                                      entry.is_extracted ? "the text of " : "", name,
                                      outcome.language->name));
  return assumptions;
}

/// Which program counts, if there are several.
std::string choice_in(const Work& work, const Outcome& outcome) {
  Words others;
  for (const auto& [entry, left_out, score] : outcome.alternatives) {
    const char* const how = entry == outcome.entry ? " put together in another way" : "";
    others.push_back(fmt::format("{}{} gets {}", work.sources[entry].name,
                                 left_out ? " without " + work.sources[*left_out].name : how,
                                 score));
  }
  if (outcome.unpromising > 0)
    others.push_back(fmt::format("{} more did no better in a first trial", outcome.unpromising));
  if (others.empty()) return "";
  return fmt::format("{} counts, while {}", work.sources[outcome.entry].name,
                     fmt::join(others, ", "));
}

/// Nothing if it plainly gives wrong answers.
std::string reason_for_zero(const Outcome& outcome) {
  const SolutionResult& solution = outcome.solution;
  const Causes& causes = solution.investigation.causes;
  const std::string cause = causes.empty() ? "" : ": " + causes.front().message;
  if (solution.ruling == Ruling::ce) return "it does not build" + cause;
  for (const auto& [ruling, words] : {std::pair{Ruling::re, "it crashes"},
                                      {Ruling::tle, "it takes too long"},
                                      {Ruling::mle, "it uses too much memory"},
                                      {Ruling::ole, "it prints far too much"}}) {
    if (std::ranges::count(solution.tests, ruling, &TestResult::ruling) > 0) return words + cause;
  }
  if (has_kind(causes, CauseKind::file)) return "it needs a file" + cause;
  return outcome.answers ? "" : "it prints no word of the answer, and may be for another task";
}

/// A 0 does not stand if the program that was meant may be one that Gallows could not run.
bool is_zero_in_doubt(const Work& work, const Outcome& outcome) {
  if (!work.obstacles.empty()) return true;
  const bool runs_to_its_end = outcome.solution.ruling == Ruling::wa;
  return !outcome.answers &&
         (work.sources[outcome.entry].is_extracted || (runs_to_its_end && !work.unread.empty()));
}

void mark_as_judged(Mark& mark, const Person& person, const Work& work, Outcome outcome) {
  outcome.solution = told_of(work, outcome);
  const int points = points_in(outcome.groups, &GroupMark::passed);
  const bool scores_differ =
      outcome.unpromising > 0 ||
      std::ranges::any_of(outcome.alternatives,
                          [&](const Alternative& other) { return other.score != points; });
  const bool has_other_programs =
      outcome.unpromising > 0 ||
      std::ranges::any_of(outcome.alternatives,
                          [&](const Alternative& other) { return other.entry != outcome.entry; });
  const bool may_be_a_section = has_other_programs && !person.folder.empty();

  Words notes = assumptions_in(work, outcome);
  append(notes, work.obstacles);
  Words doubts = notes;
  notes.push_back(choice_in(work, outcome));
  if (scores_differ || may_be_a_section) doubts.push_back(notes.back());
  if (may_be_a_section)
    doubts.push_back(
        fmt::format("if {} is a section, and not one person, mark it alone", person.folder));
  if (points > 0 && outcome.solution.ruling != Ruling::ac &&
      std::ranges::all_of(outcome.groups, &GroupMark::passed))
    doubts.emplace_back("it fails the sample, which carries no points");
  if (outcome.solution.ruling == Ruling::unjudged) {
    doubts = {outcome.solution.message};
  } else if (points == 0) {
    append(doubts, {unread_in(work), reason_for_zero(outcome)});
    if (is_zero_in_doubt(work, outcome)) outcome.solution.ruling = Ruling::unjudged;
  }
  outcome.solution.note = joined(notes);
  mark.attention = joined(doubts);
  mark.is_marked = outcome.solution.ruling != Ruling::unjudged;
  mark.program = outcome.hash;
  mark.groups = outcome.groups;
  mark.solution = std::move(outcome.solution);
}

/// One that could not be judged might have beaten any but full marks. Between equals, work that was
/// on time goes first, and then the later attempt.
auto merit_of(const Mark& mark) {
  return std::tuple(has_full_marks(mark), !mark.is_marked, score(mark), score_ignoring_format(mark),
                    mark.solution.has_value(), !mark.late, mark.attempt);
}

}  // namespace

std::vector<Contender> contenders_of(const Person& person, WhichAttempt which,
                                     const Encoding& encoding) {
  std::vector<Contender> contenders;
  for (std::size_t i = 0; i < person.attempts.size(); ++i) {
    if (which == WhichAttempt::last && i + 1 < person.attempts.size()) continue;
    Work work = work_in(person.attempts[i], encoding);
    std::string hash = candidates_in(work).empty() ? "" : hash_of(work);
    contenders.push_back({std::move(work), std::move(hash), i + 1, person.attempts[i].late});
  }
  return contenders;
}

Mark mark_with(Mark mark, const Person& person, const Contender& contender,
               const Outcome* outcome) {
  mark.attempt = contender.attempt;
  mark.late = contender.late;
  if (outcome == nullptr) {
    mark_as_empty(mark, person, contender.work);
  } else {
    mark_as_judged(mark, person, contender.work, *outcome);
  }
  mark.attention = joined({person.doubt, mark.attention});
  return mark;
}

const Mark& best_of(const std::vector<Mark>& marks) {
  return *std::ranges::max_element(marks, {}, merit_of);
}

}  // namespace gallows
