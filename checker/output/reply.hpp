#pragma once

#include <string>

namespace gallows {

/// What a program that a judge has called should print, and how it should end.
struct Reply {
  int exit_code = 0;
  std::string out = {};
  std::string err = {};
};

}  // namespace gallows
