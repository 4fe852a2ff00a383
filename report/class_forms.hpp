// Each form of the report on a class.
#pragma once

#include <string>

#include "report/runs/programs.hpp"
#include "report/text.hpp"

namespace gallows {

std::string text_report(const ClassRun& run, const Palette& palette);
/// What --fix-seconds would add, if it was not given.
std::string closing_text(const ClassRun& run);
std::string json_report(const ClassRun& run);
std::string html_report(const ClassRun& run);

/// The gradebook, if there is one, or else Gallows' own table.
std::string csv_report(const ClassRun& run);

/// In a feedback page's title, this stands between the task's title and the person's name.
inline constexpr const char* feedback_title = ": feedback for ";

/// A page for one person alone. It has nothing of anyone else, of the seed, or of a secret test.
std::string feedback_page(const Mark& mark, const std::string& task_title);

/// The way back from `json_report`.
ClassRun class_from_json(const Json& report);

}  // namespace gallows
