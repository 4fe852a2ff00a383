#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>

#include "report/class_forms.hpp"
#include "report/forms.hpp"
#include "report/text.hpp"

namespace gallows {

/// Every form but the text. Each is asked for by the option of its name.
inline constexpr std::array form_names{"json", "junit", "html", "csv"};

/// A result in each form that it has. A form is rendered only when it is asked for.
struct Report {
  std::function<std::string(const Palette&)> text;
  std::function<std::string()> closing = [] { return ""; };
  std::map<std::string, std::function<std::string()>> forms;
};

/// The report refers to `result`.
template <class Result>
Report report_of(const Result& result) {
  Report report;
  report.text = [&](const Palette& palette) { return text_report(result, palette); };
  if constexpr (requires { closing_text(result); }) {
    report.closing = [&] { return closing_text(result); };
  }
  report.forms["json"] = [&] { return json_report(result); };
  if constexpr (requires { junit_report(result); }) {
    report.forms["junit"] = [&] { return junit_report(result); };
  }
  if constexpr (requires { html_report(result); }) {
    report.forms["html"] = [&] { return html_report(result); };
  }
  if constexpr (requires { csv_report(result); }) {
    report.forms["csv"] = [&] { return csv_report(result); };
  }
  return report;
}

}  // namespace gallows
