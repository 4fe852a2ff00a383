// Lets Ctrl-C unwind the stack, so that temporary files and child processes are cleaned up.
#pragma once

#include <exception>

namespace gallows {

struct Interrupted : std::exception {
  const char* what() const noexcept override { return "interrupted"; }
};

/// While one of these lives, a signal that would end the process is held back instead, and
/// blocking calls return early. When the last one dies, the signal takes its course.
class DeferInterrupts {
 public:
  DeferInterrupts();
  ~DeferInterrupts();
  DeferInterrupts(const DeferInterrupts&) = delete;
  DeferInterrupts& operator=(const DeferInterrupts&) = delete;
};

/// Throws Interrupted if a signal is being held back.
void throw_if_interrupted();

/// Lets the work that is left go on after Interrupted was caught, unless another signal comes. The
/// first still takes its course in the end.
void postpone_interrupt();

}  // namespace gallows
