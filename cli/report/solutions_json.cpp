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

Json solution_json(const Solution& solution) {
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

}  // namespace

Json grading_json(const GradingRun& run) {
  Json body{{"solutions", Json::array()}};
  for (const Solution& solution : run.solutions)
    body["solutions"].push_back(solution_json(solution));
  if (run.command == "stress") {
    body["seed"] = run.seed;
    body["rounds"] = run.rounds;
  } else {
    body["passed_over"] = run.passed_over;
  }
  return body;
}

}  // namespace gallows::cli
