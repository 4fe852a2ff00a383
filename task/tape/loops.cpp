#include "task/tape/loops.hpp"

#include <algorithm>
#include <set>

namespace gallows {
namespace {

struct Stretch {
  std::size_t first;
  std::size_t end;
};

/// What a replay skipped of the tape: the last item of each loop.
std::vector<Stretch> skipped(const Tape& tape, const Tape& replayed) {
  std::vector<Stretch> stretches;
  std::set<std::uint64_t> used_up;
  std::size_t next = 0;
  for (const Draw& draw : replayed) {
    if (used_up.contains(draw.site)) continue;
    std::size_t found = next;
    while (found < tape.size() && tape[found].site != draw.site) ++found;
    if (found == tape.size()) {
      used_up.insert(draw.site);
      continue;
    }
    if (found > next) stretches.push_back({next, found});
    next = found + 1;
  }
  if (next < tape.size()) stretches.push_back({next, tape.size()});
  return stretches;
}

/// A turn of a loop starts with each draw of the site that its last item starts with. The last turn
/// comes first.
std::vector<Stretch> turns_of_loop(const Tape& tape, std::size_t earliest,
                                   const Stretch& last_item) {
  std::vector<Stretch> turns;
  std::size_t end = last_item.end;
  for (std::size_t place = end; place-- > earliest;) {
    if (tape[place].site != tape[last_item.first].site) continue;
    turns.push_back({place, end});
    end = place;
  }
  return turns;
}

void add_turn(Items& items, std::size_t item, const Stretch& turn) {
  items.resize(std::max(items.size(), item + 1));
  for (std::size_t place = turn.first; place < turn.end; ++place) items[item].push_back(place);
}

}  // namespace

std::vector<Items> items_counted_by(std::size_t place, const Tape& tape, const Tape& shorter) {
  Items as_rows;
  Items as_columns;
  std::size_t earliest = place + 1;
  for (const Stretch& last_item : skipped(tape, shorter)) {
    if (last_item.first < earliest) continue;
    const std::vector<Stretch> turns = turns_of_loop(tape, earliest, last_item);
    const auto turns_an_item = static_cast<std::size_t>(std::ranges::count_if(
        turns, [&](const Stretch& turn) { return turn.first >= last_item.first; }));
    for (std::size_t i = 0; i < turns.size(); ++i) {
      add_turn(as_rows, i / turns_an_item, turns[i]);
      add_turn(as_columns, i % (turns.size() / turns_an_item), turns[i]);
    }
    earliest = last_item.end;
  }
  if (as_rows == as_columns) return {as_rows};
  return {as_rows, as_columns};
}

}  // namespace gallows
