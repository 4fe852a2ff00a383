// What the suite's topics are written with.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/generator.hpp"
#include "generator/random.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// Rounds that test something only if they stay together and in order; most often, one round.
using Scene = Rounds;

/// A round with this number takes its position in the file for one.
inline constexpr std::int32_t next_number = 0;

/// Whether both its lines are within the limits.
bool fits(const Round& round, const Rules& rules);

/// Appends a scene to a file, and numbers its rounds.
void append_scene(Rounds& file, const Scene& scene);

/// How a round goes on from some state. Each ends where the outcome would change if one of the two
/// counts were off by one.
enum class Finish : std::uint8_t {
  /// Shows a count of hidden letters that is too high.
  win,
  /// Shows one that is too low.
  all_but_one_letter,
  /// Shows a count of strokes that is too low.
  loss,
  /// Shows one that is too high.
  all_but_one_stroke,
};

/// Collects the scenes of one topic. A topic describes what it wants with no regard for the
/// limits; whatever does not fit them is dropped here.
class Scenes {
 public:
  Scenes(const Rules& rules, std::string seed);

  const Rules& rules() const { return rules_; }
  Random& random() { return random_; }
  std::size_t strokes() const { return static_cast<std::size_t>(rules_.strokes); }

  /// The alphabet without `excluded`, in a random order.
  std::string letters(std::string_view excluded = "");

  /// Continues a round. A finish that is not possible, or that starts after the end, adds nothing.
  Round finished(Round round, std::initializer_list<Finish> finishes);

  /// A short round with this outcome that keeps clear of some letters, where they allow one.
  Round plain(Outcome outcome, std::string_view excluded = "");

  /// Rounds from the generator; none if the limits rule the family out. Lines are kept to the usual
  /// length unless `full_length` is set.
  Rounds generated(std::string_view family, std::size_t rounds, bool full_length = false);

  /// Drops a scene with a line that does not fit, and cuts short one with too many rounds.
  void add(Scene scene);
  void add(const Round& round) { add(Scene{round}); }

  /// Adds the round as it is, and once with each finish.
  void add_with_finishes(const Round& round);

  /// Adds the round twice: won on the last life, and lost with one letter to go. Between them they
  /// show what the four finishes do, in half the rounds, but they need more room.
  void add_close_calls(const Round& round);

  std::vector<Scene> take() { return std::move(scenes_); }

 private:
  Rules rules_;
  std::string seed_;
  Random random_;
  std::vector<Scene> scenes_;
};

inline Round unnumbered(std::string word, std::string guesses) {
  return {next_number, std::move(word), std::move(guesses)};
}

/// The sizes up to `limit` at which code tends to break: each one up to 100, those around every
/// power of two and of ten, and the last two.
std::vector<std::size_t> edge_sizes(std::size_t limit);

}  // namespace gallows
