// Fresh rounds on which to watch a program.
#pragma once

#include <string>

#include "reference/rules.hpp"

namespace gallows {

/// A third each of ordinary rounds, short ones, and rounds near those in `near`, shuffled. Those
/// near a wrong round are the likeliest to refute a condition.
Rounds fresh_file(const Rules& rules, const std::string& seed, const Rounds& near,
                  std::size_t rounds = 3000);

}  // namespace gallows
