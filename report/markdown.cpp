#include "report/markdown.hpp"

#include <fmt/format.h>

#include "report/text.hpp"
#include "report/words/programs.hpp"
#include "support/text.hpp"

namespace gallows {

std::string markdown_report(const GradingRun& run) {
  constexpr std::size_t width = 100;
  std::string page = fmt::format("## Gallows {}: {}\n\n", run.command, tally(run));
  const std::string text = text_report(run, Palette(false, width));
  // No text can end a block that is indented, as it could one that is fenced.
  for (std::string_view rest = text; !rest.empty();)
    page += fmt::format("    {}\n", take_line(rest));
  return page;
}

}  // namespace gallows
