#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/rules.hpp"

namespace gallows {

/// The small legal inputs that a campaign mutates. Past a few thousand, those that have gone
/// longest without being added again are dropped.
class Corpus {
 public:
  explicit Corpus(const Rules& rules) : rules_(rules) {}

  /// Adds the clean form of each input that is small and can be made legal. Returns how many are
  /// not.
  std::size_t add(const std::vector<std::string>& inputs);

  /// The shortest first.
  std::vector<std::string> inputs() const;
  std::size_t size() const { return last_added_.size(); }

 private:
  Rules rules_;
  std::map<std::string, std::uint64_t> last_added_;
  std::uint64_t additions_ = 0;
};

/// The clean form of an input that has a round; nothing if that is not legal.
std::optional<std::string> as_legal(std::string_view input, const Rules& rules);

}  // namespace gallows
