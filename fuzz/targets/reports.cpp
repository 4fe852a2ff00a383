// Any bytes as a user's text, in every place where a report shows some.
#include <algorithm>
#include <pugixml.hpp>

#include "fuzz/target.hpp"
#include "reference/batch.hpp"
#include "report/read_back.hpp"
#include "report/report.hpp"
#include "support/json.hpp"

namespace gallows::fuzz {
namespace {

void require_plain_text(const std::string& text) {
  const auto is_control = [](unsigned char byte) {
    return (byte < ' ' && byte != '\n') || byte == 0x7F;
  };
  require(std::ranges::none_of(text, is_control), "a report holds no control characters");
  require(Json(text).dump(-1, ' ', false, Json::error_handler_t::ignore) ==
              Json(text).dump(-1, ' ', false, Json::error_handler_t::replace),
          "a report is UTF-8");
}

/// A page's tags, and the quotes around their attributes.
std::string skeleton(std::string page) {
  std::erase_if(page, [](char byte) { return byte != '<' && byte != '>' && byte != '"'; });
  return page;
}

/// `harmless` is the same report with plain words for the user's text.
void require_well_formed(const Report& report, const Report& harmless) {
  require_plain_text(report.text(Palette()));
  require(Json::accept(report.json()), "the JSON parses");
  if (report.junit) {
    const std::string xml = report.junit();
    require_plain_text(xml);
    require(xml.find("\xEF\xBF\xBF") == std::string::npos,
            "the XML has only characters that XML allows");
    require(pugi::xml_document().load_string(xml.c_str()).status == pugi::status_ok,
            "the XML parses");
    require(std::ranges::count(xml, '<') == std::ranges::count(harmless.junit(), '<'),
            "text adds no element");
  }
  if (report.html) {
    const std::string page = report.html();
    require_plain_text(page);
    require(skeleton(page) == skeleton(harmless.html()), "text adds no markup to the page");
  }
}

GradingRun grading(const std::string& text, Ruling ruling, bool stress) {
  SolutionResult solution{text, ruling, text, text, {{text, ruling}}};
  solution.investigation.counterexample = {
      input_text({{1, "a", "a"}}), text, text, true, text, text, text};
  solution.investigation.hint = text;
  solution.note = text;
  solution.investigation.causes = {{CauseKind::memory, "cause " + text, text, 1}};
  solution.sources[text] = text.substr(0, text.find('\n'));
  GradingRun run{stress ? "stress" : "test", {solution, solution}, {text}, text};
  run.circumstances = {text, {text}, {text}, {}, stress ? "" : text, text};
  return run;
}

Validation flawed(const std::string& text) { return {1, {{FlawKind::unreadable, {}, text}}}; }

DataAudit audit(const std::string& text) {
  DataAudit result{};
  result.rules.strokes = 1;
  result.files = {{text, flawed(text), {text}, text}, {text, flawed(text), {}, "", {text}}};
  result.passed_over = {{text, text}};
  return result;
}

}  // namespace

void run(std::string_view bytes) {
  const std::size_t kind = take(bytes, 5);
  const auto ruling = static_cast<Ruling>(take(bytes, ruling_names.size()));
  // Never empty, because an empty text leaves its row out.
  const std::string text = 'x' + std::string(bytes);
  if (kind == 0) {
    require_well_formed(report_of(audit(text)), report_of(audit("x")));
  } else if (kind == 1) {
    require_well_formed(report_of(ValidationRun{{{text, flawed(text), ""}}, {{text, text}}}), {});
  } else if (kind == 2) {
    require_well_formed(report_of(ComparisonRun{text, {}, 7, {text}}),
                        report_of(ComparisonRun{"x", {}, 7, {"x"}}));
  } else {
    const GradingRun run = grading(text, ruling, kind == 3);
    require_well_formed(report_of(run), report_of(grading("x", ruling, kind == 3)));
    if (run.command == "stress") return;
    const std::string written = json_report(run);
    require(json_report(std::get<GradingRun>(read_back(text_source(written)).run)) == written,
            "a report reads back as it was written");
  }
}

}  // namespace gallows::fuzz
