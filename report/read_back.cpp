#include "report/read_back.hpp"

#include <algorithm>

#include "checker/data/rules_json.hpp"
#include "reference/faults/catalogue.hpp"
#include "reference/scanner.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// The enumerator with this name. Throws Error if there is none.
template <class Enum, class Names>
Enum named(const std::string& name, const Names& names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw Error(quote(name) + " is not a value that it can hold");
  return static_cast<Enum>(found - names.begin());
}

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
  for (const Verdict verdict : all_verdicts) {
    run.result.verdicts[static_cast<std::size_t>(verdict)] =
        integer_at(report.at("verdicts"), std::string(name(verdict)));
  }
  if (const Json& found = report.at("counterexample"); !found.is_null()) {
    run.result.first = {integer_at(found, "piece"),
                        read_rounds(text_source(found.at("input").get<std::string>())).at(0),
                        named<Verdict>(found.at("reference"), verdict_names),
                        named<Verdict>(found.at("bitmask"), verdict_names)};
  }
  return run;
}

std::string text_at(const Json& object, const std::string& key) {
  return object.at(key).is_null() ? "" : object.at(key).get<std::string>();
}

Cause cause_from_json(const Json& json) {
  const std::string fault = text_at(json, "fault");
  return {named<CauseKind>(json.at("kind"), cause_kind_names), json.at("message"),
          text_at(json, "file"), json.at("line").is_null() ? 0 : integer_at(json, "line"),
          fault.empty() ? nullptr : fault_named(fault)};
}

Counterexample counterexample_from_json(const Json& json) {
  Counterexample example{json.at("input"),   json.at("expected"),      json.at("got"),
                         json.at("minimal"), json.at("expected_line"), json.at("got_line"),
                         json.at("play")};
  if (!json.value("nearest_passing", Json()).is_null())
    example.nearest_passing = json.at("nearest_passing");
  for (const std::string& input :
       {example.input, example.nearest_passing.value_or(example.input)}) {
    if (!validate(text_source(input), {}).readable()) throw Error("a counterexample is damaged");
  }
  return example;
}

SolutionResult solution_from_json(const Json& json) {
  SolutionResult solution{json.at("path"), named<Ruling>(json.at("verdict"), ruling_names),
                          json.at("message"), json.at("details")};
  for (const Json& test : json.at("tests")) {
    solution.tests.push_back({test.at("name"), named<Ruling>(test.at("verdict"), ruling_names),
                              test.at("seconds"), test.at("memory_mib")});
  }
  solution.line = integer_at(json, "line");
  solution.investigation.flaky = json.at("flaky");
  if (const Json& example = json.at("counterexample"); !example.is_null()) {
    solution.investigation.counterexample = counterexample_from_json(example);
  }
  Causes& causes = solution.investigation.causes;
  if (json.contains("causes")) {
    for (const Json& cause : json.at("causes")) causes.push_back(cause_from_json(cause));
  } else {
    for (const Json& fault : json.at("faults"))
      causes.push_back(cause_of(*fault_named(fault.get<std::string>())));
  }
  const std::string hint = json.at("hint");
  if (std::ranges::count(causes, hint, &Cause::message) == 0) solution.investigation.hint = hint;
  solution.sources = json.value("sources", Sources());
  solution.note = json.value("note", "");
  return solution;
}

Circumstances circumstances_from_json(const Json& report) {
  const Json& limits = report.at("limits");
  const Conditions conditions{rules_from_json(report),
                              named<Whitespace>(report.at("whitespace"), whitespace_names),
                              {limits.at("seconds"), integer_at(limits, "memory_mib") << 20,
                               integer_at(limits, "output_mib") << 20}};
  return {report.at("gallows"),
          report.at("sandboxes").get<std::set<std::string>>(),
          report.at("compilers").get<std::set<std::string>>(),
          conditions,
          text_at(report, "data"),
          text_at(report, "data_sha256")};
}

GradingRun grading_from_json(const Json& report) {
  GradingRun run{.command = "test",
                 .passed_over = report.at("passed_over").get<std::vector<std::string>>()};
  for (const Json& solution : report.at("solutions"))
    run.solutions.push_back(solution_from_json(solution));
  if (report.contains("gallows")) {
    run.circumstances = circumstances_from_json(report);
    run.seed = text_at(report, "seed");
  }
  return run;
}

}  // namespace

StoredReport read_back(const Source& file) {
  // A report holds each counterexample whole, and one that is slow to fail has megabytes.
  constexpr std::size_t largest_mib = 256;
  try {
    const Json report = parse_json(file, largest_mib);
    require_known_version(report);
    const std::string command = report.at("command");
    const ShardLabel label = shard_from_json(report);
    if (command == "compare") return {file.name, label, comparison_from_json(report)};
    if (command == "test") return {file.name, label, grading_from_json(report)};
    throw Error("it is not from compare or test");
  } catch (const std::exception& error) {
    throw Error("cannot merge " + file.name + ": " + error.what());
  }
}

}  // namespace gallows
