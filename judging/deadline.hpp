#pragma once

#include <algorithm>
#include <chrono>

namespace gallows {

/// A time on the clock, for work that a user waits for.
class Deadline {
 public:
  explicit Deadline(double seconds) : seconds_(seconds) {}
  static Deadline never() { return Deadline(1e300); }

  double seconds_used() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }
  double seconds_left() const { return std::max(0.0, seconds_ - seconds_used()); }
  double share_used() const { return 1 - seconds_left() / seconds_; }
  bool has_passed() const { return seconds_left() == 0; }

  /// An earlier one, after that share of the time that is left.
  Deadline part(double share) const { return Deadline(share * seconds_left()); }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double seconds_;
};

}  // namespace gallows
