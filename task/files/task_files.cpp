#include "task/files/task_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/sha256.hpp"
#include "support/text.hpp"
#include "support/unpacked.hpp"
#include "task/files/readers.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

bool is_package(const FileTree& tree) {
  return is_kattis_package(tree) || is_polygon_package(tree);
}

/// Zipping a package puts a folder around it, and a contest's folder holds several.
std::optional<FileTree> package_in(const FileTree& tree) {
  if (is_package(tree)) return tree;
  std::map<std::string, FileTree> found;
  for (const auto& [path, contents] : tree.files) {
    if (!fs::path(path).filename().string().starts_with("problem.")) continue;
    FileTree inner = tree.subtree(fs::path(path).parent_path());
    if (is_package(inner)) found.emplace(inner.name, std::move(inner));
  }
  if (found.empty()) return std::nullopt;
  if (found.size() == 1) return found.begin()->second;
  Words names;
  for (const auto& [name, inner] : found) names.push_back(name);
  throw Error(fmt::format("{} holds {}; give one of {}", tree.name.string(),
                          plural(names.size(), "problem"), some_of(names)));
}

TaskFiles read_task_path(const TaskRequest& request, const Sink& warn) {
  std::error_code absent;
  const bool has_many_files = fs::is_directory(request.task, absent) ||
                              has_archive_name(request.task) ||
                              extension_of(request.task) == ".kpp";
  const std::optional<FileTree> package =
      has_many_files ? package_in(read_tree(request.task, request.encoding)) : std::nullopt;
  TaskFiles task;
  if (!package) {
    if (request.tests.empty()) read_plain_tests(request.task, request.encoding, warn, task);
    return task;
  }
  task = is_kattis_package(*package) ? read_kattis_package(*package, request, warn)
                                     : read_polygon_package(*package, request, warn);
  for (const auto& [path, contents] : package->is_on_disk ? package->files : Files())
    task.paths.push_back(package->shown(path));
  return task;
}

void replace_tests(const TaskRequest& request, const Sink& warn, TaskFiles& task) {
  task.timed_tests = std::exchange(task.tests, {});
  task.groups.clear();
  read_plain_tests(request.tests, request.encoding, warn, task);
  for (TestCase& test : task.tests) test.checker_arguments = task.checker_arguments;
}

void add_typed_programs(const TaskRequest& request, TaskFiles& task) {
  const auto typed = [&](const std::string& path) {
    task.paths.push_back(path);
    return typed_jury_source(path, request.encoding);
  };
  if (!request.reference.empty())
    task.solutions.insert(task.solutions.begin(), typed(request.reference));
  if (!request.generator.empty()) task.generator = typed(request.generator);
  if (!request.validator.empty()) task.validators = {{typed(request.validator)}};
  if (!request.checker.empty()) task.checkers = {typed(request.checker)};
}

/// Groups often share tests, and a program need run on each only once.
void find_copies(TaskFiles& task) {
  std::map<std::uint64_t, int> of_each_size;
  for (const TestCase& test : task.tests) ++of_each_size[test.input.size()];
  std::map<std::pair<std::string, Words>, std::size_t> firsts;
  for (std::size_t i = 0; i < task.tests.size(); ++i) {
    TestCase& test = task.tests[i];
    if (of_each_size[test.input.size()] == 1) continue;
    const auto [first, is_new] = firsts.try_emplace(
        {sha256(test.input.open()) + sha256(test.answer.open()), test.checker_arguments}, i);
    if (!is_new) test.copy_of = first->second;
  }
}

std::string title_from_path(const TaskRequest& request) {
  for (const std::string& path :
       {request.task, request.tests, request.generator, request.reference}) {
    if (path.empty()) continue;
    const fs::path full = (fs::absolute(path) / "").lexically_normal().parent_path();
    std::error_code absent;
    return fs::is_directory(full, absent) ? full.filename() : full.stem();
  }
  return "";
}

}  // namespace

TokenComparison TaskFiles::comparison_for(const Words& flags) const {
  TokenComparison chosen = is_kattis ? kattis_comparison(flags) : comparison;
  if (float_tolerance) chosen.absolute_tolerance = chosen.relative_tolerance = float_tolerance;
  return chosen;
}

TaskFiles read_task(const TaskRequest& request, const Sink& warn) {
  TaskFiles task;
  if (!request.task.empty()) {
    task = read_task_path(request, warn);
    task.paths.push_back(request.task);
  }
  if (!request.tests.empty()) replace_tests(request, warn, task);
  add_typed_programs(request, task);
  task.comparison.whitespace = request.whitespace;
  task.float_tolerance = request.float_tolerance;
  if (task.title.empty()) task.title = title_from_path(request);
  Words unanswered;
  for (const TestCase& test : task.tests) {
    if (!test.has_answer) unanswered.push_back(test.name);
  }
  if (!unanswered.empty() && task.solutions.empty())
    throw Error("no answer was found for " + some_of(unanswered) + "; add it, or give --reference");
  find_copies(task);
  return task;
}

}  // namespace gallows
