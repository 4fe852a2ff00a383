#include "package/formats.hpp"

#include <fmt/format.h>

namespace gallows {
namespace {

// Hydro's cap is 60 s, after it has doubled the limits for Java. Four of its 100 files are no
// tests.
constexpr Caps hydro_caps{
    .judge = "Hydro", .total_seconds = 30, .most_mib = 512, .most_tests = 48, .most_data_mib = 256};

constexpr Caps zerojudge_caps{.judge = "ZeroJudge",
                              .least_seconds = 0.1,
                              .most_seconds = 3,
                              .total_seconds = 40,
                              .least_mib = 4,
                              .most_mib = 512,
                              .most_tests = 100,
                              .most_data_mib = 150};

constexpr Caps fps_caps{
    .judge = "QDUOJ", .most_seconds = 60, .least_mib = 1, .most_mib = 1024, .sums_times = true};

constexpr auto table = std::to_array<Format>({
    {.name = "kattis",
     .lay_out = kattis_package,
     .scores = Scores::groups,
     .note = "this is the 2025-09 format, for BAPCtools. Kattis' own verifyproblem rejects it; for "
             "that, use --format kattis-legacy",
     .warning_if_scored =
         "the format has scored groups, but BAPCtools refuses a package that uses them"},
    {"kattis-legacy", kattis_legacy_package, Scores::groups},
    {"domjudge", domjudge_package, Scores::nothing},
    {"dmoj", dmoj_package, Scores::groups},
    {"hydro", hydro_package, Scores::groups, hydro_caps},
    {"zerojudge", zerojudge_package, Scores::tests_out_of_100, zerojudge_caps,
     "steps.txt, in the zip, says how to upload it; --format zjson is imported in one step"},
    {"zjson", zjson_file, Scores::tests_out_of_100, zerojudge_caps},
    {"fps", fps_file, Scores::nothing, fps_caps,
     "on HUSTOJ, an administrator must build spj.cc after the import. For Hydro, use --format "
     "hydro: from FPS it drops the checker, and the tests' time limits may add up to more than it "
     "allows"},
    {"flat", flat_package, Scores::nothing},
});

void keep_what_can_be_scored(const Format& format, Problem& problem, Remarks& remarks) {
  if (problem.groups.empty()) return;
  if (!format.warning_if_scored.empty()) remarks.warnings.emplace_back(format.warning_if_scored);
  if (format.scores == Scores::nothing) {
    problem.groups.clear();
    remarks.warnings.push_back(fmt::format(
        "--format {} cannot score groups, so it has every test, and nothing of --scored's points",
        format.name));
    return;
  }
  if (format.scores == Scores::tests_out_of_100) {
    problem.is_all_or_nothing = false;
    problem.groups = groups_on_zerojudge(problem);
    remarks.warnings.push_back(fmt::format(
        "--format {} cannot score groups, so a solution that fails part of one keeps a share of "
        "its points. They must add up to 100, with at least 1 for each test, whatever --points "
        "says",
        format.name));
  }
}

}  // namespace

std::span<const Format> formats() { return table; }

Remarks pack(const Format& format, Problem& problem, const std::string& comment, const Sink& sink) {
  Remarks remarks;
  keep_what_can_be_scored(format, problem, remarks);
  fit_to(format.caps, problem, remarks);
  if (!format.note.empty()) remarks.notes.emplace_back(format.note);
  if (const auto* const zip = std::get_if<Format::Zip>(&format.lay_out)) {
    write_zip((*zip)(problem),
              fmt::format("{} --time-limit {} --memory-limit {}", comment,
                          problem.time_limit_seconds, problem.memory_limit_mib),
              sink);
  } else {
    sink(std::get<Format::Document>(format.lay_out)(problem));
  }
  return remarks;
}

Files in_folder(const std::string& folder, Files files) {
  Files moved;
  for (auto& [path, text] : files) moved[folder + '/' + path] = std::move(text);
  return moved;
}

}  // namespace gallows
