// The memory that a program makes the machine hold, which is more than its resident pages. Kinds
// that cannot be counted here are refused by the filter of calls.
#pragma once

#include <cstdint>
#include <filesystem>

#include "sandbox/supervision.hpp"

namespace gallows {

/// For the process of a living thread, which is named by its folder of /proc: its pages, in memory
/// or in swap, its page tables, and what its pipes and sockets can hold.
std::uint64_t process_bytes(const std::filesystem::path& thread);

/// For the files in a confined program's scratch folder, which is the current one.
std::uint64_t scratch_bytes(Confinement confinement);

}  // namespace gallows
