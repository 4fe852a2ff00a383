// How a run ended, by what its runtime or the system wrote into the console.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "task/cause.hpp"

namespace gallows {

struct RunEnd {
  enum class Kind : std::uint8_t {
    untold,
    /// An exception, after which Python and Java still write all that was printed.
    thrown,
    /// A signal or an abort, which loses what was still in a buffer.
    killed,
    /// By Ctrl-C.
    interrupted,
    not_compiled,
  };

  Kind kind = Kind::untold;
  Cause cause = {CauseKind::exception, ""};

  bool is_a_crash() const { return kind == Kind::thrown || kind == Kind::killed; }
};

RunEnd run_end_in(std::string_view text);

}  // namespace gallows
