// ZeroJudge's own import file, and the same problem as files to upload by hand.
#include <fmt/format.h>

#include <algorithm>

#include "package/formats.hpp"
#include "package/statement.hpp"
#include "support/json.hpp"

namespace gallows {
namespace {

struct ScoredTest {
  const TestCase* test;
  /// Its share of 100, and the whole number that it gets.
  double share;
  int points = 1;
};

/// ZeroJudge throws the points away unless they add up to 100 and none is 0.
std::vector<ScoredTest> scored_tests(const Problem& problem) {
  std::vector<ScoredTest> scored;
  for (const auto& [group, tests] : subtasks_of(problem)) {
    const double share =
        100.0 * group.points / total_points(problem) / static_cast<double>(tests.size());
    for (const std::size_t test : tests) scored.push_back({&problem.tests[test], share});
  }
  const auto owed = [](const ScoredTest& each) { return each.share - each.points; };
  for (std::size_t given = scored.size(); given < 100; ++given)
    ++std::ranges::max_element(scored, {}, owed)->points;
  return scored;
}

/// Several go into the one field as a JSON array.
std::string samples_field(const Problem& problem, Blob TestCase::* part) {
  Json texts = Json::array();
  for (const TestCase& sample : samples_of(problem)) texts.push_back((sample.*part).text());
  return texts.size() == 1 ? texts[0].get<std::string>() : texts.dump();
}

constexpr const char* steps = R"(On the problem's edit page in ZeroJudge:

1. Upload the .in and .out files, with the patterns {0}_##.in and {0}_##.out.
2. Set the memory limit to {1} MB, and each test's time limit and score as below.
3. Choose the mode Special and the language CPP, and paste Special_{0}.cpp.
4. Paste the parts of statement.html.

Test  Seconds  Score
)";

}  // namespace

Groups groups_on_zerojudge(const Problem& problem) {
  Groups groups = problem.groups;
  for (Group& group : groups) group.points = 0;
  for (const ScoredTest& each : scored_tests(problem))
    std::ranges::find(groups, each.test->group, &Group::name)->points += each.points;
  return groups;
}

Files zerojudge_package(const Problem& problem) {
  Files files{{"Special_" + problem.id + ".cpp", checker_source(problem, "zerojudge")},
              {"statement.html", html_statement(problem)}};
  std::string text = fmt::format(steps, problem.id, problem.memory_limit_mib);
  std::size_t number = 0;
  for (const auto& [test, share, points] : scored_tests(problem)) {
    files[fmt::format("{}_{:02}.in", problem.id, number)] = test->input;
    files[fmt::format("{}_{:02}.out", problem.id, number)] = test->answer;
    text += fmt::format("{:02}    {:<7}  {}\n", number++, seconds_for(*test, problem), points);
  }
  files["steps.txt"] = text;
  return files;
}

std::string zjson_file(const Problem& problem) {
  // A fixed date keeps the file the same from one run to the next.
  const char* const date = "2000-01-01 00:00:00.0";
  const StatementParts parts = html_statement_parts(problem);
  Json file{{"judgemode", "Special"},
            {"title", problem.title},
            {"locale", problem.language == StatementLanguage::english ? "en_US" : "zh_TW"},
            {"content", parts.story},
            {"theinput", parts.input},
            {"theoutput", parts.output},
            {"hint", parts.notes},
            {"sampleinput", samples_field(problem, &TestCase::input)},
            {"sampleoutput", samples_field(problem, &TestCase::answer)},
            {"specialjudge_language", {{"name", "CPP"}, {"suffix", "cpp"}}},
            {"specialjudge_code", checker_source(problem, "zerojudge")},
            {"language", "CPP"},
            {"samplecode", accepted_solutions(problem).at("sets.cpp").text()},
            {"comment", ""},
            {"sortable", ""},
            {"backgrounds", "[]"},
            {"keywords", "[]"},
            {"reference", "[UVa489]"},
            {"difficulty", 1},
            {"errmsg_visible", 1},
            {"inserttime", date},
            {"updatetime", date},
            {"problemimages", Json::array()},
            {"memorylimit", problem.memory_limit_mib}};
  const std::vector<ScoredTest> scored = scored_tests(problem);
  file["testfilelength"] = scored.size();
  for (const auto& [test, share, points] : scored) {
    file["timelimits"].push_back(seconds_for(*test, problem));
    file["scores"].push_back(points);
    file["testinfiles"].push_back(test->input.text());
    file["testoutfiles"].push_back(test->answer.text());
  }
  return file.dump(1) + '\n';
}

}  // namespace gallows
