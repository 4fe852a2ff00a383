// The Kattis problem package format: its 2025-09 version, its legacy one, and DOMjudge's form of
// that.
#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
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

std::string problem_yaml(const Problem& problem, bool legacy) {
  return yaml_file([&](YAML::Emitter& out) {
    if (legacy) {
      out << "validation" << "custom";
    } else {
      out << "problem_format_version" << "2025-09";
      out << "type" << "pass-fail";
    }
    out << "name" << YAML::SingleQuoted << problem.title;
    out << "uuid" << uuid_of(problem);
    out << "license" << "unknown";
    out << "limits" << YAML::BeginMap;
    out << "memory" << problem.memory_limit_mib;
    out << "output" << output_limit_mib(problem);
    // With its point, even if it is whole.
    if (!legacy) out << "time_limit" << fmt::format("{:#}", problem.time_limit_seconds);
    out << YAML::EndMap;
  });
}

/// The checker needs no flags, but BAPCtools reads these to know which outputs it should accept.
std::string test_group_yaml(Whitespace whitespace) {
  return yaml_file([&](YAML::Emitter& out) {
    out << "output_validator_args" << YAML::Flow << YAML::BeginSeq << "case_sensitive";
    if (whitespace != Whitespace::any) out << "space_change_sensitive";
    out << YAML::EndSeq;
  });
}

/// A user's description may be in any encoding, and the format allows only UTF-8.
bool is_plain_line(const std::string& text) {
  return !text.empty() &&
         std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

/// Each test by its path without an extension, in names that sort as the tests are ordered.
std::map<std::string, TestCase> placed_tests(const Problem& problem) {
  const std::vector<TestCase> samples = samples_of(problem);
  std::vector<TestCase> secret = problem.tests;
  std::erase_if(secret, [&](const TestCase& test) {
    return std::ranges::count(samples, test.input, &TestCase::input) > 0;
  });
  if (secret.empty()) secret = problem.tests;

  std::map<std::string, TestCase> placed;
  for (const TestCase& sample : samples)
    placed.emplace(fmt::format("data/sample/{}", placed.size() + 1), sample);
  const std::size_t width = std::to_string(secret.size()).size();
  for (std::size_t i = 0; i < secret.size(); ++i) {
    std::string name =
        plain_name(boost::replace_all_copy(secret[i].name, "/", "-"), "-_").substr(0, 60);
    name.erase(0, name.find_first_not_of("0123456789-_"));
    name.erase(name.find_last_not_of("-_") + 1);
    placed[fmt::format("data/secret/{:0{}}{}{}", i + 1, width, name.empty() ? "" : "-", name)] =
        secret[i];
  }
  return placed;
}

Files shared_files(const Problem& problem, bool legacy) {
  Files files{{"problem.yaml", problem_yaml(problem, legacy)},
              {"input_validators/validator.cpp", validator_source(problem, "kattis")},
              {legacy ? "output_validators/checker/checker.cpp" : "output_validator/checker.cpp",
               checker_source(problem, "kattis")}};
  for (const auto& [path, test] : placed_tests(problem)) {
    files[path + ".in"] = test.input;
    files[path + ".ans"] = test.answer;
    const std::string& about = test.description;
    if (!is_plain_line(about)) continue;
    if (legacy) {
      files[path + ".desc"] = about + '\n';
    } else {
      files[path + ".yaml"] = yaml_file(
          [&](YAML::Emitter& out) { out << "description" << YAML::SingleQuoted << about; });
    }
  }
  files.merge(in_folder("submissions/accepted", accepted_solutions(problem)));
  // The format has no presentation error.
  files.merge(in_folder("submissions/wrong_answer", wrong_solutions(problem)));
  return files;
}

/// Cases with which the judge's tools test the two validators.
Files validator_tests(const Problem& problem) {
  const TestCase sample = samples_of(problem).front();
  const std::string answer = sample.answer.text();
  Files files{{"invalid_input/no-terminator.in", "1\na\na\n"},
              {"invalid_input/no-guesses.in", "1\na\n\n-1\n"},
              {"invalid_input/capital.in", "1\nA\na\n-1\n"},
              {"invalid_input/long-word.in",
               "1\n" + std::string(problem.rules.max_word + 1, 'a') + "\na\n-1\n"}};
  const auto add_output = [&](const std::string& path, const std::string& output) {
    files[path + ".in"] = sample.input;
    files[path + ".ans"] = sample.answer;
    files[path + ".out"] = output;
  };
  add_output("invalid_output/lower-case", boost::replace_all_copy(answer, "You", "you"));
  add_output("invalid_output/extra-round", answer + "Round 1\nYou win.\n");
  add_output("valid_output/exact", answer);
  if (problem.whitespace != Whitespace::strict) {
    add_output("valid_output/trailing-spaces", boost::replace_all_copy(answer, "\n", " \n"));
  }
  return in_folder("data", std::move(files));
}

}  // namespace

Files kattis_package(const Problem& problem) {
  Files files = shared_files(problem, false);
  files.merge(validator_tests(problem));
  for (const std::string group : {"sample", "secret", "valid_output", "invalid_output"}) {
    files["data/" + group + "/test_group.yaml"] = test_group_yaml(problem.whitespace);
  }
  files["statement/problem.en.tex"] = latex_statement(problem);
  return in_folder(problem.id, std::move(files));
}

Files kattis_legacy_package(const Problem& problem) {
  Files files = shared_files(problem, true);
  files["problem_statement/problem.en.tex"] = latex_statement(problem);
  return in_folder(problem.id, std::move(files));
}

Files domjudge_package(const Problem& problem) {
  Files files = shared_files(problem, true);
  files["domjudge-problem.ini"] = fmt::format("timelimit = {}\n", problem.time_limit_seconds);
  files["problem_statement/problem.html"] = html_statement(problem);
  return files;
}

}  // namespace gallows
