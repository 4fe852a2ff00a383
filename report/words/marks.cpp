#include "report/words/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "reference/faults/catalogue.hpp"
#include "support/folders.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// In the order of `CauseKind`.
constexpr std::array<std::string_view, cause_kind_names.size()> kind_titles{
    "Gets the logic wrong, in some other way",
    "Goes outside an array, or has other undefined behaviour",
    "Uses a variable that it never set",
    "Reads the input wrongly",
    "Prints the wrong text",
    "Throws, aborts or returns an error",
    "Takes too long",
    "Opens a file in place of stdin or stdout",
    "Does not compile"};

std::string title_of_cause(const Mark& mark) {
  if (!mark.is_marked) return "Could not be judged";
  if (!mark.solution) return "Handed in no program";
  const Causes& causes = mark.solution->explanation.causes;
  if (causes.empty()) return "No cause was found";
  const Cause& first = causes.front();
  if (first.kind != CauseKind::rule || first.fault.empty())
    return std::string(kind_titles[static_cast<std::size_t>(first.kind)]);
  const std::string_view sentence = fault_named(first.fault)->sentence;
  return fmt::format("Plays the game wrongly: {}", sentence.substr(0, sentence.rfind('.')));
}

}  // namespace

std::string name_and_id(const Mark& mark) {
  return mark.id.empty() || mark.name.ends_with(mark.id)
             ? mark.name
             : fmt::format("{} ({})", mark.name, mark.id);
}

std::string score_text(std::optional<int> points) { return points ? std::to_string(*points) : "–"; }

std::string verdict_text(const Mark& mark) {
  if (!mark.is_marked) return std::string(name(Verdict::unjudged));
  return mark.solution ? std::string(name(mark.solution->verdict)) : "no program";
}

std::string attempt_text(const Mark& mark) {
  std::vector<std::string> parts;
  if (mark.late) parts.emplace_back("late");
  if (mark.attempts > 1)
    parts.push_back(fmt::format("attempt {} of {}", mark.attempt, mark.attempts));
  return fmt::to_string(fmt::join(parts, ", "));
}

std::string cause_text(const Mark& mark) {
  if (!mark.solution || !mark.is_marked)
    return mark.attention.empty() ? "the run stopped before their turn" : mark.attention;
  const Causes& causes = mark.solution->explanation.causes;
  return causes.empty() ? mark.solution->message : causes.front().message;
}

std::string tally(const ClassRun& run) {
  const auto full = std::ranges::count_if(run.marks, has_full_marks);
  const auto unmarked = std::ranges::count(run.marks, false, &Mark::is_marked);
  std::string text = fmt::format("{} {}: {} with full marks", run.marks.size(),
                                 run.marks.size() == 1 ? "person" : "people", full);
  if (unmarked > 0) text += fmt::format(", {} with no score", unmarked);
  text += fmt::format(". {} judged", plural(run.judged, "different program"));
  if (run.kept > 0)
    text += fmt::format(", and {} kept from the previous report", plural(run.kept, "mark"));
  return text + '.';
}

std::vector<SharedCause> shared_causes(const std::vector<Mark>& marks) {
  std::map<std::string, std::vector<const Mark*>> by_title;
  for (const Mark& mark : marks) {
    if (!mark.solution || mark.solution->verdict != Verdict::ac)
      by_title[title_of_cause(mark)].push_back(&mark);
  }
  std::vector<SharedCause> shared;
  shared.reserve(by_title.size());
  for (const auto& [title, people] : by_title) shared.push_back({title, people});
  std::ranges::stable_sort(shared, std::greater(),
                           [](const SharedCause& cause) { return cause.people.size(); });
  return shared;
}

Copies::Copies(const std::vector<Mark>& marks) {
  for (const Mark& mark : marks) {
    if (!mark.program.empty()) owners_[mark.program].push_back(name_and_id(mark));
  }
}

std::string Copies::others_than(const Mark& mark) const {
  if (mark.program.empty()) return "";
  std::vector<std::string> others = owners_.at(mark.program);
  std::erase(others, name_and_id(mark));
  return some_of(others);
}

std::vector<std::string> Copies::lines() const {
  std::vector<std::string> lines;
  for (const auto& [program, names] : owners_) {
    if (names.size() > 1) lines.push_back(some_of(names, ", ", names.size()));
  }
  std::ranges::sort(lines, in_natural_order);
  return lines;
}

std::vector<Notice> notices(const ClassRun& run) {
  Notice chosen{"Notes", {}};
  Notice carried{"Kept from the previous report, though not in this export", {}};
  Notice changed{"Changed since the previous report", {}};
  Notice to_look_at{"For you to look at", {}};
  for (const Mark& mark : run.marks) {
    const std::string who = name_and_id(mark);
    if (mark.is_carried_over) carried.lines.push_back(who);
    if (mark.solution && mark.attention.find(mark.solution->note) == std::string::npos)
      chosen.lines.push_back(fmt::format("{}: {}", who, mark.solution->note));
    if (has_changed(mark))
      changed.lines.push_back(fmt::format("{}: {} -> {}", who, score_text(mark.previous_score),
                                          score_text(score(mark))));
    if (!mark.is_marked) {
      to_look_at.lines.push_back(fmt::format("{} has no score: {}", who, cause_text(mark)));
    } else if (!mark.attention.empty()) {
      to_look_at.lines.push_back(
          fmt::format("{} has {}: {}", who, score_text(score(mark)), mark.attention));
    }
  }
  std::vector<Notice> all{{"Passed over", run.passed_over},
                          chosen,
                          {"Identical submissions", Copies(run.marks).lines()},
                          carried,
                          changed};
  if (run.gradebook) {
    all.push_back({"Filled in the gradebook's column", {run.gradebook->column}});
    all.push_back({"Grades that were replaced", run.gradebook->replaced});
    all.push_back({"In the gradebook, with no submission", run.gradebook->only_in_sheet});
    append(to_look_at.lines, run.gradebook->doubts);
  }
  all.push_back(to_look_at);
  std::erase_if(all, [](const Notice& notice) { return notice.lines.empty(); });
  return all;
}

}  // namespace gallows
