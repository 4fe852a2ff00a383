#include "hangman/fuzzing/harness/near_misses.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace gallows::harness {
namespace {

constexpr std::uint64_t far = UINT64_MAX;

struct Comparison {
  std::uint64_t distance = far;
  std::string input;
  std::uint64_t came_nearer_at = 0;
};

/// A comparison goes by its address, and two that are this far apart share a place.
constexpr std::size_t places = 1 << 12;

std::array<Comparison, places> comparisons;
std::vector<std::size_t> never_equal;
std::uint64_t runs = 0;

/// One more than the least distance in this run, or 0. A program's threads may race for these,
/// which at worst loses a distance.
std::array<std::uint64_t, places> in_this_run;

void note(const void* address, std::uint64_t a, std::uint64_t b) {
  const std::uint64_t distance = std::min(a - b, b - a);
  std::uint64_t& least = in_this_run[reinterpret_cast<std::uintptr_t>(address) / 4 % places];
  if (least == 0 || distance < least) least = distance + 1;
}

}  // namespace

bool note_near_misses(std::string_view input) {
  bool came_nearer = false;
  ++runs;
  for (std::size_t place = 0; place < places; ++place) {
    if (in_this_run[place] == 0) continue;
    const std::uint64_t distance = std::exchange(in_this_run[place], 0) - 1;
    Comparison& best = comparisons[place];
    if (best.distance == far) never_equal.push_back(place);
    if (distance < best.distance) {
      best = {distance, std::string(input), runs};
      came_nearer = true;
      if (distance == 0) std::erase(never_equal, place);
    } else if (distance == best.distance && distance > 0 && input.size() <= best.input.size()) {
      best.input = input;
    }
  }
  return came_nearer;
}

std::string_view some_near_miss(Random& random) {
  if (never_equal.empty()) return "";
  const Comparison* latest = &comparisons[random.pick(never_equal)];
  for (std::size_t rivals = random.below(never_equal.size()); rivals > 0; --rivals) {
    const Comparison& rival = comparisons[random.pick(never_equal)];
    if (rival.came_nearer_at > latest->came_nearer_at) latest = &rival;
  }
  return latest->input;
}

// Each ends by jumping to libFuzzer's own, which so still sees the program as its caller.
#define GALLOWS_TRACE(name, Number)                   \
  extern "C" void name(Number a, Number b);           \
  extern "C" void __wrap_##name(Number a, Number b) { \
    note(__builtin_return_address(0), a, b);          \
    name(a, b);                                       \
  }

GALLOWS_TRACE(__sanitizer_cov_trace_cmp4, std::uint32_t)
GALLOWS_TRACE(__sanitizer_cov_trace_cmp8, std::uint64_t)
GALLOWS_TRACE(__sanitizer_cov_trace_const_cmp1, std::uint8_t)
GALLOWS_TRACE(__sanitizer_cov_trace_const_cmp4, std::uint32_t)
GALLOWS_TRACE(__sanitizer_cov_trace_const_cmp8, std::uint64_t)

}  // namespace gallows::harness
