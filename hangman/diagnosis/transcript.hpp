// A program's output, read as a tutor would read it: past prompts, misspellings and stray lines.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explain/traces/source_lines.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// Without a byte order mark, and the blanks at the ends of lines and of the whole, which a judge
/// forgives.
std::string without_trailing_blanks(std::string_view output);

/// What follows one heading.
struct Section {
  std::string number;
  std::vector<Outcome> outcomes;
};

std::vector<Section> sections_of(std::string_view output);

/// The outcome that the output gives each of this many rounds; nothing if that cannot be told.
std::optional<std::vector<Outcome>> outcomes_in(std::string_view output, std::size_t rounds);

std::vector<Outcome> right_outcomes(const Rounds& rounds, int strokes);

/// What the output would be without its slips; nothing if its outcomes cannot be told.
std::optional<std::string> without_slips(std::string_view output, const Rounds& rounds);

/// The outcomes that an output names, in order, past any prompts, spelling and layout. What comes
/// before the first round's heading is a greeting.
std::vector<Outcome> outcomes_named_in(std::string_view output);

/// What is wrong with the text of an output, whatever the outcomes are: a prompt, a stray line, a
/// misspelling, an outcome too many or too few, a missing heading. At most three.
Causes slips_in(std::string_view output, const Rounds& rounds, int strokes,
                const SourceLines& source);

}  // namespace gallows
