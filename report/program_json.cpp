#include "report/program_json.hpp"

#include <algorithm>

#include "checker/data/stated_rules.hpp"
#include "explain/edits/diff.hpp"
#include "hangman/diagnosis/fault_causes.hpp"
#include "hangman/diagnosis/one_line.hpp"
#include "reference/faults/catalogue.hpp"
#include "reference/scanner.hpp"
#include "reference/validator.hpp"
#include "report/words/programs.hpp"
#include "report/words/suite.hpp"

namespace gallows {
namespace {

Json counterexample_json(const Counterexample& example) {
  return {
      {"input", example.input.text},
      {"expected", example.expected},
      {"got", example.got},
      {"minimal", example.minimal},
      {"expected_line", example.expected_line},
      {"got_line", example.got_line},
      {"play", example.working},
      {"nearest_passing", example.nearest_passing ? Json(example.nearest_passing->text) : Json()},
      {"origin", text_or_null(example.origin)},
      {"checker", text_or_null(example.checker_message)}};
}

Json fix_json(const Fix& fix) {
  return {{"file", fix.file}, {"line", fix.line}, {"diff", unified_diff(fix.file, fix.hunks)}};
}

Fix fix_from_json(const Json& json, const std::string& passed) {
  const std::string diff = json.at("diff");
  return {json.at("file"), integer_at(json, "line"), diff.substr(diff.find("\n@@") + 1), passed};
}

Cause cause_from_json(const Json& json) {
  const std::string fault = text_at(json, "fault");
  return {named<CauseKind>(json.at("kind"), cause_kind_names), json.at("message"),
          text_at(json, "file"), json.at("line").is_null() ? 0 : integer_at(json, "line"),
          fault.empty() ? "" : std::string(fault_named(fault)->name)};
}

ShownInput input_from_json(const Json& json, bool is_hangman) {
  const std::string input = json;
  if (!is_hangman) return {input, Explainer().one_line(input)};
  if (!validate(text_stream(input), {}).readable()) throw Error("a counterexample is damaged");
  return {input, one_line(with_runs_folded(read_rounds(text_stream(input))))};
}

Counterexample counterexample_from_json(const Json& json, bool is_hangman) {
  Counterexample example{input_from_json(json.at("input"), is_hangman),
                         json.at("expected"),
                         json.at("got"),
                         json.at("minimal"),
                         json.at("expected_line"),
                         json.at("got_line"),
                         json.at("play")};
  if (!json.value("nearest_passing", Json()).is_null())
    example.nearest_passing = input_from_json(json.at("nearest_passing"), is_hangman);
  example.origin = json.contains("origin") ? text_at(json, "origin") : "";
  example.checker_message = json.contains("checker") ? text_at(json, "checker") : "";
  return example;
}

Json task_settings_from_json(const Json& report) {
  if (!report.contains("task")) return rules_json(rules_from_json(report));
  Json task{{"name", text_at(report.at("task"), "name")}};
  for (const auto& [key, value] : report.at("task").items()) task[key] = value.get<std::string>();
  return {{"task", task}};
}

}  // namespace

Json causes_json(const Causes& causes) {
  Json list = Json::array();
  for (const Cause& cause : causes) {
    list.push_back({{"kind", name(cause.kind)},
                    {"message", cause.message},
                    {"file", cause.line == 0 ? Json() : Json(cause.file)},
                    {"line", cause.line == 0 ? Json() : Json(cause.line)},
                    {"fault", text_or_null(cause.fault)}});
  }
  return list;
}

Json solution_json(const SolutionResult& solution) {
  Json tests = Json::array();
  for (const auto& [test, verdict, seconds, memory_mib] : solution.tests) {
    tests.push_back({{"name", test},
                     {"verdict", name(verdict)},
                     {"seconds", seconds},
                     {"memory_mib", memory_mib}});
  }
  return {{"path", solution.path},
          {"verdict", name(solution.verdict)},
          {"passed", passed(solution)},
          {"tests", tests},
          {"flaky", solution.explanation.flaky},
          {"max_seconds", max_seconds(solution)},
          {"max_memory_mib", max_memory_mib(solution)},
          {"faults", fault_names(faults_in(solution.explanation.causes))},
          {"causes", causes_json(solution.explanation.causes)},
          {"counterexample", solution.explanation.counterexample
                                 ? counterexample_json(*solution.explanation.counterexample)
                                 : Json()},
          {"fix", solution.fix ? fix_json(*solution.fix) : Json()},
          {"fix_passes", solution.fix ? Json(solution.fix->passed) : Json()},
          {"message", solution.message},
          {"explained_test", text_or_null(solution.explained_test)},
          {"line", solution.line},
          {"details", solution.details},
          {"hint", solution.explanation.hint},
          {"sources", solution.sources},
          {"note", solution.note}};
}

Json circumstances_json(const Circumstances& facts, const std::string& seed) {
  const RunLimits& limits = facts.limits;
  Json json{{"gallows", facts.release},
            {"seed", facts.data_path.empty() ? Json(seed) : Json()},
            {"data", text_or_null(facts.data_path)},
            {"data_sha256", text_or_null(facts.data_sha256)}};
  json.update(facts.task_settings);
  json["limits"]["seconds"] = limits.cpu_seconds;
  json["limits"]["memory_mib"] = limits.memory_bytes >> 20;
  json["limits"]["output_mib"] = limits.output_bytes >> 20;
  json["whitespace"] = whitespace_names[static_cast<std::size_t>(facts.whitespace)];
  json["sandboxes"] = facts.sandboxes;
  json["compilers"] = facts.compilers;
  return json;
}

SolutionResult solution_from_json(const Json& json, const Json& report) {
  SolutionResult solution{json.at("path"), named<Verdict>(json.at("verdict"), verdict_names),
                          json.at("message"), json.at("details")};
  for (const Json& test : json.at("tests")) {
    solution.tests.push_back({test.at("name"), named<Verdict>(test.at("verdict"), verdict_names),
                              test.at("seconds"), test.at("memory_mib")});
  }
  if (json.contains("explained_test")) solution.explained_test = text_at(json, "explained_test");
  solution.line = integer_at(json, "line");
  solution.explanation.flaky = json.at("flaky");
  if (const Json& example = json.at("counterexample"); !example.is_null()) {
    solution.explanation.counterexample =
        counterexample_from_json(example, !report.contains("task"));
  }
  Causes& causes = solution.explanation.causes;
  if (json.contains("causes")) {
    for (const Json& cause : json.at("causes")) causes.push_back(cause_from_json(cause));
  } else {
    for (const Json& fault : json.at("faults"))
      causes.push_back(cause_of(*fault_named(fault.get<std::string>())));
  }
  // Release 1.1.0 repeated some causes here.
  const std::string hint = json.at("hint");
  if (std::ranges::count(causes, hint, &Cause::message) == 0) solution.explanation.hint = hint;
  solution.sources = json.value("sources", Sources());
  solution.note = json.value("note", "");
  if (!json.value("fix", Json()).is_null())
    solution.fix = fix_from_json(json.at("fix"), json.at("fix_passes"));
  return solution;
}

Circumstances circumstances_from_json(const Json& report) {
  const Json& limits = report.at("limits");
  return {report.at("gallows"),
          report.at("sandboxes").get<std::set<std::string>>(),
          report.at("compilers").get<std::set<std::string>>(),
          task_settings_from_json(report),
          named<Whitespace>(report.at("whitespace"), whitespace_names),
          {limits.at("seconds"), integer_at(limits, "memory_mib") << 20,
           integer_at(limits, "output_mib") << 20},
          text_at(report, "data"),
          text_at(report, "data_sha256")};
}

void add_shard(Json& body, const std::optional<ShardLabel>& label) {
  if (!label) return;
  body["shard"] = {
      {"index", label->shard.index}, {"count", label->shard.count}, {"run", label->run}};
}

}  // namespace gallows
