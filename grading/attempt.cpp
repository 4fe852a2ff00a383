#include "grading/attempt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grading/project.hpp"
#include "judging/submissions.hpp"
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

Words assumptions_in(const Work& work, const ChosenProgram& chosen) {
  const SourceFile& entry = work.sources[chosen.entry];
  const std::string name = std::filesystem::path(entry.name).filename();
  Words assumptions{chosen.solution.note};
  if (entry.is_extracted || chosen.language != language_by_name(name))
    assumptions.push_back(fmt::format("{}{} was taken for {}",
                                      entry.is_extracted ? "the text of " : "", name,
                                      chosen.language->name));
  return assumptions;
}

/// Which program counts, if there are several.
std::string choice_in(const Work& work, const ChosenProgram& chosen) {
  Words others;
  for (const auto& [entry, left_out, score] : chosen.alternatives) {
    const char* const how = entry == chosen.entry ? " put together in another way" : "";
    others.push_back(fmt::format("{}{} gets {}", work.sources[entry].name,
                                 left_out ? " without " + work.sources[*left_out].name : how,
                                 score));
  }
  if (chosen.unpromising > 0)
    others.push_back(fmt::format("{} more did no better in a first trial", chosen.unpromising));
  if (others.empty()) return "";
  return fmt::format("{} counts, while {}", work.sources[chosen.entry].name,
                     fmt::join(others, ", "));
}

/// Nothing if it plainly gives wrong answers.
std::string reason_for_zero(const ChosenProgram& chosen) {
  const SolutionResult& solution = chosen.solution;
  const Causes& causes = solution.explanation.causes;
  const std::string cause = causes.empty() ? "" : ": " + causes.front().message;
  if (solution.verdict == Verdict::ce) return "it does not build" + cause;
  for (const auto& [verdict, words] : {std::pair{Verdict::re, "it crashes"},
                                       {Verdict::tle, "it takes too long"},
                                       {Verdict::mle, "it uses too much memory"},
                                       {Verdict::ole, "it prints far too much"}}) {
    if (std::ranges::count(solution.tests, verdict, &TestResult::verdict) > 0) return words + cause;
  }
  if (has_kind(causes, CauseKind::file)) return "it needs a file" + cause;
  return chosen.answers ? "" : "it prints no word of the answer, and may be for another task";
}

/// A 0 does not stand if the program that was meant may be one that Gallows could not run.
bool is_zero_in_doubt(const Work& work, const ChosenProgram& chosen) {
  if (!work.obstacles.empty()) return true;
  const bool runs_to_its_end = chosen.solution.verdict == Verdict::wa;
  return !chosen.answers &&
         (work.sources[chosen.entry].is_extracted || (runs_to_its_end && !work.unread.empty()));
}

void mark_as_judged(Mark& mark, const Person& person, const Work& work, ChosenProgram chosen) {
  chosen.solution = told_of(work, chosen);
  const int points = points_in(chosen.groups, &GroupMark::passed);
  const bool scores_differ =
      chosen.unpromising > 0 ||
      std::ranges::any_of(chosen.alternatives,
                          [&](const Alternative& other) { return other.score != points; });
  const bool has_other_programs =
      chosen.unpromising > 0 ||
      std::ranges::any_of(chosen.alternatives,
                          [&](const Alternative& other) { return other.entry != chosen.entry; });
  const bool may_be_a_section = has_other_programs && !person.folder.empty();

  Words notes = assumptions_in(work, chosen);
  append(notes, work.obstacles);
  Words doubts = notes;
  notes.push_back(choice_in(work, chosen));
  if (scores_differ || may_be_a_section) doubts.push_back(notes.back());
  if (may_be_a_section)
    doubts.push_back(
        fmt::format("if {} is a section, and not one person, mark it alone", person.folder));
  if (points > 0 && chosen.solution.verdict != Verdict::ac &&
      std::ranges::all_of(chosen.groups, &GroupMark::passed))
    doubts.emplace_back("it fails the sample, which carries no points");
  if (chosen.solution.verdict == Verdict::unjudged) {
    doubts = {chosen.solution.message};
  } else if (points == 0) {
    append(doubts, {unread_in(work), reason_for_zero(chosen)});
    if (is_zero_in_doubt(work, chosen)) chosen.solution.verdict = Verdict::unjudged;
  }
  chosen.solution.note = joined(notes);
  mark.attention = joined(doubts);
  mark.is_marked = chosen.solution.verdict != Verdict::unjudged;
  mark.program = chosen.hash;
  mark.groups = chosen.groups;
  mark.solution = std::move(chosen.solution);
}

/// One that could not be judged might have beaten any but full marks. Between equals, work that was
/// on time goes first, and then the later attempt.
auto merit_of(const Mark& mark) {
  return std::tuple(has_full_marks(mark), !mark.is_marked, score(mark), score_ignoring_format(mark),
                    mark.solution.has_value(), !mark.late, mark.attempt);
}

}  // namespace

std::vector<Attempt> attempts_of(const Person& person, WhichAttempt which,
                                 const Encoding& encoding) {
  std::vector<Attempt> attempts;
  for (std::size_t i = 0; i < person.attempts.size(); ++i) {
    if (which == WhichAttempt::last && i + 1 < person.attempts.size()) continue;
    Work work = work_in(person.attempts[i], encoding);
    std::string hash = candidates_in(work).empty() ? "" : hash_of(work);
    attempts.push_back({std::move(work), std::move(hash), i + 1, person.attempts[i].late});
  }
  return attempts;
}

Mark mark_with(Mark mark, const Person& person, const Attempt& attempt,
               const ChosenProgram* chosen) {
  mark.attempt = attempt.attempt;
  mark.late = attempt.late;
  if (chosen == nullptr) {
    mark_as_empty(mark, person, attempt.work);
  } else {
    mark_as_judged(mark, person, attempt.work, *chosen);
  }
  mark.attention = joined({person.doubt, mark.attention});
  return mark;
}

const Mark& best_of(const std::vector<Mark>& marks) {
  return *std::ranges::max_element(marks, {}, merit_of);
}

}  // namespace gallows
