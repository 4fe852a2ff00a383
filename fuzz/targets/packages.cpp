// Any bytes as the problem.yaml of a Kattis package, or as the settings of its groups.
#include "fuzz/target.hpp"
#include "task/files/readers.hpp"

namespace gallows::fuzz {
namespace {

/// The parts of the input, which a form feed ends, are problem.yaml and the settings of three
/// folders.
FileTree package_with(std::string_view bytes) {
  FileTree tree{.name = "package", .is_on_disk = false};
  for (const char* path : {"problem.yaml", "data/secret/testdata.yaml",
                           "data/secret/a/test_group.yaml", "data/secret/b/testdata.yaml"}) {
    const std::string_view part = bytes.substr(0, bytes.find('\f'));
    tree.files[path] = std::string(part);
    bytes.remove_prefix(std::min(bytes.size(), part.size() + 1));
  }
  for (const std::string test : {"sample/1", "secret/a/1", "secret/a/2", "secret/b/1"})
    tree.files["data/" + test + ".in"] = tree.files["data/" + test + ".ans"] = test;
  return tree;
}

}  // namespace

void run(std::string_view bytes) {
  TaskFiles task;
  try {
    task = read_kattis_package(package_with(bytes), {}, [](std::string_view) {});
  } catch (const Error& error) {
    return require(*error.what() != '\0', "a refusal says why");
  }
  require(task.tests.size() >= 4, "no test is lost");
  require(task.limits.seconds.value_or(1) > 0 && task.limits.memory_mib > 0, "limits are above 0");
  for (const Group& group : task.groups) {
    require(group.points >= 1 && group.points <= max_points, "a group's points can be stored");
    require(std::ranges::count(task.tests, group.name, &TestCase::group) > 0, "a group has tests");
  }
  for (const TestCase& test : task.tests) {
    require(compare_output(test.answer, test.answer.text() + '\n',
                           task.comparison_for(test.checker_arguments))
                    .verdict != Verdict::pe,
            "a package's flags can be used, and give no PE");
  }
}

}  // namespace gallows::fuzz
