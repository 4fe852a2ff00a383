#include "hangman/detectors/literals.hpp"

#include "explain/traces/source_lines.hpp"
#include "reference/rules.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_literals = 2000;

/// The number, and the letter if it is the code of one.
void add_number(const std::string& digits, int base, std::vector<std::string>& texts) {
  const std::uint64_t value = std::stoull(digits, nullptr, base);
  if (value > max_round_number) return;
  texts.push_back(std::to_string(value));
  if (is_lower(static_cast<int>(value))) texts.emplace_back(1, static_cast<char>(value));
}

std::vector<std::string> texts_on(std::string_view line) {
  std::vector<std::string> texts;
  std::string characters;
  for (
      const Match& token : search_all(
          line,
          R"re("((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|\b0[xX]([0-9a-fA-F]{1,8})|\b(\d[\d_']{0,14}))re")) {
    if (!token[3].empty()) add_number(token[3], 16, texts);
    if (!token[4].empty()) add_number(replace_matches(token[4], "[_']", ""), 10, texts);
    const std::string quoted = token[1] + token[2];
    if (search(quoted, "You |Round|^__")) continue;
    if (quoted.size() == 1 && is_lower(quoted[0])) characters += quoted;
    for (const Match& part : search_all(quoted, R"(%[\d.*]*l*\w|\\\w|([a-z]+)|(\d{1,10}))")) {
      if (!part[1].empty()) texts.push_back(part[1]);
      if (!part[2].empty()) add_number(part[2], 10, texts);
    }
  }
  if (characters.size() > 1) texts.push_back(characters);
  return texts;
}

void add_literals(const std::string& file, const std::string& text,
                  std::vector<Literal>& literals) {
  const std::string code = blanked(text, file.ends_with(".py"), false);
  std::string_view rest = code;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = take_line(rest);
    if (search(line, R"(^\s*#\s*(include|pragma))")) continue;
    for (std::string& found : texts_on(line)) {
      if (literals.size() == most_literals) return;
      literals.push_back({std::move(found), file, number});
    }
  }
}

}  // namespace

std::vector<Literal> literals_in(const Code& code) {
  std::vector<Literal> literals;
  add_literals(code.name, code.text, literals);
  for (const auto& [path, text] : code.neighbours) add_literals(path, text, literals);
  return literals;
}

}  // namespace gallows
