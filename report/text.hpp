// Reports for a terminal. No byte of a user's text can act on it.
#pragma once

#include <string>
#include <string_view>

#include "checker/data/audit.hpp"
#include "checker/output/check.hpp"
#include "explain/audit/task_audit.hpp"
#include "generator/suite/scoring.hpp"
#include "generator/suite/suite.hpp"
#include "report/runs/hangman.hpp"

namespace gallows {

/// Colours text for a terminal, or leaves it alone.
class Palette {
 public:
  explicit Palette(bool enabled = false, std::size_t width = 0)
      : enabled_(enabled), width_(width) {}

  /// The width of the terminal, for wrapping; 0 if there is none.
  std::size_t width() const { return width_; }

  std::string good(std::string_view text) const { return paint("32", text); }
  std::string bad(std::string_view text) const { return paint("31", text); }
  std::string doubtful(std::string_view text) const { return paint("33", text); }
  std::string strong(std::string_view text) const { return paint("1", text); }

 private:
  std::string paint(const std::string& code, std::string_view text) const {
    return enabled_ ? "\x1B[" + code + 'm' + std::string(text) + "\x1B[0m" : std::string(text);
  }

  bool enabled_;
  std::size_t width_;
};

/// The verdict's name, in its colour.
std::string painted(Verdict verdict, const Palette& palette);

std::string text_report(const CheckRun& run, const Palette& palette);
std::string text_report(const ComparisonRun& run, const Palette& palette);
std::string text_report(const ValidationRun& run, const Palette& palette);
std::string text_report(const DataAudit& audit, const Palette& palette);
std::string text_report(const TaskAudit& audit, const Palette& palette);
std::string text_report(const SolutionsRun& run, const Palette& palette);

/// What follows the text, and any fixes that are found after it is shown.
std::string closing_text(const SolutionsRun& run);

/// The files of a suite, and what its audit found.
std::string suite_text(const Suite& suite, const Rules& rules, const Groups& groups);

}  // namespace gallows
