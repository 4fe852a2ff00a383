#pragma once

#include <string>

namespace gallows {

/// The start and the end of what a program writes to stderr. The supervisor reads it, not Gallows,
/// which may be stopped by Ctrl-Z, and would leave the program to wait on a full pipe.
class ErrorLog {
 public:
  /// Takes what one read gives. Returns false if there was nothing.
  bool read_from(int pipe);

  /// Short enough for one message.
  std::string text() const { return head_ + tail_; }

 private:
  std::string head_;
  std::string tail_;
};

}  // namespace gallows
