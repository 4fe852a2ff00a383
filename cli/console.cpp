#include "cli/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "report/words/suite.hpp"
#include "support/descriptor.hpp"
#include "support/unicode.hpp"

namespace gallows::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

std::size_t width_of(int terminal) {
  winsize size{};
  return ioctl(terminal, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

}  // namespace

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "to stdout"); }

void print_error(std::string_view message) {
  std::fputs(("gallows: " + printable(message) + '\n').c_str(), stderr);
}

void print_warning(std::string_view message) { print_error("warning: " + std::string(message)); }

void warn_of(const Flaws& flaws, std::string_view file) {
  for (const Flaw& flaw : flaws) {
    if (traits(flaw.kind).warns) print_warning(describe(flaw, file));
  }
}

void warn_of_capped_suite(const Rules& rules) {
  for (const std::string& line : capped_suite_lines(rules)) print_warning(line);
}

bool use_colour() { return is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(); }

bool is_on_a_terminal() { return is_terminal(STDOUT_FILENO); }

std::size_t terminal_width() { return width_of(STDOUT_FILENO); }

StatusLine::StatusLine() : visible_(is_terminal(STDERR_FILENO)) {}

StatusLine::~StatusLine() { show(""); }

void StatusLine::show(const std::string& text) const {
  if (!visible_) return;
  // A line that wrapped could not be drawn over.
  const std::size_t width = width_of(STDERR_FILENO);
  std::fprintf(stderr, "\r%s\x1B[K", (width == 0 ? text : text.substr(0, width - 1)).c_str());
}

void ProgressBar::show(double share) {
  constexpr std::size_t width = 40;
  const int percent = std::min(100, static_cast<int>(100 * share));
  const std::scoped_lock lock(mutex_);
  if (percent <= percent_) return;
  percent_ = percent;
  line_.show(
      fmt::format("[{:<{}}] {:3}%", std::string(percent * width / 100, '#'), width, percent));
}

}  // namespace gallows::cli
