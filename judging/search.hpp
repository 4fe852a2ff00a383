// A program against one input after another, until it fails: the loop of `stress` and of `fuzz`.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "judging/result.hpp"
#include "judging/runs.hpp"

namespace gallows {

/// A search ends when it has used up either.
struct SearchBudget {
  double seconds;
  std::uint64_t runs = UINT64_MAX;
};

struct SearchFigures {
  /// Inputs, and the cases in them.
  std::uint64_t runs = 0;
  std::uint64_t cases = 0;
  double seconds = 0;
};

/// The name of every test that `fuzz` makes.
inline constexpr const char* fuzzed_test_name = "fuzzed";

struct SearchInput {
  TestCase test;
  std::uint64_t cases = 1;
  /// If the ordinary build passes it, the one with sanitizers gets it too.
  bool under_sanitizers_too = false;
};

struct FoundFailure {
  TestCase test;
  Run run;
  /// The ordinary build passes it.
  bool needs_sanitizers = false;
};

/// The input that the task generates from a seed, which is its name too. A JuryError says how to
/// repeat it.
SearchInput generated_input(const Task& task, const std::string& seed);

/// The seed of each input of a search, from the first. Given that seed, a search starts there.
std::string numbered_seed(const std::string& seed, std::size_t number);

/// The input of that number. Now and then it has the task make some later ones, far enough ahead
/// that none of `jobs` threads gets there first.
SearchInput numbered_input(const Task& task, const std::string& seed, std::size_t number,
                           std::size_t jobs);

/// Any number of threads may share one. Inputs are numbered as they start, and of those that fail,
/// the first counts. So the number of threads does not change what a seed finds.
class Search {
 public:
  /// `sanitized` is empty if there is no such build. `on_progress` is called from any thread, but
  /// from one at a time.
  Search(const Runnable& program, Runner sanitized,
         std::function<void(const SearchFigures&)> on_progress);

  /// Calls `work` on each of the program's threads, with its number. The budget counts from here.
  void run(const SearchBudget& budget, const std::function<void(std::size_t worker)>& work);

  /// Whether nothing has failed, and the budget is not used up.
  bool goes_on() const;
  /// The seconds since the search was made.
  double elapsed() const;

  /// Tries the input that `input_for` makes for each number, while the search goes on, and until
  /// `end` seconds have elapsed. The very first is tried however late it is.
  void try_inputs(const std::function<SearchInput(std::size_t number)>& input_for,
                  double end = 1e300);
  /// Returns whether the program fails it.
  bool try_input(const SearchInput& input);
  /// Counts runs that were made in some other way.
  void count(std::uint64_t runs, std::uint64_t cases);

  /// These are for when no thread is at work. The results end with the failure, if there is one.
  const std::vector<TestResult>& results() const { return results_; }
  const std::optional<FoundFailure>& failure() const { return failure_; }
  const SearchFigures& figures() const { return figures_; }

 private:
  bool try_numbered(const SearchInput& input, std::size_t number);

  const Runnable* program_;
  Runner sanitized_;
  std::function<void(const SearchFigures&)> on_progress_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  /// The figures at which it ends.
  SearchBudget end_{0};
  std::atomic<bool> stopped_ = false;

  mutable std::recursive_mutex mutex_;
  std::vector<TestResult> results_;
  std::optional<FoundFailure> failure_;
  SearchFigures figures_;
};

}  // namespace gallows
