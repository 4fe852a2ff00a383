#include "report/shards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "support/text.hpp"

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
  throw Error(fmt::format("missing shard {}; run what is missing again",
                          some_of(missing, ", ", most_listed)));
}

ComparisonRun merge_comparisons(const std::vector<StoredReport>& shards) {
  ComparisonRun whole = std::get<ComparisonRun>(shards.front().run);
  whole.result = {};
  for (const StoredReport& shard : shards)
    whole.result.add(std::get<ComparisonRun>(shard.run).result);
  return whole;
}

/// They were dealt out like cards, and are gathered in the same order.
template <class Whole, class Item>
std::vector<Item> gathered(const std::vector<StoredReport>& shards,
                           std::vector<Item> Whole::* items) {
  std::map<std::uint64_t, const Item*> by_position;
  for (const StoredReport& shard : shards) {
    std::uint64_t position = shard.label.shard.index;
    for (const Item& item : std::get<Whole>(shard.run).*items) {
      by_position[position] = &item;
      position += shards.size();
    }
  }
  std::vector<Item> all;
  all.reserve(by_position.size());
  for (const auto& [position, item] : by_position) all.push_back(*item);
  return all;
}

void add_machine(Circumstances& whole, Circumstances theirs) {
  whole.sandboxes.merge(theirs.sandboxes);
  whole.compilers.merge(theirs.compilers);
}

SolutionsRun merge_gradings(const std::vector<StoredReport>& shards) {
  SolutionsRun whole = std::get<SolutionsRun>(shards.front().run);
  whole.solutions = gathered(shards, &SolutionsRun::solutions);
  for (const StoredReport& shard : shards) {
    const std::optional<Circumstances>& theirs = std::get<SolutionsRun>(shard.run).circumstances;
    if (theirs && whole.circumstances) add_machine(*whole.circumstances, *theirs);
  }
  return whole;
}

ClassRun merge_classes(const std::vector<StoredReport>& shards) {
  ClassRun whole = std::get<ClassRun>(shards.front().run);
  whole.marks = gathered(shards, &ClassRun::marks);
  for (const StoredReport& shard : std::span(shards).subspan(1)) {
    const auto& part = std::get<ClassRun>(shard.run);
    add_machine(whole.circumstances, part.circumstances);
    whole.finished = whole.finished && part.finished;
    whole.judged += part.judged;
    whole.kept += part.kept;
  }
  return whole;
}

}  // namespace

std::string to_text(const Shard& shard) { return fmt::format("{}/{}", shard.index, shard.count); }

std::string shard_note(const std::optional<ShardLabel>& label) {
  if (!label) return "";
  return "This is shard " + to_text(label->shard) + " only; `gallows merge` joins them.\n";
}

ShardableRun merge_shards(std::vector<StoredReport> shards) {
  require_one_whole_run(shards);
  std::ranges::sort(shards, {}, [](const StoredReport& shard) { return shard.label.shard.index; });
  if (std::holds_alternative<ComparisonRun>(shards.front().run)) return merge_comparisons(shards);
  if (std::holds_alternative<ClassRun>(shards.front().run)) return merge_classes(shards);
  return merge_gradings(shards);
}

}  // namespace gallows
