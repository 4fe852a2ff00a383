#pragma once

#include <atomic>

#include "checker/program/referee.hpp"

namespace gallows {

/// The time that a program may take over one step of an investigation. Only its own time counts,
/// not the clock's, so a busy machine finds out as much as an idle one.
class Allowance {
 public:
  Allowance(double cpu_seconds, double idle_seconds)
      : cpu_left_(cpu_seconds), idle_left_(idle_seconds) {}

  /// May be called from several threads at once.
  void charge(const Run& run) {
    cpu_left_ -= run.usage.cpu_seconds;
    idle_left_ -= run.usage.idle_seconds;
  }

  bool spent() const { return cpu_left_ <= 0 || idle_left_ <= 0; }

 private:
  std::atomic<double> cpu_left_;
  std::atomic<double> idle_left_;
};

}  // namespace gallows
