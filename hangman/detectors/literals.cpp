#include "hangman/detectors/literals.hpp"

#include "reference/rules.hpp"
#include "sandbox/lexer.hpp"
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

/// The numbers and the runs of small letters in a number or a string of a source.
std::vector<std::string> texts_in(const Token& token) {
  std::vector<std::string> texts;
  if (token.kind == Token::Kind::number) {
    const std::string digits = replace_matches(std::string(token.text), "[_']", "");
    if (const auto found = search(digits, "^0[xX]([0-9a-fA-F]{1,8})")) {
      add_number((*found)[1], 16, texts);
    } else {
      for (const Match& part : search_all(digits, R"(\b\d{1,15})")) add_number(part[0], 10, texts);
    }
  }
  if (search(token.contents, "You |Round|^__")) return texts;
  for (const Match& part : search_all(token.contents, R"(%[\d.*]*l*\w|\\\w|([a-z]+)|(\d{1,10}))")) {
    if (!part[1].empty()) texts.push_back(part[1]);
    if (!part[2].empty()) add_number(part[2], 10, texts);
  }
  return texts;
}

void add_literals(const std::string& file, const std::string& text,
                  std::vector<Literal>& literals) {
  std::size_t line = 0;
  // The single letters on that line, and whether it is an #include or a #pragma.
  std::string characters;
  bool is_skipped = false;
  const auto add = [&](std::string found) {
    if (literals.size() < most_literals) literals.push_back({std::move(found), file, line});
  };
  const auto end_line = [&] {
    if (characters.size() > 1) add(characters);
    characters.clear();
  };
  for_each_token(text, syntax_of_file(file), [&](const Token& token) {
    if (token.line != line) {
      end_line();
      line = token.line;
      is_skipped = token.text == "#" && search(std::string_view(text).substr(token.offset, 40),
                                               R"(^#\s*(include|pragma))");
    }
    if (is_skipped || (token.kind != Token::Kind::number && token.kind != Token::Kind::string))
      return;
    if (token.contents.size() == 1 && is_lower(token.contents[0])) characters += token.contents;
    for (std::string& found : texts_in(token)) add(std::move(found));
  });
  end_line();
}

}  // namespace

std::vector<Literal> literals_in(const Code& code) {
  std::vector<Literal> literals;
  add_literals(code.name, code.text, literals);
  for (const auto& [path, text] : code.neighbours) add_literals(path, text, literals);
  return literals;
}

}  // namespace gallows
