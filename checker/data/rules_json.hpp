// The keys "strokes" and "limits", which a manifest and an audit's report share.
#pragma once

#include "reference/rules.hpp"
#include "support/json.hpp"

namespace gallows {

inline Json rules_json(const Rules& rules) {
  return {{"strokes", rules.strokes},
          {"limits",
           {{"max_word", rules.max_word},
            {"max_guesses", rules.max_guesses},
            {"max_rounds", rules.max_rounds}}}};
}

inline Rules rules_from_json(const Json& object) {
  const Json& limits = object.at("limits");
  return {static_cast<int>(integer_at(object, "strokes", 1, max_strokes)),
          integer_at(limits, "max_word", 1, max_line_bytes),
          integer_at(limits, "max_guesses", 1, max_line_bytes),
          integer_at(limits, "max_rounds", 1, max_round_number)};
}

}  // namespace gallows
