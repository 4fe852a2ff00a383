#include "task/tape/shrinking.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <unordered_set>

#include "support/text.hpp"
#include "task/tape/loops.hpp"

namespace gallows {
namespace {

/// A pass that has had this many misses in a row gives way to the next.
constexpr int patience = 80;

std::size_t hash_of(const Tape& tape) {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(tape.data()), tape.size() * sizeof(Draw)});
}

bool is_simpler(const Taped& a, const Taped& b) {
  const auto size_of = [](const Taped& taped) {
    return std::tuple(count_tokens(taped.input), taped.input.size(), std::string_view(taped.input),
                      taped.tape.size());
  };
  const auto order = size_of(a) <=> size_of(b);
  if (order != 0) return order < 0;
  return std::ranges::lexicographical_compare(a.tape, b.tape, {}, &Draw::value, &Draw::value);
}

class TapeShrinker {
 public:
  TapeShrinker(Taped failing, const TapeTrial& trial) : best_(std::move(failing)), trial_(trial) {}

  ShrunkTape run() && {
    for (std::size_t before = SIZE_MAX; before != gains_ && !is_spent();) {
      do {
        before = gains_;
        lower_counts();
      } while (gains_ != before);
      if (try_luck()) continue;
      for (const auto pass : {&TapeShrinker::zero_blocks, &TapeShrinker::lower_equal_values,
                              &TapeShrinker::lower_each_value, &TapeShrinker::delete_blocks}) {
        misses_ = 0;
        (this->*pass)();
      }
    }
    return {std::move(best_), !is_spent()};
  }

 private:
  const Tape& tape() const { return best_.tape; }
  bool is_spent() const { return trial_.time_used() >= 1; }
  bool goes_on() const { return misses_ < patience && !is_spent(); }

  /// Keeps what the tape makes, if that is simpler and still fails.
  bool attempt(const Tape& edited, std::uint64_t chance = 0) {
    if (is_spent() || (chance == 0 && !tried_.insert(hash_of(edited)).second)) return false;
    ++misses_;
    std::optional<Taped> made = trial_.replay(edited, chance);
    if (!made || !is_simpler(*made, best_)) return false;
    if (made->input != best_.input) {
      const bool is_new = asked_.insert(std::hash<std::string>()(made->input)).second;
      if (!is_new || !trial_.fails(made->input)) return false;
    }
    best_ = std::move(*made);
    ++gains_;
    misses_ = 0;
    return true;
  }

  Tape with_value(std::size_t place, std::uint64_t value) const {
    Tape edited = tape();
    edited[place].value = value;
    return edited;
  }

  bool try_value(std::size_t place, std::uint64_t value) {
    return place < tape().size() && value <= tape()[place].most && value != tape()[place].value &&
           attempt(with_value(place, value));
  }

  /// A site draws counts if a lower value there makes the tape or the input shorter. Each site is
  /// asked only a few times.
  bool is_count(std::size_t place) {
    constexpr int most_probes = 2;
    const Draw draw = tape()[place];
    if (draw.value == 0) return false;
    if (counts_.contains(draw.site)) return true;
    if (probes_[draw.site]++ >= most_probes) return false;
    std::optional<Taped> made = trial_.replay(with_value(place, 0), 0);
    if (!made) made = trial_.replay(with_value(place, draw.value - 1), 0);
    if (made && (made->tape.size() < tape().size() ||
                 count_tokens(made->input) < count_tokens(best_.input)))
      counts_.insert(draw.site);
    return counts_.contains(draw.site);
  }

  void lower_counts() {
    for (std::size_t place = 0; place < tape().size() && !is_spent(); ++place) {
      if (!is_count(place)) continue;
      lower_from_below(place);
      delete_items(place);
    }
  }

  /// Small values come first, since they are quick to try.
  void lower_from_below(std::size_t place) {
    const auto value = [&] { return place < tape().size() ? tape()[place].value : 0; };
    std::uint64_t passing = 0;
    if (try_value(place, 0)) return;
    for (std::uint64_t tried = 1; tried != 0 && tried < value(); tried *= 2) {
      if (!try_value(place, tried)) passing = tried;
    }
    for (int steps = 0; steps < 4 && value() > passing + 1; ++steps) {
      const std::uint64_t middle = passing + (value() - passing) / 2;
      if (!try_value(place, middle)) passing = middle;
    }
  }

  std::vector<Items> items_of(std::size_t place) {
    if (place >= tape().size() || tape()[place].value == 0 || is_spent()) return {};
    const std::optional<Taped> shorter =
        trial_.replay(with_value(place, tape()[place].value - 1), 0);
    return shorter ? items_counted_by(place, tape(), shorter->tape) : std::vector<Items>();
  }

  /// Lowers a count and takes out as many of its items, in ever smaller groups.
  void delete_items(std::size_t place) {
    misses_ = 0;
    std::vector<Items> readings = items_of(place);
    if (readings.empty()) return;
    for (std::size_t size = std::bit_floor(readings[0].size()); size > 0; size /= 2) {
      for (std::size_t first = 0; !readings.empty() && first < readings[0].size() && goes_on();) {
        const auto can_lose = [&](const Items& items) {
          return try_without(place, items, first, size);
        };
        if (std::ranges::any_of(readings, can_lose)) {
          readings = items_of(place);
        } else {
          first += size;
        }
      }
    }
  }

  bool try_without(std::size_t place, const Items& items, std::size_t first, std::size_t size) {
    if (first >= items.size()) return false;
    size = std::min(size, items.size() - first);
    if (size > tape()[place].value) return false;
    std::vector<bool> is_gone(tape().size());
    for (std::size_t item = first; item < first + size; ++item) {
      for (const std::size_t draw : items[item]) is_gone[draw] = true;
    }
    Tape edited;
    for (std::size_t i = 0; i < tape().size(); ++i) {
      if (!is_gone[i]) edited.push_back(tape()[i]);
    }
    edited[place].value -= size;
    if (attempt(edited)) return true;

    // A draw with no more values than there are items may name one, as an edge names a vertex. The
    // items after those that are gone have lower numbers now.
    const std::size_t before_the_gap = items.size() - first - size;
    for (std::size_t i = place + 1; i < edited.size(); ++i) {
      Draw& draw = edited[i];
      if (draw.most <= items.size() && draw.value > before_the_gap && !counts_.contains(draw.site))
        draw.value -= std::min<std::uint64_t>(size, draw.value - before_the_gap);
    }
    return attempt(edited);
  }

  /// A smaller input may fail for other values than these. So a count is lowered, and the rest is
  /// drawn afresh or mutated.
  bool try_luck() {
    constexpr double most_time = 0.3;
    const double end = trial_.time_used() + most_time;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < tape().size(); ++place) {
      if (tape()[place].value > 0 && counts_.contains(tape()[place].site)) places.push_back(place);
    }
    for (; !places.empty() && lucky_tries_left_ > 0 && trial_.time_used() < end;
         --lucky_tries_left_) {
      const std::size_t place = places[random_() % places.size()];
      const std::uint64_t value = tape()[place].value;
      const std::uint64_t step = random_() % 2 == 0 ? 0 : random_() % value;
      Tape edited = with_value(place, value - 1 - step);
      if (random_() % 2 == 0) {
        edited = mutated(edited, random_);
      } else {
        std::erase_if(edited, [&](const Draw& draw) { return !counts_.contains(draw.site); });
      }
      if (attempt(edited, random_() | 1)) return true;
    }
    // What is left of the time belongs to the other passes.
    if (!places.empty()) lucky_tries_left_ = 0;
    return false;
  }

  void zero_blocks() {
    for (std::size_t size = std::bit_ceil(tape().size()); size > 1; size /= 2) {
      for (std::size_t first = 0; first < tape().size() && goes_on(); first += size) {
        Tape edited = tape();
        for (std::size_t i = first; i < std::min(first + size, edited.size()); ++i) {
          if (!counts_.contains(edited[i].site)) edited[i].value = 0;
        }
        if (edited != tape()) attempt(edited);
      }
    }
  }

  /// The values that may be printed as 0: the lowest, and the middle of a range from -n to n.
  static std::vector<std::uint64_t> origins_of(const Draw& draw) {
    if (draw.most % 2 != 0 || draw.most < 4) return {0};
    return {draw.most / 2, 0};
  }

  /// Values nearer to an origin, the nearest first.
  static std::vector<std::uint64_t> plainer_values(const Draw& draw) {
    std::vector<std::uint64_t> values;
    for (const std::uint64_t origin : origins_of(draw)) {
      const bool is_above = draw.value >= origin;
      const std::uint64_t distance = is_above ? draw.value - origin : origin - draw.value;
      std::set<std::uint64_t> distances{
          0, 1, 2, 3, distance / 1'000'000, distance / 1000, distance / 10};
      // Any other step is worth its run only while the value is small.
      if (distance < 100) distances.insert({distance / 2, distance - 1});
      for (const std::uint64_t nearer : distances) {
        if (nearer < distance) values.push_back(is_above ? origin + nearer : origin - nearer);
      }
    }
    return values;
  }

  void lower_equal_values() {
    std::set<std::uint64_t> seen;
    for (std::size_t place = 0; place < tape().size() && goes_on(); ++place) {
      const Draw draw = tape()[place];
      if (!seen.insert(draw.value).second ||
          std::ranges::count(tape(), draw.value, &Draw::value) < 2)
        continue;
      for (const std::uint64_t value : plainer_values(draw)) {
        Tape edited = tape();
        for (Draw& each : edited) {
          if (each.value == draw.value && !counts_.contains(each.site))
            each.value = std::min(value, each.most);
        }
        if (edited != tape() && attempt(edited)) break;
      }
    }
  }

  void lower_each_value() {
    for (std::size_t place = 0; place < tape().size() && goes_on();) {
      const auto still_fails_with = [&](std::uint64_t value) { return try_value(place, value); };
      if (std::ranges::none_of(plainer_values(tape()[place]), still_fails_with)) ++place;
    }
  }

  /// For a loop that has no count, and for draws that a generator has thrown away.
  void delete_blocks() {
    for (std::size_t size = std::bit_floor(tape().size()); size > 0; size /= 2) {
      for (std::size_t first = 0; first + size <= tape().size() && goes_on();) {
        Tape edited = tape();
        const auto start = edited.begin() + static_cast<std::ptrdiff_t>(first);
        edited.erase(start, start + static_cast<std::ptrdiff_t>(size));
        if (!attempt(edited)) first += size;
      }
    }
  }

  Taped best_;
  const TapeTrial& trial_;
  std::size_t gains_ = 0;
  int misses_ = 0;
  int lucky_tries_left_ = 300;
  std::set<std::uint64_t> counts_;
  std::map<std::uint64_t, int> probes_;
  /// Hashes of the tapes that were replayed, and of the inputs that were judged.
  std::unordered_set<std::size_t> tried_;
  std::unordered_set<std::size_t> asked_;
  std::mt19937_64 random_;
};

}  // namespace

std::size_t count_tokens(std::string_view text) {
  std::size_t tokens = 0;
  for (std::size_t i = 0; i < text.size(); ++i)
    tokens += !is_blank(text[i]) && (i == 0 || is_blank(text[i - 1])) ? 1 : 0;
  return tokens;
}

ShrunkTape shrink_tape(Taped failing, const TapeTrial& trial) {
  return TapeShrinker(std::move(failing), trial).run();
}

}  // namespace gallows
