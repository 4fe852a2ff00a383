#pragma once

#include <hwy/targets.h>

namespace gallows::fuzz {

/// Calls `test` once with each instruction set that both the build and this CPU have.
template <class Test>
void for_each_vector_target(Test test) {
  static const auto targets = hwy::SupportedAndGeneratedTargets();
  struct Restore {
    ~Restore() { hwy::SetSupportedTargetsForTest(0); }
  } const restore;
  for (const auto target : targets) {
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
}

}  // namespace gallows::fuzz
