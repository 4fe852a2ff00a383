#include "hangman/fuzzing/line_coverage.hpp"

#include <map>
#include <sstream>

#include "explain/traces/source_lines.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {

std::optional<std::vector<std::size_t>> lines_not_reached(const std::string& blocks,
                                                          std::string_view line_table,
                                                          const Code& code) {
  // From last to first, so that a search finds the block that an address lies in.
  std::map<std::uint64_t, bool, std::greater<>> block_is_reached;
  std::istringstream rows(blocks);
  for (std::uint64_t address = 0; rows >> address;) rows >> block_is_reached[address];

  std::map<std::size_t, bool> line_is_reached;
  const std::string row =
      "^(?:\\./)?" + literally(code.built_name) + R"( +(\d{1,9}) +0x([0-9a-f]{1,15}))";
  while (!line_table.empty()) {
    const auto found = search(take_line(line_table), row);
    if (!found) continue;
    const auto block = block_is_reached.lower_bound(std::stoull((*found)[2], nullptr, 16));
    if (block != block_is_reached.end()) line_is_reached[std::stoul((*found)[1])] |= block->second;
  }
  if (line_is_reached.empty()) return std::nullopt;

  const SourceLines source(code);
  std::vector<std::size_t> lines;
  for (const auto& [line, is_reached] : line_is_reached) {
    // A closing brace has the code that cleans up after an exception.
    if (!is_reached && search(source.line(line), R"(\w)")) lines.push_back(line);
  }
  return lines;
}

}  // namespace gallows
