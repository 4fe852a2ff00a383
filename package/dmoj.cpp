#include <algorithm>

#include "package/formats.hpp"
#include "package/statement.hpp"
#include "package/yaml.hpp"

namespace gallows {
namespace {

void write_init(YAML::Emitter& out, const Problem& problem) {
  constexpr std::uint64_t usual_output_mib = 24;
  out << "checker" << YAML::BeginMap;
  out << "name" << "bridged";
  out << "args" << YAML::BeginMap;
  out << "files" << "checker.cpp";
  out << "lang" << "CPP17";
  out << "type" << "testlib";
  out << YAML::EndMap << YAML::EndMap;
  out << "output_limit_length" << (std::max(usual_output_mib, output_limit_mib(problem)) << 20);
  out << "test_cases" << YAML::BeginSeq << YAML::BeginMap;
  out << "points" << 100;
  out << "batched";
  write_flat_tests(out, problem, "in", "out");
  out << YAML::EndMap << YAML::EndSeq;
}

}  // namespace

Files dmoj_package(const Problem& problem) {
  Files files = flat_package(problem);
  files["init.yml"] = yaml_file([&](YAML::Emitter& out) { write_init(out, problem); });
  files["checker.cpp"] = checker_source(problem, "dmoj");
  files["statement.md"] = markdown_statement(problem);
  return files;
}

}  // namespace gallows
