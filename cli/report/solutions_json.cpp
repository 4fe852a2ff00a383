#include "cli/report/solutions_json.hpp"

#include "cli/report/findings.hpp"
#include "cli/report/rounds.hpp"

namespace gallows::cli {
namespace {

Json counterexample_json(const Counterexample& example) {
  return {{"input", example.input},
          {"expected", example.expected},
          {"got", example.got},
          {"minimal", example.minimal},
          {"expected_line", example.expected_line},
          {"got_line", example.got_line},
          {"play", example.play}};
}

Json solution_json(const SolutionResult& solution) {
  Json tests = Json::array();
  for (const auto& [test, ruling, seconds, memory_mib] : solution.tests) {
    tests.push_back({{"name", test},
                     {"verdict", name(ruling)},
                     {"seconds", seconds},
                     {"memory_mib", memory_mib}});
  }
  return {{"path", solution.path},
          {"verdict", name(solution.ruling)},
          {"passed", passed(solution)},
          {"tests", tests},
          {"flaky", solution.flaky},
          {"max_seconds", max_seconds(solution)},
          {"max_memory_mib", max_memory_mib(solution)},
          {"faults", fault_names(solution.faults)},
          {"counterexample",
           solution.counterexample ? counterexample_json(*solution.counterexample) : Json()},
          {"message", solution.message},
          {"line", solution.line},
          {"details", solution.details},
          {"hint", solution.hint}};
}

Counterexample counterexample_from_json(const Json& json) {
  Counterexample example{json.at("input"),   json.at("expected"),      json.at("got"),
                         json.at("minimal"), json.at("expected_line"), json.at("got_line"),
                         json.at("play")};
  if (!validate(text_source(example.input), {}).readable())
    throw Error("a counterexample is damaged");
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
  solution.flaky = json.at("flaky");
  if (const Json& example = json.at("counterexample"); !example.is_null()) {
    solution.counterexample = counterexample_from_json(example);
  }
  for (const Json& fault : json.at("faults"))
    solution.faults.push_back(fault_named(fault.get<std::string>()));
  solution.hint = json.at("hint");
  return solution;
}

}  // namespace

GradingRun grading_from_json(const Json& report) {
  GradingRun run{.command = "test",
                 .passed_over = report.at("passed_over").get<std::vector<std::string>>()};
  for (const Json& solution : report.at("solutions"))
    run.solutions.push_back(solution_from_json(solution));
  return run;
}

Json grading_json(const GradingRun& run) {
  Json body{{"solutions", Json::array()}};
  for (const SolutionResult& solution : run.solutions)
    body["solutions"].push_back(solution_json(solution));
  if (run.command == "stress") {
    body["seed"] = run.seed;
    body["rounds"] = run.rounds;
  } else {
    body["passed_over"] = run.passed_over;
  }
  add_shard(body, run.shard);
  return body;
}

}  // namespace gallows::cli
