#include <algorithm>

#include "package/formats.hpp"
#include "package/statement.hpp"
#include "package/yaml.hpp"

namespace gallows {
namespace {

/// DMOJ's own `identical` is the strict mode. Its other comparisons are none of ours.
bool dmoj_needs_checker(const Problem& problem) { return problem.whitespace != Whitespace::strict; }

void write_checker(YAML::Emitter& out) {
  out << YAML::BeginMap;
  out << "name" << "bridged";
  out << "args" << YAML::BeginMap;
  out << "files" << "checker.cpp";
  out << "lang" << "CPP17";
  out << "type" << "testlib";
  out << YAML::EndMap << YAML::EndMap;
}

void write_init(YAML::Emitter& out, const Problem& problem) {
  constexpr std::uint64_t usual_output_mib = 24;
  out << "checker";
  if (dmoj_needs_checker(problem)) {
    write_checker(out);
  } else {
    out << "identical";
  }
  out << "output_limit_length" << (std::max(usual_output_mib, output_limit_mib(problem)) << 20);
  out << "test_cases" << YAML::BeginSeq;
  for (const auto& [group, tests] : subtasks_of(problem)) {
    out << YAML::BeginMap;
    out << "points" << group.points;
    out << "batched" << YAML::BeginSeq;
    for (const std::size_t test : tests) {
      out << YAML::Flow << YAML::BeginMap;
      out << "in" << flat_name(test, ".in");
      out << "out" << flat_name(test, ".out");
      out << YAML::EndMap;
    }
    out << YAML::EndSeq << YAML::EndMap;
  }
  out << YAML::EndSeq;
}

}  // namespace

Files dmoj_package(const Problem& problem) {
  Files files = flat_package(problem);
  files["init.yml"] = yaml_file([&](YAML::Emitter& out) { write_init(out, problem); });
  if (dmoj_needs_checker(problem)) files["checker.cpp"] = checker_source(problem, "dmoj");
  files["statement.md"] = markdown_statement(problem);
  return files;
}

}  // namespace gallows
