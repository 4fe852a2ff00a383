#include "report/words/data.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gallows {

std::vector<Complaint> complaints(const AuditedFile& file) {
  std::vector<Complaint> found;
  if (!file.error.empty()) found.push_back({"Not read", file.error, "it counts for nothing here"});
  for (const Flaw& flaw : file.validation.flaws) {
    found.push_back(
        {"Illegal", describe(flaw, file.path), "unfair: " + std::string(traits(flaw.kind).harm)});
  }
  for (const std::string& message : file.wrong_answers) {
    found.push_back({"Wrong answer", message, "every right solution fails it"});
  }
  return found;
}

Faults caught(const DataAudit& audit) { return without(catalogue(), audit.strength.uncaught); }

TransitionCount transition_count(const DataAudit& audit) {
  const Coverage reachable = reachable_coverage(audit.rules);
  return {(audit.strength.coverage & reachable).count(), reachable.count()};
}

std::vector<Figure> figures(const DataAudit& audit) {
  const auto [covered, total] = transition_count(audit);
  const auto [won, lost, chickened] = audit.strength.verdicts;
  const auto fair = std::ranges::count_if(
      audit.files, [](const AuditedFile& file) { return complaints(file).empty(); });
  return {
      {fmt::format("{} of {}", caught(audit).size(), catalogue().size() - audit.impossible.size()),
       "faults caught"},
      {fmt::format("{} of {}", covered, total), "transitions covered"},
      {fmt::format("{} of {}", fair, audit.files.size()), "files legal and rightly answered"},
      {std::to_string(won + lost + chickened),
       fmt::format("rounds: {} won, {} lost, {} chickened out", won, lost, chickened)}};
}

std::vector<GridCell> grid_row(const DataAudit& audit, Move move, int strokes) {
  const Coverage reachable = reachable_coverage(audit.rules);
  std::vector<GridCell> cells;
  for (int hidden = 1; hidden <= alphabet_size; ++hidden) {
    const std::size_t index = Transition{hidden, strokes, move}.index();
    if (!reachable[index]) {
      cells.push_back(GridCell::unreachable);
    } else {
      cells.push_back(audit.strength.coverage[index] ? GridCell::covered : GridCell::missed);
    }
  }
  return cells;
}

}  // namespace gallows
