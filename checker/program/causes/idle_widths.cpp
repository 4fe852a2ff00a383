#include "checker/program/causes/idle_widths.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "support/pattern.hpp"

namespace gallows {

std::string without_idle_widths(std::string source, const Rules& rules) {
  const std::size_t longest = std::max(rules.max_word, rules.max_guesses);
  // Any other set of characters may read on past the end of a line.
  const std::string reads_one_line = R"(%(\d{1,9})(s|\[a-z\]|\[\^(?:\\r)?\\n(?:\\r)?\]))";
  for (const Match& call : search_all(source, R"re(scanf\s*\([^";]*"[^"]*")re")) {
    std::string mended = call[0];
    for (const Match& field : search_all(call[0], reads_one_line)) {
      if (std::stoul(field[1]) >= longest) boost::replace_first(mended, field[0], '%' + field[2]);
    }
    if (mended != call[0]) boost::replace_first(source, call[0], mended);
  }
  return source;
}

}  // namespace gallows
