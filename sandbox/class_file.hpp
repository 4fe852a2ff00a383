#pragma once

#include <cstdint>
#include <string_view>

namespace gallows {

enum class MainMethod : std::uint8_t {
  none,
  /// From Java 25 on, it need not be public or static, or take arguments.
  short_form,
  /// `public static void main(String[])`.
  full_form,
};

/// The one that a compiled Java class has of its own. A class that only calls another's has the
/// same words in it, so the file is read as chapter 4 of the Java Virtual Machine Specification
/// lays it out. Throws Error if it is cut short.
MainMethod main_method_in(std::string_view class_file);

}  // namespace gallows
