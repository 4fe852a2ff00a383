// An output against an answer, token by token, for a task that has no checker.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/blob.hpp"
#include "task/verdict.hpp"

namespace gallows {

struct TokenComparison {
  Whitespace whitespace = Whitespace::trailing;
  /// Of ASCII letters.
  bool ignores_case = false;
  /// With either, a token of the answer that is a finite number needs a number that is within one
  /// of them.
  std::optional<double> absolute_tolerance = {};
  std::optional<double> relative_tolerance = {};
  /// Kattis has no PE, and takes a byte order mark for a part of the first token.
  bool is_kattis = false;
};

/// What Kattis' default validator does under these flags. Throws Error for one that it would
/// refuse.
TokenComparison kattis_comparison(const std::vector<std::string>& flags);

/// For a report: "tokens, in any case, with numbers within 1e-06".
std::string comparison_text(const TokenComparison& comparison);

/// Nothing unless the whole token is a finite number.
std::optional<double> number_of_token(const std::string& token);

/// It holds only a piece of each text in memory. A difference comes with the text around it.
CheckResult compare_output(const Blob& answer, const Blob& output,
                           const TokenComparison& comparison);

}  // namespace gallows
