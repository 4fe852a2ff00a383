// Run by the build: prints docs/faults.md from the rows of the catalogue.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <exception>
#include <iostream>

#include "reference/faults/catalogue.hpp"
#include "reference/scanner.hpp"
#include "report/words/rounds.hpp"

namespace gallows {
namespace {

constexpr std::string_view introduction = R"(# The fault catalogue

Each fault is one mistake that a solution can make. `audit` reports which of them pass some data,
and `test` names those that explain a program's output. Names are permanent. The last column is an
input that shows the mistake, with `/` for each line end.

This page is generated from the rows of `reference/faults/catalogue.cpp`.
)";

std::string table_row(const Fault& fault) {
  const std::string sentence = boost::replace_all_copy(std::string(fault.sentence), "|", "\\|");
  const Rounds input = read_rounds(text_source(written_out(fault.input)));
  return fmt::format("| `{}` | {} | `{}` |\n", fault.name, sentence, one_line(input));
}

std::string fault_page() {
  std::vector<std::string_view> headings;
  for (const Fault* fault : catalogue()) {
    if (std::ranges::count(headings, fault->heading) == 0) headings.push_back(fault->heading);
  }
  std::string page(introduction);
  for (const std::string_view heading : headings) {
    page += fmt::format(
        "\n## {}\n\n| Fault | A solution in which… | Shown by |\n| --- | --- | --- |\n", heading);
    for (const Fault* fault : catalogue()) {
      if (fault->heading == heading) page += table_row(*fault);
    }
  }
  return page;
}

}  // namespace
}  // namespace gallows

int main() try { std::cout << gallows::fault_page(); } catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
