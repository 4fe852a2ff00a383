#pragma once

#include <string>
#include <vector>

#include "cli/report/report.hpp"
#include "reference/validator.hpp"

namespace gallows::cli {

struct ValidatedFile {
  std::string path;
  Validation result;
  /// Why the file could not be opened or read, if so.
  std::string error;
};

Report validation_report(const std::vector<ValidatedFile>& files);

}  // namespace gallows::cli
