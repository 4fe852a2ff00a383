#include "task/cause.hpp"

#include <algorithm>

namespace gallows {

Causes seen_on(SeenOn input, Causes causes) {
  for (Cause& cause : causes) cause.seen_on = input;
  return causes;
}

bool has_kind(const Causes& causes, CauseKind kind) {
  return std::ranges::count(causes, kind, &Cause::kind) > 0;
}

}  // namespace gallows
