// Everything that a package or a statement is made from.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "checker/output/matcher.hpp"
#include "generator/suite/scoring.hpp"
#include "generator/suite/suite.hpp"

namespace gallows {

enum class StatementLanguage : std::uint8_t { english, traditional_chinese };

inline constexpr std::array<std::string_view, 2> statement_language_tags{"en", "zh-TW"};

constexpr std::string_view tag(StatementLanguage language) {
  return statement_language_tags[static_cast<std::size_t>(language)];
}

/// A right solution that reads with Java's Scanner uses less than half of it on the largest test.
inline constexpr double usual_time_limit_seconds = 5;

/// The usual limit for all the tests together, where a judge adds their times up, as HUSTOJ does.
inline constexpr double usual_total_seconds = 12;

/// An input below this is small, and gets less time on a judge that caps the total.
inline constexpr std::uint64_t small_test_bytes = 1'000'000;

struct Problem {
  /// One line of UTF-8.
  std::string title;
  /// Small letters and digits, as judges want a problem's folder to be named.
  std::string id = "hangman";
  StatementLanguage language = StatementLanguage::english;
  Rules rules = {};
  Whitespace whitespace = Whitespace::trailing;
  double time_limit_seconds = usual_time_limit_seconds;
  /// Whether the user chose the time limit. If not, each judge gets a limit that suits it.
  bool is_time_limit_chosen = false;
  /// If small tests have a lower limit.
  std::optional<double> small_test_seconds = {};
  std::uint64_t memory_limit_mib = 256;
  /// A package has at least one.
  std::vector<TestCase> tests = {};
  /// None if the problem is not scored.
  Groups groups = {};
  /// Whether a group's points need all of its tests. If not, each test earns a share of its group's
  /// points.
  bool is_all_or_nothing = true;
};

/// A group, and the indexes of its tests.
struct Subtask {
  Group group;
  std::vector<std::size_t> tests;
};

/// A problem that is not scored has one, with every test, for 100 points.
std::vector<Subtask> subtasks_of(const Problem& problem);

int total_points(const Problem& problem);

double seconds_for(const TestCase& test, const Problem& problem);

/// The limit on a judge that adds up the times of all the tests.
double summed_limit_seconds(const Problem& problem);

/// What contestants are shown, of which there is at least one: the tests that are samples, or else
/// the sample for these rules.
std::vector<TestCase> samples_of(const Problem& problem);

/// The output limit that leaves twice the room that any answer needs.
std::uint64_t output_limit_mib(const Problem& problem);

/// `text` with only its letters, made small, its digits, and any bytes that are in `also`.
std::string plain_name(std::string_view text, std::string_view also = "");

}  // namespace gallows
