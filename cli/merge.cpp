#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/options.hpp"
#include "cli/publish.hpp"
#include "cli/report/comparison_json.hpp"
#include "cli/report/solutions_json.hpp"

namespace gallows::cli {
namespace {

struct Part {
  std::string path;
  std::string command;
  ShardLabel label;
  ComparisonRun comparison = {};
  GradingRun grading = {};
};

Part read_part(const std::string& path) {
  const std::string text = read_all(open_input(path));
  try {
    const Json report = Json::parse(text);
    require_known_version(report);
    Part part{path, report.at("command"), shard_from_json(report)};
    if (part.command == "compare") {
      part.comparison = comparison_from_json(report);
    } else if (part.command == "test") {
      part.grading = grading_from_json(report);
    } else {
      throw Error("it is not from compare or test");
    }
    return part;
  } catch (const std::exception& error) {
    throw Error("cannot merge " + path + ": " + error.what());
  }
}

/// Every shard of one run, once, in order.
std::vector<Part> read_parts(const std::vector<std::string>& paths) {
  std::vector<Part> parts;
  parts.reserve(paths.size());
  std::map<std::uint64_t, std::string> path_of;
  for (const std::string& path : paths) {
    const Part& part = parts.emplace_back(read_part(path));
    const Part& first = parts.front();
    if (part.command != first.command || part.label.run != first.label.run ||
        part.label.shard.count != first.label.shard.count) {
      throw Error(fmt::format(
          "{} and {} are from different runs: the options, files, shard count or release differ",
          first.path, path));
    }
    if (const auto [other, is_new] = path_of.emplace(part.label.shard.index, path); !is_new) {
      throw Error(fmt::format("{} and {} are both shard {}", other->second, path,
                              to_text(part.label.shard)));
    }
  }
  std::vector<std::string> missing;
  for (Shard shard{1, parts.front().label.shard.count}; shard.index <= shard.count; ++shard.index) {
    if (!path_of.contains(shard.index)) missing.push_back(to_text(shard));
  }
  if (!missing.empty())
    throw Error(
        fmt::format("missing shard {}; run what is missing again", fmt::join(missing, ", ")));
  std::ranges::sort(parts, {}, [](const Part& part) { return part.label.shard.index; });
  return parts;
}

Exit merge_comparisons(const std::vector<Part>& parts, const Publisher& publisher) {
  ComparisonRun whole = parts.front().comparison;
  for (const Part& part : std::span(parts).subspan(1)) whole.result.add(part.comparison.result);
  publisher.publish(comparison_report(whole));
  return exit_for(whole);
}

/// The submissions were dealt out like cards, and are gathered in the same order.
Exit merge_gradings(const std::vector<Part>& parts, const Publisher& publisher) {
  std::map<std::size_t, SolutionResult> by_position;
  for (std::size_t shard = 0; shard < parts.size(); ++shard) {
    std::size_t position = shard;
    for (const SolutionResult& solution : parts[shard].grading.solutions) {
      by_position[std::exchange(position, position + parts.size())] = solution;
    }
  }
  GradingRun whole{.command = "test", .passed_over = parts.front().grading.passed_over};
  for (auto& [position, solution] : by_position) whole.solutions.push_back(std::move(solution));
  publisher.publish(grading_report(whole));
  return exit_for(whole.solutions);
}

Exit merge(const Arguments& arguments) {
  const Publisher publisher(arguments);
  const std::vector<Part> parts = read_parts(arguments.operands());
  return (parts.front().command == "compare" ? merge_comparisons : merge_gradings)(parts,
                                                                                   publisher);
}

}  // namespace

Command merge_command() {
  return {
      .name = "merge",
      .operands = "REPORT...",
      .fewest_operands = 1,
      .most_operands = Command::any_number,
      .summary = "join the JSON reports of a run that was split with --shard",
      .description =
          "Gives the report and the exit status that a single run of compare or test would have. "
          "Refuses a shard that is missing, doubled or from another run. Given the report of a "
          "whole run, it writes that in another form.",
      .example = "gallows merge shards/*.json --html report.html",
      .options = {json_option(), junit_option(), html_option()},
      .run = merge,
  };
}

}  // namespace gallows::cli
