// The manifest of a suite's folder: how the suite was made, and which files are its own.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/rules.hpp"

namespace gallows {

inline constexpr std::string_view manifest_name = "manifest.json";

struct Manifest {
  std::string seed;
  Rules rules;
  /// The SHA-256 of each file, by its name.
  std::map<std::string, std::string> files;
};

std::string manifest_text(const Manifest& manifest);

/// Nothing if the folder has none, or one that is another tool's. Throws Error if it is damaged.
std::optional<Manifest> read_manifest(const std::filesystem::path& folder);

/// Those of the rules that a user has stated.
struct GivenRules {
  std::optional<int> strokes;
  std::optional<std::size_t> max_word;
  std::optional<std::size_t> max_guesses;
  std::optional<std::size_t> max_rounds;

  /// What is left unsaid comes from `base`.
  Rules over(const Rules& base) const;
};

/// Says which rules apply to inputs: those given, over those of the manifests beside them.
class RuleBook {
 public:
  explicit RuleBook(const GivenRules& given) : given_(given) {}

  /// Throws Error if the manifests say different things.
  Rules rules_for(const std::vector<std::filesystem::path>& inputs);

 private:
  GivenRules given_;
  /// By folder, so that each is read once.
  std::map<std::filesystem::path, std::optional<Manifest>> manifests_;
};

}  // namespace gallows
