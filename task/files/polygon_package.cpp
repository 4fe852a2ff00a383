// A full package of Polygon, as its problem.xml states it.
#include <fmt/format.h>
#include <pugixml.hpp>

#include "support/pattern.hpp"
#include "support/text.hpp"
#include "task/files/readers.hpp"

namespace gallows {
namespace {

/// The file of a test, by a pattern such as `tests/%02d.a`.
std::string numbered_file(const std::string& pattern, std::size_t number) {
  const auto parts = search(pattern, R"(^([^%]*)%0?(\d?)d([^%]*)$)");
  if (!parts) throw Error(quote(pattern) + " in problem.xml is not a pattern for the tests' names");
  return fmt::format("{}{:0{}}{}", (*parts)[1], number, std::stoi('0' + (*parts)[2]), (*parts)[3]);
}

void read_testset(const FileTree& tree, const pugi::xml_node& testset, TaskFiles& task) {
  for (const pugi::xml_node test : testset.child("tests").children("test")) {
    const std::size_t number = task.tests.size() + 1;
    const std::string input = numbered_file(testset.child_value("input-path-pattern"), number);
    const std::string answer = numbered_file(testset.child_value("answer-path-pattern"), number);
    if (!tree.files.contains(input))
      throw Error(tree.shown(input) +
                  " is missing; download the full package, which has the generated tests");
    const bool has_answer = tree.files.contains(answer);
    task.tests.push_back({.name = input,
                          .description = "",
                          .input = clean_test_file(tree.files.at(input)),
                          .answer = has_answer ? clean_test_file(tree.files.at(answer)) : Blob(),
                          .has_answer = has_answer,
                          .is_stated_sample = test.attribute("sample").as_bool()});
  }
}

}  // namespace

bool is_polygon_package(const FileTree& tree) {
  constexpr std::size_t enough_bytes = 1 << 16;
  const auto file = tree.files.find("problem.xml");
  return file != tree.files.end() &&
         file->second.text(enough_bytes).find("<judging") != std::string::npos;
}

TaskFiles read_polygon_package(const FileTree& tree, const TaskRequest& request, const Sink& warn) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result result =
          document.load_string(tree.settings_in("problem.xml").c_str());
      !result)
    throw Error(fmt::format("cannot use {}: {}", tree.shown("problem.xml"), result.description()));
  const pugi::xml_node problem = document.child("problem");
  if (problem.child("assets").child("interactor"))
    throw Error(tree.name.string() + " is interactive, which Gallows cannot judge");

  TaskFiles task{.title = problem.child("names").child("name").attribute("value").value()};
  const pugi::xml_node testset =
      problem.child("judging").find_child_by_attribute("testset", "name", "tests");
  if (request.tests.empty()) read_testset(tree, testset, task);
  if (const double milliseconds = testset.child("time-limit").text().as_double(); milliseconds > 0)
    task.limits.seconds = milliseconds / 1000;
  if (const double bytes = testset.child("memory-limit").text().as_double(); bytes > 0)
    task.limits.memory_mib = bytes / mib;

  const auto sources_at = [&](const char* query) {
    std::vector<JurySource> sources;
    for (const pugi::xpath_node& found : problem.select_nodes(query)) {
      JurySource source =
          read_jury_source(tree, found.node().attribute("path").value(), request.encoding);
      if (source.language == nullptr)
        warn(fmt::format("{} is not used: {}", source.path, source.obstacle));
      if (source.language != nullptr) sources.push_back(std::move(source));
    }
    return sources;
  };
  task.solutions = sources_at("assets/solutions/solution[@tag='main']/source");
  for (JurySource& source : sources_at("assets/solutions/solution[@tag='accepted']/source"))
    task.solutions.push_back(std::move(source));
  for (JurySource& source : sources_at("assets/validators/validator/source"))
    task.validators.push_back({std::move(source)});
  if (!request.checker.empty()) return task;
  task.checkers = sources_at("assets/checker/source");
  if (task.checkers.empty() && problem.child("assets").child("checker"))
    throw Error("cannot run the checker of " + tree.name.string() +
                "; give another with --checker");
  return task;
}

}  // namespace gallows
