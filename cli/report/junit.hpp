#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gallows::cli {

struct JunitCase {
  enum class Result : std::uint8_t { passed, failure, error, skipped };

  std::string name;
  Result result = Result::passed;
  std::string message = {};
  /// May have several lines.
  std::string details = {};
  double seconds = 0;
};

struct JunitSuite {
  std::string name;
  std::vector<JunitCase> cases;
};

/// Well-formed XML, whatever bytes the strings hold.
std::string junit_report(const std::vector<JunitSuite>& suites);

}  // namespace gallows::cli
