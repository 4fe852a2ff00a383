#include <fmt/format.h>

#include <vector>

#include "explain/detectors.hpp"
#include "sandbox/lexer.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

struct Advice {
  /// Found in the compiler's first error; its first group fills the {} of `text`.
  const char* error;
  const char* text;
  /// Found in the name of the file, if it matters.
  const char* file = "";
};

const std::vector<Advice>& advice() {
  static const std::vector<Advice> table{
      {R"((iostream|bits/stdc\+\+\.h|c(?:stdio|string|stdlib)|string|vector|set|map|algorithm): No such file)",
       "includes <{}>, which is C++, but the file is named as C. Name it .cpp.", R"(\.c$)"},
      {R"(unknown type name .(using|class|template|namespace))",
       "has `{}`, which is C++, but the file is named as C. Name it .cpp.", R"(\.c$)"},
      {R"(.(bool|true|false)\W+ ?(?:undeclared|$))", "uses `{}` without #include <stdbool.h>.",
       R"(\.c$)"},
      {R"((?i)(conio\.h|windows\.h|stdafx\.h|pch\.h|tchar\.h): No such file)",
       "includes {}, which only Windows has. Remove it, and calls such as getch()."},
      {R"((iostream\.h): No such file)",
       "includes <{}>, which is from before standard C++. Include <iostream>."},
      {R"(([^ ]+): No such file)",
       "includes {}, which is not there. A header of your own must be handed in with the source, "
       "or lie beside a source that is named alone."},
      {R"(\b((?:s?scanf|gets|strcpy|strcat|sprintf)_s)\b)",
       "calls {}, which only Microsoft's compiler has. Use the function without the _s."},
      {R"(\b(_?getche?|strrev|itoa|strlwr|strupr)\b)",
       "calls {}, which is not standard, and which Linux lacks."},
      {R"((main). must return .int)", "declares `void {}`. It must be `int main`."},
      {R"(\b(str(?:len|chr|cmp|cpy|cat|cspn)|mem(?:set|cpy))\W+ was not declared)",
       "uses {} without #include <cstring>."},
      {R"(\b(printf|scanf|puts|getchar|fgets)\W+ was not declared)",
       "uses {} without #include <cstdio>."},
      {R"(\b(sort|find|count|unique|remove|reverse|fill)\W+ (?:was not declared|is not a member))",
       "uses {}, which needs #include <algorithm> and std::."},
      {R"(\b(set|map|vector|string|unordered_set|unordered_map)\W+ (?:was not declared|is not a member|does not name))",
       "uses {0}, which needs #include <{0}> and std::."},
      {R"(\b(cin|cout|endl)\W+ (?:was not declared|is not a member))",
       "uses {}, which needs #include <iostream> and std::."},
      {R"(Missing parentheses in call to '(print)')",
       "uses {} as Python 2 does. This is Python 3: write print(...)."},
  };
  return table;
}

/// The line that a compiler first complains of, and what it says.
struct FirstError {
  std::size_t line = 0;
  std::string text;
};

FirstError first_error(const SourceLines& source, const std::string& errors) {
  const std::string name = literally(std::filesystem::path(source.name()).filename().string());
  const std::string pattern =
      source.is_python()
          ? "(?s)" + name + R"(", line (\d{1,9}).*?\n(\w+Error: [^\n]*))"
          : name +
                R"(:(\d{1,9}):(?:\d+:)? (?:fatal )?error: ([^\n]*)(?:\n[^\n]*\n[^\n]*\n\s*(symbol: [^\n]*))?)";
  if (const auto found = search(errors, pattern)) {
    const std::string symbol = found->size() > 3 && !(*found)[3].empty()
                                   ? " (" + replace_matches((*found)[3], R"(symbol:\s*)", "") + ')'
                                   : "";
    return {std::stoul((*found)[1]), (*found)[2] + symbol};
  }
  // The linker names no line.
  if (const auto missing = search(errors, "undefined reference to `([^']*)'")) {
    return {source.find(R"(\b)" + literally((*missing)[1]) + R"(\s*\()"), (*missing)[0]};
  }
  return {};
}

/// The ASCII that a word processor or an input method has put this character in place of, and what
/// it is called; nothing for any other.
std::optional<std::pair<char, const char*>> ascii_for(const Character& character) {
  constexpr char32_t full_width_shift = 0xFEE0;
  if (character.is_within(0xFF01, 0xFF5E))
    return {{static_cast<char>(character.code - full_width_shift), "the full-width"}};
  if (character.is_within(0x2018, 0x2019)) return {{'\'', "the curly quote"}};
  if (character.is_within(0x201C, 0x201D)) return {{'"', "the curly quote"}};
  if (character.is_within(0x2010, 0x2015) || character.code == 0x2212) return {{'-', "the dash"}};
  if (character.code == 0x3000 || character.code == 0xA0) return {{' ', "the special space"}};
  if (character.code == 0x3002) return {{'.', "the full-width"}};
  return std::nullopt;
}

/// No compiler takes such a character outside a comment or a string, but few say what it is.
std::optional<Cause> lookalike_in(const Code& code, const SourceLines& source) {
  std::optional<Cause> first;
  for_each_token(code.text, syntax_of_file(code.built_name), [&](const Token& token) {
    if (token.kind != Token::Kind::name && token.kind != Token::Kind::number) return;
    for (std::size_t at = 0; at < token.text.size() && !first; ++at) {
      const Character character = first_character(token.text.substr(at));
      if (const auto ascii = ascii_for(character)) {
        first = source.cause(
            CauseKind::build, token.line,
            fmt::format("{} has {} `{}` (U+{:04X}), which only looks like `{}`. Type it again, "
                        "with any input method off.",
                        source.subject(token.line), ascii->second,
                        token.text.substr(at, character.size), std::uint32_t{character.code},
                        ascii->first));
      }
    }
  });
  return first;
}

}  // namespace

Cause build_cause(const Code& code, const std::string& errors) {
  const SourceLines whole(code);
  const auto first_file = search(errors, R"((?m)^([^:\n]+):\d+:(?:\d+:)? (?:fatal )?error: )");
  const SourceLines& source = first_file ? whole.file((*first_file)[1]) : whole;
  // GCC's quotation marks are not ASCII.
  const auto [line, error] =
      first_error(source, replace_matches(errors, "\xE2\x80[\x98\x99]", "'"));
  // One that comes after the first error may lie in code that is left out.
  if (const auto lookalike = lookalike_in(code, whole);
      lookalike && &source == &whole && lookalike->line <= line)
    return *lookalike;
  const std::string subject = source.subject(line);
  for (const auto& [pattern, text, file] : advice()) {
    const auto found = search(error, pattern);
    if (!found || !search(code.name, file)) continue;
    return source.cause(CauseKind::build, line,
                        subject + ' ' + fmt::format(fmt::runtime(text), (*found)[1]));
  }
  const std::string sentence = subject + " does not compile" + (error.empty() ? "" : ": " + error);
  return source.cause(CauseKind::build, line, sentence.ends_with('?') ? sentence : sentence + '.');
}

}  // namespace gallows
