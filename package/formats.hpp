// A format is a row in formats.cpp, and a function that lays a problem out.
#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "package/caps.hpp"
#include "package/problem.hpp"
#include "package/sources.hpp"
#include "support/zip.hpp"

namespace gallows {

Files kattis_package(const Problem& problem);
Files kattis_legacy_package(const Problem& problem);
Files domjudge_package(const Problem& problem);
Files dmoj_package(const Problem& problem);
Files hydro_package(const Problem& problem);
Files zerojudge_package(const Problem& problem);
Files flat_package(const Problem& problem);
std::string zjson_file(const Problem& problem);
std::string fps_file(const Problem& problem);

/// The problem's groups, with the points that ZeroJudge can give their tests.
Groups groups_on_zerojudge(const Problem& problem);

/// What a judge can give points for.
enum class Scores : std::uint8_t {
  groups,
  /// As ZeroJudge does: whole points for each test, which add up to 100.
  tests_out_of_100,
  nothing,
};

struct Format {
  using Zip = Files (*)(const Problem&);
  using Document = std::string (*)(const Problem&);

  std::string_view name;
  std::variant<Zip, Document> lay_out;
  Scores scores;
  Caps caps = {};
  /// What everyone who packs it should know.
  std::string_view note = {};
  std::string_view warning_if_scored = {};
};

std::span<const Format> formats();

/// Passes on the bytes of the package. A zip gets `comment`, and then its limits. The problem's
/// limits and points are changed to those that the package has.
Remarks pack(const Format& format, Problem& problem, const std::string& comment, const Sink& sink);

/// What flat_package calls a file of the test with this index.
std::string flat_name(std::size_t test, const char* ending);

/// The same files, inside a folder.
Files in_folder(const std::string& folder, Files files);

// The folder `data` of a Kattis package.

enum class KattisVersion : std::uint8_t { legacy, of_2025 };

/// The tests of each subtask that are not shown as samples; all of them, if it has no others.
std::vector<std::vector<TestCase>> secret_tests(const Problem& problem);

Files kattis_data(const Problem& problem, KattisVersion version);

}  // namespace gallows
