// Sharing work among threads, and among machines.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <future>
#include <vector>

namespace gallows {

/// One of `count` shares of a numbered list of jobs.
struct Shard {
  static constexpr std::uint64_t max_count = 100'000;

  /// From 1.
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  bool owns(std::uint64_t job) const { return job % count == index - 1; }
};

/// Calls `step` on `jobs` threads, on each until it returns false. If one throws, all stop, and
/// the exception is passed on.
template <class Step>
void run_in_parallel(std::size_t jobs, Step step) {
  std::atomic<bool> failed = false;
  const auto work = [&] {
    try {
      while (!failed && step()) {
      }
    } catch (...) {
      failed = true;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < jobs; ++i) others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
}

/// Calls `job` with each index below `size`, `jobs` at a time.
template <class Job>
void for_each_index(std::size_t size, std::size_t jobs, Job job) {
  std::atomic<std::size_t> next = 0;
  run_in_parallel(std::min(jobs, size), [&] {
    const std::size_t index = next++;
    if (index < size) job(index);
    return index < size;
  });
}

}  // namespace gallows
