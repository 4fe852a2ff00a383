// The reader of each form of task. task_files.cpp chooses among them.
#pragma once

#include "task/files/problem_yaml.hpp"
#include "task/files/task_files.hpp"

namespace gallows {

/// As it would be if it had been saved on Linux: with no byte order mark, and LF for CRLF or CR.
Blob clean_test_file(const Blob& bytes);

/// Inputs and answers in any layout, and the limits that a judge's settings among them state.
void read_plain_tests(const std::string& path, const Encoding& encoding, const Sink& warn,
                      TaskFiles& task);

bool is_kattis_package(const FileTree& tree);
TaskFiles read_kattis_package(const FileTree& tree, const TaskRequest& request, const Sink& warn);

/// What a Kattis package has in `data/`.
struct KattisData {
  std::vector<TestCase> tests = {};
  Groups groups = {};
  /// Those of the first test of each folder, from the last folder to the first.
  std::vector<GroupSettings> settings = {};
};

KattisData read_kattis_data(const FileTree& tree, const ProblemYaml& problem, const Sink& warn);

bool is_polygon_package(const FileTree& tree);
TaskFiles read_polygon_package(const FileTree& tree, const TaskRequest& request, const Sink& warn);

}  // namespace gallows
