#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "report/class_forms.hpp"
#include "report/shards.hpp"
#include "report/words/marks.hpp"
#include "report/words/programs.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

/// In a terminal's columns, of which a Chinese character takes two. fmt pads by them.
std::size_t width_of(const std::string& text) {
  return text.size() + text.size() - fmt::formatted_size("{:<{}}", text, text.size());
}

/// A mark for each, unless there are too many to read.
std::string groups_text(const Mark& mark) {
  constexpr std::size_t most_shown = 12;
  if (!mark.is_marked) return "";
  if (mark.groups.size() > most_shown)
    return fmt::format("{} of {}", std::ranges::count(mark.groups, true, &GroupMark::passed),
                       mark.groups.size());
  std::string text;
  for (const GroupMark& group : mark.groups) text += group.passed ? "✓" : "✗";
  return text;
}

/// As much of the text as fits, in whole words.
std::string fitted(const std::string& text, std::size_t room) {
  return text.size() <= room ? text : wrap(text, room - 1).front() + "…";
}

std::string table_of(const std::vector<Mark>& marks, const Palette& palette) {
  constexpr std::size_t widest_name = 32;
  constexpr std::size_t verdict_width = 3;
  constexpr std::size_t least_room = 30;
  std::size_t names = 4;
  std::size_t groups = 6;
  for (const Mark& mark : marks) {
    names = std::clamp(width_of(printable(name_and_id(mark))), names, widest_name);
    groups = std::max(groups, width_of(groups_text(mark)));
  }
  const auto game_column = [&](const std::string& text) {
    return marks.front().has_score_ignoring_format ? fmt::format("{:>4}  ", text) : "";
  };
  const std::string heading = fmt::format("{:<{}}  Score  {}{:<{}}  Verdict", "Name", names,
                                          game_column("Game"), "Groups", groups);
  std::string text = palette.strong(heading) + '\n';
  for (const Mark& mark : marks) {
    const std::string attempt = attempt_text(mark);
    const std::string remark =
        (attempt.empty() ? "" : fmt::format("({}) ", attempt)) + cause_text(mark);
    // "no program" would not fit in the column, and the remark says it.
    const std::string verdict = mark.is_marked && !mark.solution ? "–" : verdict_text(mark);
    const std::string shown =
        mark.solution ? painted(mark.solution->verdict, palette) : palette.doubtful(verdict);
    const std::string figures = fmt::format(
        "{:<{}}  {:>5}  {}{:<{}}  ", printable(name_and_id(mark)), names, score_text(score(mark)),
        game_column(score_text(score_ignoring_format(mark))), groups_text(mark), groups);
    const std::string gap(2 + verdict_width - std::min(verdict_width, width_of(verdict)), ' ');
    const std::size_t used = width_of(figures + verdict + gap);
    const std::size_t room = palette.width() == 0
                                 ? std::string::npos
                                 : std::max(palette.width(), used + least_room) - used;
    const std::string row = figures + shown + gap + fitted(printable(remark), room);
    text += fmt::format("{}\n", trim_end(row));
  }
  return text;
}

std::string legend_of(const Mark& mark) {
  std::vector<std::string> groups;
  groups.reserve(mark.groups.size());
  for (const GroupMark& group : mark.groups)
    groups.push_back(fmt::format("{} {}", printable(group.name), group.points));
  constexpr std::size_t most_listed = 6;
  return fmt::format("Scores are out of {}: {}.\n{}", full_score(mark),
                     some_of(groups, ", ", most_listed),
                     mark.has_score_ignoring_format
                         ? "Game is the score if only the words of the verdicts are read.\n"
                         : "");
}

}  // namespace

std::string text_report(const ClassRun& run, const Palette& palette) {
  std::string text;
  if (!run.marks.empty())
    text = fmt::format("{}\n{}", table_of(run.marks, palette), legend_of(run.marks.front()));
  text += fmt::format("Sandbox: {}\n{}\n{}\n", printable(sandbox_text(run.circumstances)),
                      shard_note(run.shard), tally(run));
  for (const auto& [title, people] : shared_causes(run.marks))
    text += fmt::format("{:>4}  {}\n", people.size(), title);
  for (const auto& [heading, lines] : notices(run)) {
    text += fmt::format("\n{}\n", palette.strong(heading));
    for (const std::string& line : lines) text += fmt::format("  {}\n", printable(line));
  }
  return text;
}

std::string closing_text(const ClassRun& run) {
  constexpr std::size_t seconds = 20;
  std::set<std::string> wrong;
  for (const Mark& mark : run.marks) {
    if (may_gain_a_fix(mark)) wrong.insert(mark.program);
  }
  if (!run.offers_fixes || wrong.empty()) return "";
  return fmt::format(
      "\nWith --fix-seconds {}, Gallows would look for a fix to {}, in up to {} min.\nYou would "
      "see "
      "each fix, and its author only the line.\n",
      seconds, plural(wrong.size(), "wrong program"), (wrong.size() * seconds + 59) / 60);
}

}  // namespace gallows
