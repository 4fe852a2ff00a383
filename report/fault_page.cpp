// Run by the build: prints docs/faults.md from the rows of the catalogue.
#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <exception>
#include <iostream>

#include "hangman/diagnosis/one_line.hpp"
#include "reference/faults/catalogue.hpp"
#include "reference/scanner.hpp"
#include "report/words/suite.hpp"

namespace gallows {
namespace {

constexpr std::string_view introduction = R"(# The fault catalogue

Look here for a name that Gallows has printed, such as `repeated-miss-is-stroke`. Each name stands for
a *fault*: one mistake that a solution to [the problem](hangman.md) can make. `test` names
the faults that explain a program's output, and `audit` lists those that some test data lets pass.

The last column is an input that shows the mistake, with `/` for each line end. For example,
`1 / a / bbbbbbb / -1` is round 1, with the word `a` and seven guesses of `b`. They cost one stroke,
so the answer is "You chickened out."; a solution that charges for each of them prints "You lose."

A fault's name never changes, so scripts may rely on it. This page is generated from
`reference/faults/catalogue.cpp`.
)";

std::string table_row(const Fault& fault) {
  const std::string sentence = boost::replace_all_copy(std::string(fault.sentence), "|", "\\|");
  const Rounds input = read_rounds(text_stream(written_out(fault.input)));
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
