#include <fmt/format.h>

#include "package/formats.hpp"
#include "package/statement.hpp"
#include "package/yaml.hpp"

namespace gallows {
namespace {

/// Hydro takes a program's language from its name. A plain `.cc` is built as C++14.
constexpr const char* checker_name = "checker.cc";
constexpr const char* validator_name = "validator.cc.cc17o2";

/// Hydro's own `default` is the trailing mode.
bool hydro_needs_checker(const Problem& problem) {
  return problem.whitespace != Whitespace::trailing;
}

std::string milliseconds(double seconds) { return fmt::format("{:.0f}ms", 1000 * seconds); }

void write_subtask(YAML::Emitter& out, const Subtask& subtask, const Problem& problem) {
  out << "score" << subtask.group.points;
  out << "type" << "min";
  out << "cases" << YAML::BeginSeq;
  for (const std::size_t test : subtask.tests) {
    out << YAML::Flow << YAML::BeginMap;
    out << "input" << flat_name(test, ".in");
    out << "output" << flat_name(test, ".out");
    out << "time" << milliseconds(seconds_for(problem.tests[test], problem));
    out << YAML::EndMap;
  }
  out << YAML::EndSeq;
}

void write_config(YAML::Emitter& out, const Problem& problem) {
  // Hydro goes by each case's own time. HUSTOJ, which imports this zip too, goes by this one.
  out << "time" << milliseconds(summed_limit_seconds(problem));
  out << "memory" << fmt::format("{}m", problem.memory_limit_mib);
  out << "checker_type" << (hydro_needs_checker(problem) ? "testlib" : "default");
  if (hydro_needs_checker(problem)) out << "checker" << checker_name;
  out << "validator" << validator_name;
  out << "subtasks" << YAML::BeginSeq;
  int id = 0;
  for (const Subtask& subtask : subtasks_of(problem)) {
    out << YAML::BeginMap << "id" << ++id;
    write_subtask(out, subtask, problem);
    out << YAML::EndMap;
  }
  out << YAML::EndSeq;
}

}  // namespace

Files hydro_package(const Problem& problem) {
  Files data = flat_package(problem);
  data["config.yaml"] = yaml_file([&](YAML::Emitter& out) { write_config(out, problem); });
  if (hydro_needs_checker(problem)) data[checker_name] = checker_source(problem, "hydro");
  data[validator_name] = validator_source(problem, "testlib");

  Files files = in_folder("testdata", std::move(data));
  files["problem.yaml"] = yaml_file([&](YAML::Emitter& out) {
    out << "title" << YAML::SingleQuoted << problem.title;
    // HUSTOJ imports this zip too, but only if it has tags.
    out << "tag" << YAML::Flow << YAML::BeginSeq << "simulation" << YAML::EndSeq;
  });
  files["problem.md"] = hydro_statement(problem);
  return in_folder(problem.id, std::move(files));
}

}  // namespace gallows
