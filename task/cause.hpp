// What is wrong with a program, and the detectors that find that out.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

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

/// Which input a cause was seen on. That decides whether its author may be told all of it.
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
  /// The name of the mistake in the task's catalogue; empty if it has none.
  std::string fault = {};
  /// The message without anything that the program wrote, which may be a piece of a secret input.
  /// Empty if the message has no such part.
  std::string discreet_message = {};
  SeenOn seen_on = SeenOn::any_input;
};

/// The most useful first.
using Causes = std::vector<Cause>;

Causes seen_on(SeenOn input, Causes causes);

bool has_kind(const Causes& causes, CauseKind kind);

/// What is known of a failure, and the ways to learn more. See explain/evidence.hpp.
class Evidence;

/// Looks for one kind of cause, and returns those that it can show.
struct Detector {
  enum class When : std::uint8_t {
    /// Ahead of the detectors of memory errors and exceptions, for a mistake that leads to those.
    before_crashes,
    after_crashes,
    /// Only for a program that was stopped for sleeping, for which no other detector runs.
    if_it_only_waits
  };

  std::function<Causes(Evidence&)> detect;
  /// The detector is skipped once a cause of one of these kinds is found, since that would explain
  /// whatever it saw.
  std::vector<CauseKind> needless_after = {};
  When when = When::after_crashes;
};

}  // namespace gallows
