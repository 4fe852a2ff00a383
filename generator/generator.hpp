#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/families.hpp"
#include "reference/batch.hpp"

namespace gallows {

/// Round numbers at which a narrow type or a short field gives out.
inline constexpr std::array<std::int32_t, 16> extreme_numbers{1,
                                                              127,
                                                              128,
                                                              255,
                                                              256,
                                                              32'767,
                                                              32'768,
                                                              65'535,
                                                              65'536,
                                                              1'000'000,
                                                              16'777'217,
                                                              999'999'999,
                                                              1'000'000'000,
                                                              1'073'741'824,
                                                              max_round_number - 1,
                                                              max_round_number};

/// What to generate.
struct Recipe {
  Rules rules = {};
  std::string seed = "1";
  /// None means all of the default mix that the limits allow.
  std::vector<std::string> families = {};
  std::optional<Outcome> outcome = {};
};

/// An endless, repeatable sequence of legal rounds. It is cut into blocks that do not depend on
/// each other, so that threads and machines can share it out.
class Generator {
 public:
  static constexpr std::uint64_t block_rounds = 4096;

  /// Throws Error for an unknown family, and for a request that the limits make impossible.
  explicit Generator(Recipe recipe);

  /// The first `rounds` rounds.
  void generate(std::uint64_t rounds, const BatchSink& sink) const;
  Rounds generate(std::uint64_t rounds) const;

  /// The first `rounds` rounds of one block.
  void generate_block(std::uint64_t block, std::uint64_t rounds, const BatchSink& sink) const;

 private:
  /// A way to make a round. The word is empty unless the family brings its own.
  struct Option {
    Plan plan;
    std::string_view word;
  };

  /// A family, and its ways to reach one outcome.
  struct Offer {
    const Family* family;
    std::vector<Option> options;
  };

  Offer offer(const Family& family, Outcome outcome) const;
  void draw(Random& random, const Family& family, const Option& option, Round& round) const;
  void draw_neighbour(Random& random, const Family& family, const Plan& before, Round& round) const;

  Recipe recipe_;
  /// The offers for each outcome that has any.
  std::vector<std::vector<Offer>> menus_;
};

}  // namespace gallows
