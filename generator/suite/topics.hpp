// Each file of the suite is about one thing. None is written with a particular fault in mind: a
// topic is a general rule, so that faults that nobody has listed die too.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "generator/random.hpp"
#include "generator/suite/scenes.hpp"
#include "reference/rules.hpp"

namespace gallows {

struct Topic {
  std::string_view name;
  std::string_view description;
  std::vector<Scene> scenes;
};

/// A topic's scenes, in as few files as --max-rounds allows.
std::vector<Rounds> files_of(const Topic& topic, const Rules& rules);

/// The topics that the limits allow, the sample first and then by importance.
std::vector<Topic> topics(const Rules& rules, const std::string& seed);

// What happens within a round: round_topics.cpp.
void write_transitions(Scenes& scenes);
void write_openings(Scenes& scenes);
void write_letters(Scenes& scenes);
void write_positions(Scenes& scenes);
void write_repeats(Scenes& scenes);
void write_after_the_end(Scenes& scenes);
void write_combinations(Scenes& scenes);

// What happens between rounds: sequence_topics.cpp.
void write_numbers(Scenes& scenes);
void write_leftovers(Scenes& scenes);

// The larger topics, each in a source file of its own name.
void write_relations(Scenes& scenes);
void write_neighbours(Scenes& scenes);
void write_many_rounds(Scenes& scenes);

/// The problem's own sample if that is legal and shows all three outcomes under these rules, or
/// else one like it that does. Only an outcome that the limits rule out is missing.
Rounds sample_rounds(const Rules& rules);

/// Pairs of short lines that have different letters, but the same sum, xor or product of them. A
/// solution that keeps such a number in place of a set takes the one for the other.
std::vector<std::pair<std::string, std::string>> look_alikes(Random& random);

}  // namespace gallows
