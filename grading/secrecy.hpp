#pragma once

#include <vector>

#include "judging/result.hpp"
#include "task/task.hpp"

namespace gallows {

/// Takes out whatever could give a secret test away to the program's author: a failing input that
/// is large or is itself a test, and what the program wrote on any input that is not shown. Only
/// `message`, which is for the teacher, may still quote a test.
void keep_tests_secret(SolutionResult& solution, const Task& task);

}  // namespace gallows
