#include "report/shards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "support/version.hpp"

namespace gallows {
namespace {

void require_one_whole_run(const std::vector<StoredReport>& shards) {
  const StoredReport& first = shards.front();
  const std::uint64_t count = first.label.shard.count;
  std::map<std::uint64_t, std::string> path_of;
  for (const auto& [path, label, run] : shards) {
    if (run.index() != first.run.index() || label.run != first.label.run ||
        label.shard.count != count) {
      throw Error(fmt::format(
          "{} and {} are from different runs: the options, files, shard count or release differ",
          first.path, path));
    }
    const auto [other, is_new] = path_of.emplace(label.shard.index, path);
    if (!is_new) {
      throw Error(
          fmt::format("{} and {} are both shard {}", other->second, path, to_text(label.shard)));
    }
  }
  std::vector<std::string> missing;
  for (std::uint64_t index = 1; index <= count; ++index) {
    if (!path_of.contains(index)) missing.push_back(to_text({index, count}));
  }
  if (missing.empty()) return;
  constexpr std::size_t most_listed = 10;
  const std::size_t unlisted = missing.size() - std::min(missing.size(), most_listed);
  missing.resize(missing.size() - unlisted);
  throw Error(fmt::format("missing shard {}{}; run what is missing again", fmt::join(missing, ", "),
                          unlisted > 0 ? fmt::format(" and {} more", unlisted) : ""));
}

ComparisonRun merge_comparisons(const std::vector<StoredReport>& shards) {
  ComparisonRun whole = std::get<ComparisonRun>(shards.front().run);
  whole.result = {};
  for (const StoredReport& shard : shards)
    whole.result.add(std::get<ComparisonRun>(shard.run).result);
  return whole;
}

/// The submissions were dealt out like cards, and are gathered in the same order.
GradingRun merge_gradings(const std::vector<StoredReport>& shards) {
  std::map<std::uint64_t, SolutionResult> by_position;
  for (const StoredReport& shard : shards) {
    std::uint64_t position = shard.label.shard.index;
    for (const SolutionResult& solution : std::get<GradingRun>(shard.run).solutions) {
      by_position[position] = solution;
      position += shards.size();
    }
  }
  GradingRun whole = std::get<GradingRun>(shards.front().run);
  whole.solutions.clear();
  for (const StoredReport& shard : shards) {
    std::optional<Circumstances> theirs = std::get<GradingRun>(shard.run).circumstances;
    if (!theirs || !whole.circumstances) continue;
    whole.circumstances->sandboxes.merge(theirs->sandboxes);
    whole.circumstances->compilers.merge(theirs->compilers);
  }
  for (auto& [position, solution] : by_position) whole.solutions.push_back(std::move(solution));
  return whole;
}

}  // namespace

std::string to_text(const Shard& shard) { return fmt::format("{}/{}", shard.index, shard.count); }

std::string inputs_sha256(const std::vector<TestCase>& tests) {
  Sha256 hash;
  for (const TestCase& test : tests)
    copy(test.input.open(), [&](std::string_view bytes) { hash.add(bytes); });
  return hash.digest();
}

std::string identity_of(const ComparisonRun& run, Sha256 contents) {
  contents.add(fmt::format("{} {} {}", version, run.strokes, run.scope));
  return contents.digest();
}

std::string identity_of(const std::vector<Submission>& submissions,
                        const std::vector<TestCase>& tests, const Conditions& conditions,
                        bool unconfined, const std::string& seed) {
  const auto& [rules, whitespace, limits] = conditions;
  Sha256 hash;
  hash.add(fmt::format("{} {} {} {} {} {} {} {} {} {} {}", version, rules.strokes, rules.max_word,
                       rules.max_guesses, rules.max_rounds, static_cast<int>(whitespace),
                       limits.cpu_seconds, limits.memory_bytes, limits.output_bytes, unconfined,
                       seed));
  for (const TestCase& test : tests) hash.add(test.name + sha256(test.input.open()));
  for (const Submission& submission : submissions) {
    hash.add(submission.path + '\0');
    if (submission.language == nullptr) continue;
    try {
      copy(file_source(submission.path), [&](std::string_view bytes) { hash.add(bytes); });
    } catch (const Error& error) {
      hash.add(error.what());
    }
  }
  return hash.digest();
}

ShardableRun merge_shards(std::vector<StoredReport> shards) {
  require_one_whole_run(shards);
  std::ranges::sort(shards, {}, [](const StoredReport& shard) { return shard.label.shard.index; });
  if (std::holds_alternative<ComparisonRun>(shards.front().run)) return merge_comparisons(shards);
  return merge_gradings(shards);
}

}  // namespace gallows
