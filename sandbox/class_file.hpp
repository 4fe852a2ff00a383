#pragma once

#include <string_view>

namespace gallows {

/// Whether a compiled Java class has `public static void main(String[])` of its own. One that only
/// calls another's has the same words in it, so the file is read as chapter 4 of the Java Virtual
/// Machine Specification lays it out. Throws Error if it is cut short.
bool declares_main(std::string_view class_file);

}  // namespace gallows
