#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include "package/formats.hpp"
#include "package/yaml.hpp"

namespace gallows {
namespace {

/// A user's description may be in any encoding, and the format allows only UTF-8.
bool is_plain_line(const std::string& text) {
  return !text.empty() &&
         std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

/// A name that the format allows, and that sorts as the `count` things of its kind are ordered.
std::string ordered_name(std::size_t index, std::size_t count, const std::string& own) {
  std::string name = plain_name(boost::replace_all_copy(own, "/", "-"), "-_").substr(0, 60);
  name.erase(0, name.find_first_not_of("0123456789-_"));
  name.erase(name.find_last_not_of("-_") + 1);
  return fmt::format("{:0{}}{}{}", index + 1, std::to_string(count).size(), name.empty() ? "" : "-",
                     name);
}

void add_test(Files& files, const std::string& path, const TestCase& test, KattisVersion version) {
  files[path + ".in"] = test.input;
  files[path + ".ans"] = test.answer;
  const std::string& about = test.description;
  if (!is_plain_line(about)) return;
  if (version == KattisVersion::legacy) {
    files[path + ".desc"] = about + '\n';
  } else {
    files[path + ".yaml"] =
        yaml_file([&](YAML::Emitter& out) { out << "description" << YAML::SingleQuoted << about; });
  }
}

std::string folder_for(const Problem& problem, std::size_t group) {
  if (problem.groups.empty()) return "secret";
  return "secret/" + ordered_name(group, problem.groups.size(), problem.groups[group].name);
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
  return files;
}

/// A group stops at its first failure, and earns the least that any of its tests does.
Files legacy_scoring(const Problem& problem) {
  const auto settings = [](const char* on_reject, int most, const char* grader_flags,
                           auto write_more) {
    return yaml_file([&](YAML::Emitter& out) {
      out << "on_reject" << on_reject;
      out << "range" << fmt::format("0 {}", most);
      out << "grader_flags" << grader_flags;
      write_more(out);
    });
  };
  const auto nothing = [](YAML::Emitter&) {};
  const int total = total_points(problem);
  Files files{
      {"testdata.yaml", settings("continue", total, "ignore_sample", nothing)},
      {"sample/testdata.yaml", settings("continue", 0, "first_error",
                                        [](YAML::Emitter& out) { out << "accept_score" << 0; })},
      {"secret/testdata.yaml",
       settings("continue", total, "first_error accept_if_any_accepted", nothing)}};
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    const Group& group = problem.groups[i];
    files[folder_for(problem, i) + "/testdata.yaml"] =
        settings("break", group.points, "min", [&](YAML::Emitter& out) {
          out << "accept_score" << group.points;
          if (group.has_rule) out << "input_validator_flags" << "--group " + group.name;
        });
  }
  return files;
}

Files settings_of_2025(const Problem& problem) {
  const auto settings = [&](auto write_more) {
    return yaml_file([&](YAML::Emitter& out) {
      // The checker needs no flags, but BAPCtools reads these to know which outputs it should
      // accept.
      out << "output_validator_args" << YAML::Flow << YAML::BeginSeq << "case_sensitive";
      if (problem.whitespace != Whitespace::any) out << "space_change_sensitive";
      out << YAML::EndSeq;
      write_more(out);
    });
  };
  Files files;
  for (const std::string folder : {"sample", "valid_output", "invalid_output"})
    files[folder + "/test_group.yaml"] = settings([](YAML::Emitter&) {});
  files["secret/test_group.yaml"] = settings([&](YAML::Emitter& out) {
    if (!problem.groups.empty())
      out << "max_score" << total_points(problem) << "score_aggregation" << "sum";
  });
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    const Group& group = problem.groups[i];
    files[folder_for(problem, i) + "/test_group.yaml"] = settings([&](YAML::Emitter& out) {
      out << "max_score" << group.points;
      out << "score_aggregation" << "pass-fail";
      if (!group.has_rule) return;
      out << "input_validator_args" << YAML::Flow << YAML::BeginSeq << "--group" << group.name
          << YAML::EndSeq;
    });
  }
  return files;
}

}  // namespace

std::vector<std::vector<TestCase>> secret_tests(const Problem& problem) {
  const std::vector<TestCase> samples = samples_of(problem);
  const auto is_shown = [&](const TestCase& test) {
    return std::ranges::count(samples, test.input, &TestCase::input) > 0;
  };
  std::vector<std::vector<TestCase>> secret;
  for (const Subtask& subtask : subtasks_of(problem)) {
    std::vector<TestCase>& tests = secret.emplace_back();
    for (const std::size_t test : subtask.tests) tests.push_back(problem.tests[test]);
    if (!std::ranges::all_of(tests, is_shown)) std::erase_if(tests, is_shown);
  }
  return secret;
}

Files kattis_data(const Problem& problem, KattisVersion version) {
  Files files;
  std::size_t samples = 0;
  for (const TestCase& sample : samples_of(problem))
    add_test(files, fmt::format("sample/{}", ++samples), sample, version);
  const std::vector<std::vector<TestCase>> secret = secret_tests(problem);
  for (std::size_t group = 0; group < secret.size(); ++group) {
    const std::vector<TestCase>& tests = secret[group];
    for (std::size_t i = 0; i < tests.size(); ++i) {
      add_test(files,
               folder_for(problem, group) + '/' + ordered_name(i, tests.size(), tests[i].name),
               tests[i], version);
    }
  }
  if (version == KattisVersion::of_2025) {
    files.merge(validator_tests(problem));
    files.merge(settings_of_2025(problem));
  } else if (!problem.groups.empty()) {
    files.merge(legacy_scoring(problem));
  }
  return in_folder("data", std::move(files));
}

}  // namespace gallows
