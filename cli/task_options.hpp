// The options by which users bring a task of their own.
#pragma once

#include "cli/arguments.hpp"
#include "support/json.hpp"
#include "task/user/user_task.hpp"

namespace gallows::cli {

Options task_options();

/// Whether any of them is given, so that the task is not Hangman.
bool is_user_task(const Arguments& arguments);

/// The paths that they give.
std::vector<std::string> task_paths(const Arguments& arguments);

/// Refuses Hangman's own options, and those that the task leaves no room for.
TaskFiles read_user_task(const Arguments& arguments);

Words generator_arguments(const Arguments& arguments);

/// What a report records of the task.
/// `limit_reason` is empty unless the time limit was derived.
Json task_settings_of(const UserTask& task, const std::string& limit_reason);

}  // namespace gallows::cli
