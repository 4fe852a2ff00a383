// Runs a program many times in one process, each time as if it had just been started.
//
// The program is a shared library. A copy of its variables is taken as it is loaded, before its
// constructors have run. Each run puts that copy back, and runs the constructors, `main`, and then
// whatever was left for the exit. The library is linked with --wrap for the calls that this must
// stand in front of: see `wrapped_calls` in ../libfuzzer.cpp.
#pragma once

#include <cstdint>
#include <span>

namespace gallows::harness {

/// Ends the process if it cannot.
void load_program(const char* path);

/// Returns the exit status.
int run_program();

/// A counter for each edge of the program's code. It is not 0 if the last run took that edge.
std::span<const std::uint8_t> edge_counters();

/// Where in the library an edge's code starts.
std::uintptr_t address_of_edge(std::size_t edge);

}  // namespace gallows::harness
