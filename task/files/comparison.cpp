#include "task/files/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "support/error.hpp"
#include "support/reader.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

constexpr bool is_space(int byte) { return is_blank(byte) || byte == '\v' || byte == '\f'; }

/// The blanks before a token. There may be any number, so it keeps their hashes.
struct Gap {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
  std::uint64_t newlines = 0;
  std::uint64_t hash = 0;
  std::uint64_t hash_after_last_newline = 0;
};

/// Reads a text as gaps and tokens in turn. A very long token comes in pieces, with empty gaps.
class TokenStream {
 public:
  TokenStream(const Blob& text, bool skips_bom) : text_(text), reader_(text.open()) {
    if (skips_bom) reader_.skip_if(utf8_bom);
  }

  Gap gap;
  /// Empty at the end.
  std::string token;
  std::uint64_t line = 1;

  void advance() {
    constexpr std::size_t longest_piece = 4096;
    constexpr std::uint64_t prime = 0x100000001B3;
    gap = {reader_.offset()};
    for (int byte = reader_.peek(); is_space(byte); reader_.skip(), byte = reader_.peek()) {
      ++gap.size;
      gap.newlines += byte == '\n' ? 1 : 0;
      gap.hash = (gap.hash ^ byte) * prime;
      gap.hash_after_last_newline = byte == '\n' ? 0 : (gap.hash_after_last_newline ^ byte) * prime;
    }
    line += gap.newlines;
    const std::string_view ahead = reader_.ahead(longest_piece).substr(0, longest_piece);
    token.assign(ahead.begin(), std::ranges::find_if(ahead, is_space));
    reader_.skip(token.size());
  }

  /// The line around a byte of the token, or as much of it as is easy to read.
  std::string line_around(std::size_t byte) const {
    if (token.empty()) return "";
    const std::uint64_t offset = gap.offset + gap.size + byte;
    std::string before = bytes_before(offset);
    std::string after = bytes_from(offset);
    if (const std::size_t newline = before.rfind('\n'); newline != std::string::npos) {
      before.erase(0, newline + 1);
    } else if (offset > context) {
      before.insert(0, "...");
    }
    const std::size_t end = after.find_first_of("\r\n");
    if (end == std::string::npos && offset + context < text_.size()) after += "...";
    return before + after.substr(0, end);
  }

  /// The gap, with a little on each side.
  std::string around_gap() const {
    const std::string before = bytes_before(gap.offset);
    const std::string after = bytes_from(gap.offset);
    return before.substr(before.rfind('\n') + 1) + after.substr(0, after.find('\n', gap.size));
  }

 private:
  static constexpr std::uint64_t context = 36;

  std::string bytes_from(std::uint64_t offset, std::size_t size = context) const {
    std::string bytes(size, '\0');
    bytes.resize(text_.read(offset, bytes.data(), size));
    return bytes;
  }

  std::string bytes_before(std::uint64_t offset) const {
    const std::uint64_t size = std::min(offset, context);
    return bytes_from(offset - size, size);
  }

  const Blob& text_;
  Reader reader_;
};

bool tokens_match(const std::string& expected, const std::string& got,
                  const TokenComparison& comparison) {
  if (expected == got) return true;
  if (comparison.absolute_tolerance || comparison.relative_tolerance) {
    if (const std::optional<double> right = number_of_token(expected)) {
      const std::optional<double> given = number_of_token(got);
      return given && std::abs(*given - *right) <=
                          std::max(comparison.absolute_tolerance.value_or(0),
                                   comparison.relative_tolerance.value_or(0) * std::abs(*right));
    }
  }
  return comparison.ignores_case && std::ranges::equal(expected, got, {}, to_lower, to_lower);
}

bool gaps_match(const TokenStream& expected, const TokenStream& got, Whitespace whitespace) {
  switch (whitespace) {
    case Whitespace::strict: return expected.gap.hash == got.gap.hash;
    case Whitespace::trailing:
      return expected.token.empty() ||
             (expected.gap.newlines == got.gap.newlines &&
              expected.gap.hash_after_last_newline == got.gap.hash_after_last_newline);
    case Whitespace::any: break;
  }
  return true;
}

CheckResult wrong_token(const TokenStream& expected, const TokenStream& got) {
  const std::size_t same =
      std::ranges::mismatch(expected.token, got.token).in1 - expected.token.begin();
  constexpr std::size_t short_token = 24;
  const std::size_t start = same < short_token ? 0 : same;
  const Difference difference{got.token.empty() ? expected.line : got.line,
                              expected.line_around(start), got.line_around(start)};
  const auto shown = [](const std::string& line) {
    return line.empty() ? "the end of the output" : quote(line);
  };
  return {Verdict::wa,
          fmt::format("line {}: expected {}, got {}", difference.line, shown(difference.expected),
                      shown(difference.got)),
          difference};
}

CheckResult wrong_gap(const TokenStream& expected, const TokenStream& got, Verdict verdict) {
  const Difference difference{got.line - got.gap.newlines, expected.around_gap(), got.around_gap()};
  return {verdict,
          fmt::format("line {}: the blanks differ: expected {}, got {}", difference.line,
                      quote(difference.expected), quote(difference.got)),
          difference};
}

}  // namespace

std::optional<double> number_of_token(const std::string& token) {
  char* end = nullptr;
  const double number = std::strtod(token.c_str(), &end);
  if (token.empty() || end != token.c_str() + token.size() || !std::isfinite(number))
    return std::nullopt;
  return number;
}

TokenComparison kattis_comparison(const std::vector<std::string>& flags) {
  TokenComparison comparison{
      .whitespace = Whitespace::any, .ignores_case = true, .is_kattis = true};
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const bool is_absolute = *flag == "float_absolute_tolerance" || *flag == "float_tolerance";
    const bool is_relative = *flag == "float_relative_tolerance" || *flag == "float_tolerance";
    if (*flag == "case_sensitive") {
      comparison.ignores_case = false;
    } else if (*flag == "space_change_sensitive") {
      comparison.whitespace = Whitespace::strict;
    } else if (is_absolute || is_relative) {
      const auto tolerance = flag + 1 == flags.end() ? std::nullopt : number_of_token(flag[1]);
      if (!tolerance || *tolerance < 0) throw Error(*flag + " needs a number that is 0 or more");
      if (is_absolute) comparison.absolute_tolerance = tolerance;
      if (is_relative) comparison.relative_tolerance = tolerance;
      ++flag;
    } else {
      throw Error("the default output validator has no flag " + quote(*flag));
    }
  }
  return comparison;
}

std::string comparison_text(const TokenComparison& comparison) {
  const auto& [whitespace, ignores_case, absolute, relative, is_kattis] = comparison;
  std::string text = ignores_case ? "tokens, in any letter case" : "tokens";
  if (absolute) text += fmt::format(", with an absolute tolerance of {}", *absolute);
  if (relative)
    text += fmt::format(", {} a relative tolerance of {}", absolute ? "or" : "with", *relative);
  return text;
}

CheckResult compare_output(const Blob& answer, const Blob& output,
                           const TokenComparison& comparison) {
  if (answer == output) return {};
  const bool skips_bom = !comparison.is_kattis && comparison.whitespace != Whitespace::strict;
  TokenStream expected(answer, false);
  TokenStream got(output, skips_bom);
  CheckResult result;
  for (bool is_first = true; is_first || !expected.token.empty(); is_first = false) {
    expected.advance();
    got.advance();
    const bool is_split_otherwise =
        !is_first && !expected.token.empty() && (expected.gap.size == 0) != (got.gap.size == 0);
    if (is_split_otherwise || !tokens_match(expected.token, got.token, comparison))
      return wrong_token(expected, got);
    if (result.verdict == Verdict::ac && !gaps_match(expected, got, comparison.whitespace))
      result = wrong_gap(expected, got, comparison.is_kattis ? Verdict::wa : Verdict::pe);
  }
  return result;
}

}  // namespace gallows
