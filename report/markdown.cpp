#include <fmt/format.h>

#include "report/forms.hpp"
#include "report/text.hpp"
#include "report/words/programs.hpp"
#include "support/unicode.hpp"

namespace gallows {

std::string markdown_report(const SolutionsRun& run) {
  constexpr std::size_t width = 100;
  // No text can end a block that is indented, as it could one that is fenced.
  return fmt::format(
      "## Gallows {}: {}\n\n{}", run.command, tally(run),
      printable_lines(text_report(run, Palette(false, width)) + closing_text(run), "    "));
}

std::string unfinished_markdown_report(const SolutionsRun& run) {
  return fmt::format(
      "## Gallows {}: not finished\n\nThis run is still going on, or was interrupted, so it has no "
      "result. Its corpus so far is kept, and the same command goes on from there.\n",
      run.command);
}

}  // namespace gallows
