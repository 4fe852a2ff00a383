#include "checker/program/causes/idle_widths.hpp"

#include "support/pattern.hpp"

namespace gallows {

std::string without_idle_widths(std::string source, const Rules& rules) {
  const std::size_t longest = std::max(rules.max_word, rules.max_guesses);
  const std::string width_in_scanf = R"(scanf\s*\([^";]*"[^"]*%(\d{1,9})[s\[])";
  for (std::size_t from = 0;;) {
    const auto found = search(std::string_view(source).substr(from), width_in_scanf);
    if (!found) return source;
    // Of the widths in one format, the last is found first.
    const std::string& digits = (*found)[1];
    const std::size_t start = source.find((*found)[0], from);
    if (std::stoul(digits) >= longest) {
      source.erase(start + (*found)[0].size() - 1 - digits.size(), digits.size());
    } else {
      from = start + 1;
    }
  }
}

}  // namespace gallows
