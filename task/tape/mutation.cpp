#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "task/tape/tape.hpp"

namespace gallows {
namespace {

class Mutation {
 public:
  Mutation(Tape& tape, std::mt19937_64& random) : tape_(tape), random_(random) {}

  void apply() {
    const std::size_t place = any_place();
    const Draw chosen = tape_[place];
    const auto start = tape_.begin() + static_cast<std::ptrdiff_t>(place);
    const auto end = start + static_cast<std::ptrdiff_t>(
                                 1 + below(std::min<std::size_t>(8, tape_.size() - place)));
    switch (below(8)) {
      case 0: return set_site(tape_.begin(), tape_.end(), chosen.site, telling_value(chosen));
      case 1: return set_site(start, end, chosen.site, telling_value(chosen));
      case 2: return narrow_site(chosen);
      case 3: return sort_site(chosen.site);
      case 4: tape_.erase(start, end); return;
      case 5: {
        const Tape block(start, end);
        tape_.insert(end, block.begin(), block.end());
        return;
      }
      default: start->value = telling_value(chosen);
    }
  }

 private:
  std::uint64_t below(std::uint64_t bound) { return random_() % bound; }

  /// Half of the time it is the first draw of a site, or a lone size would be lost among its items.
  std::size_t any_place() {
    if (below(2) == 0) return below(tape_.size());
    std::map<std::uint64_t, std::size_t> firsts;
    for (std::size_t i = 0; i < tape_.size(); ++i) firsts.emplace(tape_[i].site, i);
    return std::next(firsts.begin(), static_cast<std::ptrdiff_t>(below(firsts.size())))->second;
  }

  std::uint64_t telling_value(const Draw& draw) {
    const std::uint64_t little = below(4);
    const std::uint64_t power = std::uint64_t{1} << below(1 + std::bit_width(draw.most / 2));
    const std::array values{std::uint64_t{0},
                            draw.most,
                            little,
                            draw.most - little,
                            draw.most / 2,
                            draw.value + 1,
                            draw.value - 1,
                            power - little,
                            tape_[below(tape_.size())].value,
                            draw.most - below(draw.most / 2 + 1)};
    return std::min(values[below(values.size())], draw.most);
  }

  static void set_site(Tape::iterator first, Tape::iterator last, std::uint64_t site,
                       std::uint64_t value) {
    for (; first != last; ++first) {
      if (first->site == site) first->value = std::min(value, first->most);
    }
  }

  /// Leaves it a few values that lie side by side.
  void narrow_site(const Draw& chosen) {
    const std::uint64_t width = 2 + below(4);
    const std::uint64_t top = std::max(telling_value(chosen), width - 1);
    for (Draw& draw : tape_) {
      if (draw.site == chosen.site) draw.value = std::min(top - below(width), draw.most);
    }
  }

  void sort_site(std::uint64_t site) {
    std::vector<std::uint64_t> values;
    for (const Draw& draw : tape_) {
      if (draw.site == site) values.push_back(draw.value);
    }
    std::ranges::sort(values);
    if (below(2) == 0) std::ranges::reverse(values);
    auto next = values.begin();
    for (Draw& draw : tape_) {
      if (draw.site == site) draw.value = std::min(*next++, draw.most);
    }
  }

  Tape& tape_;
  std::mt19937_64& random_;
};

}  // namespace

Tape mutated(Tape tape, std::mt19937_64& random) {
  for (std::uint64_t edits = 1 + random() % 3; edits > 0 && !tape.empty(); --edits)
    Mutation(tape, random).apply();
  return tape;
}

}  // namespace gallows
