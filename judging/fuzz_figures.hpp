#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judging/search.hpp"

namespace gallows {

enum class Engine : std::uint8_t {
  libfuzzer,
  /// Gallows' mutator alone, with no coverage to guide it.
  mutation,
  /// A user's generator, on mutated tapes of its draws, or where it has none, on fresh seeds.
  tapes,
  seeds
};

constexpr std::string_view name(Engine engine) {
  constexpr std::array<std::string_view, 4> names{"libfuzzer", "mutation", "tapes", "seeds"};
  return names[static_cast<std::size_t>(engine)];
}

/// What a campaign has done so far.
struct FuzzFigures {
  Engine engine = Engine::mutation;
  /// Why the engine is not libFuzzer or, on a user's task, why there are no sanitizers.
  std::string obstacle = {};
  /// Its seconds are those of searching; building and explaining come on top.
  SearchFigures search = {};
  std::size_t edges = 0;
  std::size_t edges_reached = 0;
  /// How many inputs the corpus had at the start, and has now.
  std::size_t resumed_from = 0;
  std::size_t corpus = 0;
  /// Lines that no input ran. They are measured only under libFuzzer, and only when nothing is
  /// found.
  std::optional<std::vector<std::size_t>> unreached_lines = {};
};

}  // namespace gallows
