// What Gallows and the harness say to each other. The harness reads a HarnessRequest from its
// stdin. Its stdout is a file that starts with a HarnessStatus, and goes on with the inputs that it
// keeps. Both ends are built together.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hangman/mutator/mutator.hpp"

namespace gallows {

inline constexpr std::size_t max_fuzzed_bytes = 4096;

/// The harness keeps this up to date in shared memory, so it is true however the harness ends.
struct HarnessStatus {
  std::uint64_t runs = 0;
  std::uint64_t rounds = 0;
  std::uint32_t edges = 0;
  std::uint32_t edges_reached = 0;
  /// The input that the program has now.
  std::uint32_t input_size = 0;
  std::array<char, max_fuzzed_bytes> input = {};
};

struct HarnessRequest {
  /// The harness is only to run the inputs, and then to write the address of each block of the
  /// program's code, with 1 after it if that was reached and 0 if not.
  bool only_measures = false;
  Rules rules = {};
  Literals literals = {};
  /// Legal files.
  std::vector<std::string> inputs = {};
};

std::string request_text(const HarnessRequest& request);
HarnessRequest request_from(const std::string& text);

/// Cuts text after each line that holds -1. What follows the last is dropped.
std::vector<std::string> inputs_in(std::string_view text);

/// For a legal file. It is far quicker on a small one than the Scanner is.
Rounds rounds_of(std::string_view input);

}  // namespace gallows
