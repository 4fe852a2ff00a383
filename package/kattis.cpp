// The Kattis problem package format: its 2025-09 version, its legacy one, and DOMjudge's form of
// that.
#include <fmt/format.h>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

#include "package/formats.hpp"
#include "package/statement.hpp"
#include "package/yaml.hpp"

namespace gallows {
namespace {

/// The same problem has the same uuid, and other data makes another problem.
std::string uuid_of(const Problem& problem) {
  boost::uuids::uuid uuid =
      boost::uuids::name_generator_sha1(boost::uuids::ns::oid())(problem.title);
  for (const TestCase& test : problem.tests) {
    std::string text;
    text.reserve(test.input.size() + test.answer.size());
    for (const Blob& part : {test.input, test.answer})
      copy(part.open(), [&](std::string_view bytes) { text += bytes; });
    uuid = boost::uuids::name_generator_sha1(uuid)(text);
  }
  return to_string(uuid);
}

/// The legacy format has no room for a region.
std::string language_code(const Problem& problem) {
  return std::string(tag(problem.language).substr(0, 2));
}

/// `write_head` gives the keys that the versions do not share.
template <class Write>
std::string problem_yaml(const Problem& problem, KattisVersion version, Write write_head) {
  return yaml_file([&](YAML::Emitter& out) {
    write_head(out);
    out << "uuid" << uuid_of(problem);
    out << "license" << "unknown";
    out << "limits" << YAML::BeginMap;
    out << "memory" << problem.memory_limit_mib;
    out << "output" << output_limit_mib(problem);
    // With its point, even if it is whole.
    if (version == KattisVersion::of_2025)
      out << "time_limit" << fmt::format("{:#}", problem.time_limit_seconds);
    out << YAML::EndMap;
  });
}

Files shared_files(const Problem& problem, KattisVersion version) {
  Files files = kattis_data(problem, version);
  files["input_validators/validator.cpp"] = validator_source(problem, "kattis");
  files.merge(in_folder("submissions/accepted", accepted_solutions(problem)));
  for (const auto& [file, source, passes_a_group] :
       wrong_solutions(problem, secret_tests(problem))) {
    // The legacy format calls a solution accepted once it has points. Neither has a presentation
    // error.
    const bool is_partial = passes_a_group && version == KattisVersion::legacy;
    files[fmt::format("submissions/{}/{}", is_partial ? "partially_accepted" : "wrong_answer",
                      file)] = source;
  }
  return files;
}

/// With `validator_flags`, the judge's own comparison is used, and no checker is carried.
Files legacy_files(const Problem& problem, const std::string& validator_flags = "") {
  Files files = shared_files(problem, KattisVersion::legacy);
  files["problem.yaml"] = problem_yaml(problem, KattisVersion::legacy, [&](YAML::Emitter& out) {
    if (!problem.groups.empty()) {
      out << "type" << "scoring";
      out << "grading" << YAML::BeginMap << "show_test_data_groups" << true << YAML::EndMap;
    }
    out << "validation" << (validator_flags.empty() ? "custom" : "default");
    if (!validator_flags.empty()) out << "validator_flags" << validator_flags;
    out << "name" << YAML::SingleQuoted << problem.title;
  });
  if (validator_flags.empty())
    files["output_validators/checker/checker.cpp"] = checker_source(problem, "kattis");
  return files;
}

/// Kattis' own comparison takes the same flags, but overlooks whatever follows a NUL.
std::string domjudge_flags(Whitespace whitespace) {
  if (whitespace == Whitespace::trailing) return "";
  return whitespace == Whitespace::any ? "case_sensitive" : "case_sensitive space_change_sensitive";
}

}  // namespace

Files kattis_package(const Problem& problem) {
  Files files = shared_files(problem, KattisVersion::of_2025);
  files["problem.yaml"] = problem_yaml(problem, KattisVersion::of_2025, [&](YAML::Emitter& out) {
    out << "problem_format_version" << "2025-09";
    out << "type" << (problem.groups.empty() ? "pass-fail" : "scoring");
    out << "name";
    if (problem.language == StatementLanguage::english) {
      out << YAML::SingleQuoted << problem.title;
    } else {
      out << YAML::BeginMap << language_code(problem) << YAML::SingleQuoted << problem.title
          << YAML::EndMap;
    }
  });
  files["output_validator/checker.cpp"] = checker_source(problem, "kattis");
  files["statement/problem." + language_code(problem) + ".tex"] = latex_statement(problem);
  return in_folder(problem.id, std::move(files));
}

Files kattis_legacy_package(const Problem& problem) {
  Files files = legacy_files(problem);
  files["problem_statement/problem." + language_code(problem) + ".tex"] = latex_statement(problem);
  return in_folder(problem.id, std::move(files));
}

Files domjudge_package(const Problem& problem) {
  Files files = legacy_files(problem, domjudge_flags(problem.whitespace));
  files["domjudge-problem.ini"] = fmt::format("timelimit = {}\n", problem.time_limit_seconds);
  files["problem_statement/problem.html"] = html_statement(problem);
  return files;
}

}  // namespace gallows
