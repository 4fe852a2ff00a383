// Stdout is for results; stderr for warnings, errors and progress.
#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "reference/flaws.hpp"
#include "reference/rules.hpp"

namespace gallows::cli {

void print(std::string_view text);
void print_error(std::string_view message);
void print_warning(std::string_view message);

/// Warns of the flaws that were read past on a guess.
void warn_of(const Flaws& flaws, std::string_view file);

/// Warns of each limit that the suite stops short of.
void warn_of_capped_suite(const Rules& rules);

bool is_on_a_terminal();

/// Whether stdout is a terminal whose user wants colour.
bool use_colour();

/// In columns; 0 if stdout is not a terminal.
std::size_t terminal_width();

/// A line on stderr, if that is a terminal, which is drawn over and leaves no trace.
class StatusLine {
 public:
  StatusLine();
  ~StatusLine();
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;

  void show(const std::string& text) const;

 private:
  bool visible_;
};

class ProgressBar {
 public:
  ProgressBar() { show(0); }

  /// From 0 to 1. May be called from several threads at once.
  void show(double share);

 private:
  StatusLine line_;
  std::mutex mutex_;
  int percent_ = -1;
};

}  // namespace gallows::cli
