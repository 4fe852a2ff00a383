#include "package/caps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gallows {
namespace {

/// With less, starting Java or Python could be what runs out of time.
constexpr double least_fair_seconds = 1;

void clamp_limits(const Caps& caps, Problem& problem, Remarks& remarks) {
  if (caps.sums_times) problem.time_limit_seconds = summed_limit_seconds(problem);
  const double seconds =
      std::clamp(problem.time_limit_seconds, caps.least_seconds, caps.most_seconds);
  if (seconds != problem.time_limit_seconds && problem.is_time_limit_chosen) {
    remarks.warnings.push_back(
        fmt::format("{} does not allow --time-limit {}, so the package has {} s", caps.judge,
                    problem.time_limit_seconds, seconds));
  }
  const std::uint64_t memory_mib =
      std::clamp(problem.memory_limit_mib, caps.least_mib, caps.most_mib);
  if (memory_mib != problem.memory_limit_mib) {
    remarks.warnings.push_back(
        fmt::format("{} does not allow --memory-limit {}, so the package has {} MiB", caps.judge,
                    problem.memory_limit_mib, memory_mib));
  }
  problem.time_limit_seconds = seconds;
  problem.memory_limit_mib = memory_mib;
}

/// ZeroJudge adds the limits up in floating point, where 25 times 1.6 comes to more than 40.
bool fits_in_total(const Caps& caps, const Problem& problem) {
  double total = 0;
  for (const TestCase& test : problem.tests) {
    const double seconds = seconds_for(test, problem);
    const bool is_exact = std::fmod(seconds, 0.25) == 0;
    total += is_exact ? seconds : seconds + 1e-9;
  }
  return total <= caps.total_seconds;
}

void share_out_time(const Caps& caps, Problem& problem, Remarks& remarks) {
  if (fits_in_total(caps, problem)) return;
  const double seconds = problem.time_limit_seconds;
  const std::string cap = fmt::format("{} allows {} s for all {} tests together", caps.judge,
                                      caps.total_seconds, problem.tests.size());
  for (auto tenths = static_cast<int>(10 * seconds); tenths >= 10 * least_fair_seconds; --tenths) {
    problem.small_test_seconds = tenths / 10.0;
    if (!fits_in_total(caps, problem)) continue;
    (problem.is_time_limit_chosen ? remarks.warnings : remarks.notes)
        .push_back(fmt::format("{}, so those under 1 MB get {} s, not the {} s of --time-limit",
                               cap, tenths / 10.0, seconds));
    return;
  }
  problem.small_test_seconds.reset();
  remarks.warnings.push_back(
      cap + ", and this package is over that; give a lower --time-limit, or have the cap raised");
}

void check_the_data(const Caps& caps, const Problem& problem, Remarks& remarks) {
  if (problem.tests.size() > caps.most_tests) {
    remarks.warnings.push_back(fmt::format("{} has room for {} tests, and --tests gives {}",
                                           caps.judge, caps.most_tests, problem.tests.size()));
  }
  std::uint64_t bytes = 0;
  for (const TestCase& test : problem.tests) bytes += test.input.size() + test.answer.size();
  if (bytes > caps.most_data_mib << 20) {
    remarks.warnings.push_back(
        fmt::format("{} has room for {} MiB of data, and --tests gives {} MiB", caps.judge,
                    caps.most_data_mib, (bytes >> 20) + 1));
  }
}

}  // namespace

void fit_to(const Caps& caps, Problem& problem, Remarks& remarks) {
  clamp_limits(caps, problem, remarks);
  share_out_time(caps, problem, remarks);
  check_the_data(caps, problem, remarks);
}

}  // namespace gallows
