#include "cli/console.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#include "checker/sandbox/descriptor.hpp"
#include "cli/report/printable.hpp"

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

bool use_colour() { return is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(); }

}  // namespace gallows::cli
