#include "report/page.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>

#include "support/embedded.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {

/// Defined by gallows_embed in CMakeLists.txt.
const EmbeddedFiles& page_files();

namespace {

std::string as_html(const std::string& text) {
  std::string lines = printable_lines(text);
  if (!lines.empty()) lines.pop_back();
  return kainjow::mustache::html_escape(lines);
}

std::string page_file(const std::string& name) {
  return std::string(page_files().text("report/pages/" + name));
}

std::string filled(const std::string& name, const ViewFields& view) {
  return fill_template(page_file(name), view, as_html);
}

std::string anchor_of(const std::string& id, const SolutionResult& solution,
                      const std::string& file, std::size_t line) {
  return fmt::format("{}-{}-{}", id,
                     std::distance(solution.sources.begin(), solution.sources.find(file)), line);
}

/// A finding's text, cut after the first place that a cause points at, if it names one.
ViewFields finding_view(const Finding& finding, const SolutionResult& solution,
                        const std::string& id) {
  ViewFields view{{"label", finding.label}, {"text", finding.text}};
  for (const Cause& cause : solution.explanation.causes) {
    const std::string place = fmt::format("{}:{}", cause.file, cause.line);
    const std::size_t at = cause.message.find(place);
    if (at == std::string::npos || !finding.text.starts_with(cause.message) ||
        !solution.sources.contains(cause.file))
      continue;
    view["text"] = finding.text.substr(0, at);
    view["link"] = ViewFields{{"place", place},
                              {"anchor", anchor_of(id, solution, cause.file, cause.line)},
                              {"rest", finding.text.substr(at + place.size())}};
  }
  return view;
}

/// Each line, marked if a cause or the fix points at it. Far into a long source, only those near
/// such a line.
std::string source_html(const std::string& name, const SolutionResult& solution,
                        const std::string& id) {
  const Causes& causes = solution.explanation.causes;
  constexpr std::size_t near = 200;
  constexpr std::size_t always_shown = 500;
  const auto distance = [&](std::size_t number) {
    std::size_t least = SIZE_MAX;
    const auto come_near = [&](std::size_t line) {
      least = std::min(least, std::max(number, line) - std::min(number, line));
    };
    for (const Cause& cause : causes) {
      if (cause.line != 0 && cause.file == name) come_near(cause.line);
    }
    if (solution.fix && solution.fix->file == name) come_near(solution.fix->line);
    return least;
  };
  ViewList lines;
  std::string_view rest = solution.sources.at(name);
  for (std::size_t number = 1, last_shown = 0; !rest.empty(); ++number) {
    const std::string code =
        boost::trim_right_copy(boost::replace_all_copy(std::string(take_line(rest)), "\t", "    "));
    if (number > always_shown && distance(number) > near && !rest.empty()) continue;
    ViewFields line{{"number", std::to_string(number)}, {"code", code}};
    if (distance(number) == 0) line["anchor"] = anchor_of(id, solution, name, number);
    if (number > last_shown + 1)
      line["gap"] = fmt::format("Lines {} to {} are not shown here.", last_shown + 1, number - 1);
    lines.emplace_back(line);
    last_shown = number;
  }
  return filled("source.html", {{"name", name}, {"lines", lines}});
}

}  // namespace

std::string page(const std::string& title, const std::string& body, const ViewFields& view,
                 const std::string& script) {
  const std::string code = script.empty() ? "" : page_file(script);
  return filled("frame.html", {{"title", title},
                               {"style", page_file("style.css")},
                               {"body", filled(body, view)},
                               {"has_script", !code.empty()},
                               {"script", code},
                               {"script_hash", sha256_base64(code)}});
}

const char* tone_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::ac: return "good";
    case Verdict::wa:
    case Verdict::ce: return "bad";
    case Verdict::unjudged: return "note";
    default: return "doubtful";
  }
}

std::string findings_html(const std::vector<Finding>& findings) {
  return findings_html(findings, {}, "");
}

std::string findings_html(const std::vector<Finding>& findings, const SolutionResult& solution,
                          const std::string& id) {
  const auto view_of = [&](const Finding& finding) { return finding_view(finding, solution, id); };
  return filled("findings.html", {{"findings", list_of(findings, view_of)}});
}

std::string sources_html(const SolutionResult& solution, const std::string& id) {
  std::string html;
  for (const auto& [name, text] : solution.sources) html += source_html(name, solution, id);
  return html;
}

}  // namespace gallows
