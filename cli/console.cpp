#include "cli/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "generator/suite/suite.hpp"
#include "support/descriptor.hpp"
#include "support/printable.hpp"

namespace gallows::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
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
  const auto warn = [&](const std::string& flag, std::size_t Rules::* limit,
                        const std::string& unit) {
    if (rules.*limit <= largest_suite.*limit) return;
    print_warning(
        fmt::format("the suite goes up to {} {}, not to --{} {}; `gen` can write larger tests",
                    largest_suite.*limit, unit, flag, rules.*limit));
  };
  warn("max-word", &Rules::max_word, "letters in a word");
  warn("max-guesses", &Rules::max_guesses, "guesses in a round");
  warn("max-rounds", &Rules::max_rounds, "rounds in a file");
}

bool use_colour() { return is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(); }

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

ProgressBar::ProgressBar() : visible_(is_terminal(STDERR_FILENO)) { show(0); }

ProgressBar::~ProgressBar() {
  if (visible_) std::fputs("\r\x1B[K", stderr);
}

void ProgressBar::show(double share) {
  constexpr int width = 40;
  const int percent = std::min(100, static_cast<int>(100 * share));
  const std::scoped_lock lock(mutex_);
  if (!visible_ || percent <= percent_) return;
  percent_ = percent;
  std::fprintf(stderr, "\r[%-*s] %3d%%", width, std::string(percent * width / 100, '#').c_str(),
               percent);
}

}  // namespace gallows::cli
