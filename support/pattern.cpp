#include "support/pattern.hpp"

#include <re2/re2.h>

#include <map>
#include <stdexcept>

namespace gallows {
namespace {

/// Each thread keeps its latest patterns, since most are tried on many lines in a row.
const RE2& compiled(const std::string& pattern) {
  constexpr std::size_t most_kept = 100;
  thread_local std::map<std::string, RE2> kept;
  if (kept.size() > most_kept) kept.clear();
  const RE2& expression = kept.try_emplace(pattern, pattern, RE2::Latin1).first->second;
  if (!expression.ok()) throw std::logic_error("a pattern is broken: " + expression.error());
  return expression;
}

}  // namespace

std::optional<Match> search(std::string_view text, const std::string& pattern) {
  const RE2& expression = compiled(pattern);
  const int size = 1 + expression.NumberOfCapturingGroups();
  std::vector<re2::StringPiece> pieces(static_cast<std::size_t>(size));
  if (!expression.Match(text, 0, text.size(), RE2::UNANCHORED, pieces.data(), size))
    return std::nullopt;
  Match match;
  for (const re2::StringPiece& piece : pieces) match.emplace_back(piece.begin(), piece.end());
  return match;
}

std::string literally(std::string_view text) { return RE2::QuoteMeta(text); }

std::string replace_matches(std::string text, const std::string& pattern, const std::string& with) {
  RE2::GlobalReplace(&text, compiled(pattern), with);
  return text;
}

}  // namespace gallows
