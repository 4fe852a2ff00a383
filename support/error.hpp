#pragma once

#include <stdexcept>

namespace gallows {

/// The job could not be done. The message is one line, fit to show to a user as it is.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gallows
