#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gallows {

enum class Engine : std::uint8_t {
  libfuzzer,
  /// The same mutator, with no coverage to guide it.
  mutation
};

constexpr std::string_view name(Engine engine) {
  constexpr std::array<std::string_view, 2> names{"libfuzzer", "mutation"};
  return names[static_cast<std::size_t>(engine)];
}

/// What a campaign has done so far.
struct FuzzFigures {
  Engine engine = Engine::mutation;
  /// Why the engine is not libFuzzer.
  std::string obstacle = {};
  /// Inputs, and the rounds in them.
  std::uint64_t runs = 0;
  std::uint64_t rounds = 0;
  /// Of searching; building and explaining come on top.
  double seconds = 0;
  std::size_t edges = 0;
  std::size_t edges_reached = 0;
  /// How many inputs the corpus had at the start, and has now.
  std::size_t resumed_from = 0;
  std::size_t corpus = 0;
  /// If they were measured, which they are under libFuzzer when nothing is found.
  std::optional<std::vector<std::size_t>> unreached_lines = {};
};

}  // namespace gallows
