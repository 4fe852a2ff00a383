#include "report/read_back.hpp"

#include "reference/scanner.hpp"
#include "report/class_forms.hpp"
#include "report/program_json.hpp"

namespace gallows {
namespace {

ShardLabel shard_from_json(const Json& report) {
  if (!report.contains("shard")) return {};
  const Json& shard = report.at("shard");
  const std::uint64_t count = integer_at(shard, "count", 1, Shard::max_count);
  return {{integer_at(shard, "index", 1, count), count}, shard.at("run")};
}

ComparisonRun comparison_from_json(const Json& report) {
  ComparisonRun run{report.at("scope"),
                    {},
                    static_cast<int>(integer_at(report, "strokes", 1, max_strokes)),
                    report.at("errors").get<std::vector<std::string>>()};
  run.result.disagreements = integer_at(report, "disagreements");
  for (const Outcome outcome : all_outcomes) {
    run.result.outcomes[static_cast<std::size_t>(outcome)] =
        integer_at(report.at("verdicts"), std::string(name(outcome)));
  }
  if (const Json& found = report.at("counterexample"); !found.is_null()) {
    run.result.first = {integer_at(found, "piece"),
                        read_rounds(text_stream(found.at("input").get<std::string>())).at(0),
                        named<Outcome>(found.at("reference"), outcome_names),
                        named<Outcome>(found.at("bitmask"), outcome_names)};
  }
  return run;
}

SolutionsRun grading_from_json(const Json& report) {
  SolutionsRun run{.command = "test",
                   .passed_over = report.at("passed_over").get<std::vector<std::string>>()};
  for (const Json& solution : report.at("solutions"))
    run.solutions.push_back(solution_from_json(solution, report));
  if (report.contains("gallows")) {
    run.circumstances = circumstances_from_json(report);
    run.seed = text_at(report, "seed");
  }
  return run;
}

}  // namespace

StoredReport read_back(const Stream& file) {
  // A report holds each counterexample whole, and one that is slow to fail has megabytes.
  constexpr std::size_t largest_mib = 256;
  try {
    const Json report = parse_json(file, largest_mib);
    require_known_version(report);
    const std::string command = report.at("command");
    const ShardLabel label = shard_from_json(report);
    if (command == "compare") return {file.name, label, comparison_from_json(report)};
    if (command == "test") return {file.name, label, grading_from_json(report)};
    if (command == "grade") return {file.name, label, class_from_json(report)};
    throw Error("it is not from grade, compare or test");
  } catch (const std::exception& error) {
    throw Error("cannot use the report " + file.name + ": " + error.what());
  }
}

}  // namespace gallows
