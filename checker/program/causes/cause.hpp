#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reference/faults/fault.hpp"

namespace gallows {

enum class CauseKind : std::uint8_t {
  rule,
  memory,
  uninitialised,
  reading,
  output,
  exception,
  slow,
  file,
  build
};

inline constexpr std::array<std::string_view, 9> cause_kind_names{
    "rule", "memory", "uninitialised", "reading", "output", "exception", "slow", "file", "build"};

constexpr std::string_view name(CauseKind kind) {
  return cause_kind_names[static_cast<std::size_t>(kind)];
}

enum class SeenOn : std::uint8_t { any_input, counterexample, public_input };

/// One thing that is wrong with a program.
struct Cause {
  CauseKind kind;
  /// A sentence or two. It may hold a user's text.
  std::string message;
  /// The user's own name for the source, and a line of it; empty and 0 if there is none to point
  /// at.
  std::string file = {};
  std::size_t line = 0;
  const Fault* fault = nullptr;
  /// If the message repeats anything that the program wrote, which may be a piece of its input: the
  /// same without that, and which input it was.
  std::string discreet_message = {};
  SeenOn seen_on = SeenOn::any_input;
};

/// The most useful first.
using Causes = std::vector<Cause>;

/// A fault of the catalogue, in its own words.
Cause cause_of(const Fault& fault);

/// For a program that is right but for the stroke at which it loses.
Cause other_strokes_cause(int played, int right);

Causes seen_on(SeenOn input, Causes causes);

bool has_kind(const Causes& causes, CauseKind kind);

Faults faults_in(const Causes& causes);

}  // namespace gallows
