#include "cli/report/coverage_grid.hpp"

#include <fmt/format.h>

namespace gallows::cli {
namespace {

/// One row of a grid, with whichever of the three values fits each cell.
template <class Cell>
std::vector<Cell> row(const Coverage& covered, const Rules& rules, Move move, int strokes,
                      const Cell& hit, const Cell& missed, const Cell& unreachable) {
  const Coverage reachable = reachable_coverage(rules);
  std::vector<Cell> cells;
  for (int hidden = 1; hidden <= alphabet_size; ++hidden) {
    const std::size_t index = Transition{hidden, strokes, move}.index();
    const Cell& if_reachable = covered[index] ? hit : missed;
    cells.push_back(reachable[index] ? if_reachable : unreachable);
  }
  return cells;
}

}  // namespace

std::string grid_text(const Coverage& covered, const Rules& rules, const Palette& palette) {
  std::string text =
      "Transitions, by letters hidden (across) and strokes drawn (down); # is covered, . is not\n";
  for (const auto& [left, right] :
       {std::pair{Move::new_hit, Move::repeated_hit}, {Move::new_miss, Move::repeated_miss}}) {
    text += fmt::format("\n     {0:<33}{1}\n     {2:<33}{2}\n", name(left), name(right),
                        "1   5    10   15   20   25");
    for (int strokes = 0; strokes < rules.strokes; ++strokes) {
      for (const Move move : {left, right}) {
        const auto cells = row<std::string>(covered, rules, move, strokes, palette.good("#"),
                                            palette.bad("."), " ");
        text += fmt::format("{:>4} {}  ", strokes, fmt::join(cells, ""));
      }
      text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
  }
  return text;
}

Json grid_view(const Coverage& covered, const Rules& rules) {
  const auto cell = [](const char* tone, const char* mark) {
    return Json{{"tone", tone}, {"mark", mark}};
  };
  Json grids;
  for (const Move move : all_moves) {
    Json grid{{"move", name(move)}};
    for (int hidden = 1; hidden <= alphabet_size; ++hidden) grid["columns"].push_back(hidden);
    for (int strokes = 0; strokes < rules.strokes; ++strokes) {
      grid["rows"].push_back({{"strokes", strokes},
                              {"cells", row(covered, rules, move, strokes, cell("good", "✓"),
                                            cell("bad", "×"), cell("", ""))}});
    }
    grids.push_back(grid);
  }
  return grids;
}

}  // namespace gallows::cli
