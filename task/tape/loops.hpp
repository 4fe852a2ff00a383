// Which draws make up each item of a list, found by seeing what a lower count leaves out.
#pragma once

#include <cstddef>
#include <vector>

#include "task/tape/tape.hpp"

namespace gallows {

/// For each item that a count stands for, from the last to the first: the places of its draws. An
/// item may lie in several loops, as when two arrays have one length.
using Items = std::vector<std::vector<std::size_t>>;

/// The ways to read the loops of the count at `place`. `shorter` is what the generator drew when
/// that was one less. There are two ways if the count could be of a table's rows, or of its
/// columns.
std::vector<Items> items_counted_by(std::size_t place, const Tape& tape, const Tape& shorter);

}  // namespace gallows
