#include <fmt/format.h>

#include "package/formats.hpp"
#include "package/statement.hpp"
#include "package/yaml.hpp"

namespace gallows {
namespace {

/// A bare file name would be built as C++14.
void write_program(YAML::Emitter& out, const std::string& role) {
  out << role << YAML::BeginMap;
  out << "file" << role + ".cc";
  out << "lang" << "cc.cc17o2";
  out << YAML::EndMap;
}

void write_config(YAML::Emitter& out, const Problem& problem) {
  out << "time" << fmt::format("{:.0f}ms", 1000 * problem.time_limit_seconds);
  out << "memory" << fmt::format("{}m", problem.memory_limit_mib);
  out << "checker_type" << "testlib";
  write_program(out, "checker");
  write_program(out, "validator");
  out << "subtasks" << YAML::BeginSeq << YAML::BeginMap;
  out << "score" << 100;
  out << "type" << "min";
  out << "cases";
  write_flat_tests(out, problem, "input", "output");
  out << YAML::EndMap << YAML::EndSeq;
}

}  // namespace

Files hydro_package(const Problem& problem) {
  Files data = flat_package(problem);
  data["config.yaml"] = yaml_file([&](YAML::Emitter& out) { write_config(out, problem); });
  data["checker.cc"] = checker_source(problem, "hydro");
  data["validator.cc"] = validator_source(problem, "testlib");

  Files files = in_folder("testdata", std::move(data));
  files["problem.yaml"] =
      yaml_file([&](YAML::Emitter& out) { out << "title" << YAML::SingleQuoted << problem.title; });
  files["problem.md"] = markdown_statement(problem);
  return in_folder(problem.id, std::move(files));
}

}  // namespace gallows
