#include "support/pattern.hpp"

#include <re2/re2.h>

#include <map>
#include <stdexcept>

namespace gallows {
namespace {

/// Not every release of RE2 takes a std::string_view.
re2::StringPiece piece_of(std::string_view text) { return {text.data(), text.size()}; }

/// Each thread keeps its latest patterns, since most are tried on many lines in a row.
const RE2& compiled(const std::string& pattern) {
  constexpr std::size_t most_kept = 100;
  thread_local std::map<std::string, RE2> kept;
  if (kept.size() > most_kept) kept.clear();
  const RE2& expression = kept.try_emplace(pattern, pattern, RE2::Latin1).first->second;
  if (!expression.ok()) throw std::logic_error("a pattern is broken: " + expression.error());
  return expression;
}

/// The first match at or after `from`, which is moved to its end.
std::optional<Match> next_match(std::string_view text, const RE2& expression, std::size_t& from) {
  const int size = 1 + expression.NumberOfCapturingGroups();
  std::vector<re2::StringPiece> pieces(static_cast<std::size_t>(size));
  if (!expression.Match(piece_of(text), from, text.size(), RE2::UNANCHORED, pieces.data(), size))
    return std::nullopt;
  from = static_cast<std::size_t>(pieces[0].data() - text.data()) + pieces[0].size();
  Match match;
  for (const re2::StringPiece& piece : pieces) match.emplace_back(piece.begin(), piece.end());
  return match;
}

}  // namespace

std::optional<Match> search(std::string_view text, const std::string& pattern) {
  std::size_t from = 0;
  return next_match(text, compiled(pattern), from);
}

std::vector<Match> search_all(std::string_view text, const std::string& pattern) {
  const RE2& expression = compiled(pattern);
  std::vector<Match> matches;
  std::size_t from = 0;
  while (std::optional<Match> match = next_match(text, expression, from))
    matches.push_back(std::move(*match));
  return matches;
}

std::string literally(std::string_view text) { return RE2::QuoteMeta(piece_of(text)); }

std::string replace_matches(std::string text, const std::string& pattern, const std::string& with) {
  RE2::GlobalReplace(&text, compiled(pattern), with);
  return text;
}

}  // namespace gallows
