// Any bytes as a user's text, in every place where a report shows some.
#include <pugixml.hpp>

#include <algorithm>
#include <map>

#include "checker/data/stated_rules.hpp"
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

enum class Form : std::uint8_t { text, json, junit, html };

/// What of a report's form no text may change: its elements, or its markup.
std::string require_well_formed(const Report& report, Form form) {
  if (form == Form::text) require_plain_text(report.text(Palette()));
  if (form == Form::json) require(Json::accept(report.forms.at("json")()), "the JSON parses");
  if (form == Form::junit && report.forms.contains("junit")) {
    const std::string xml = report.forms.at("junit")();
    require_plain_text(xml);
    require(xml.find("\xEF\xBF\xBF") == std::string::npos,
            "the XML has only characters that XML allows");
    require(pugi::xml_document().load_string(xml.c_str()).status == pugi::status_ok,
            "the XML parses");
    return std::to_string(std::ranges::count(xml, '<'));
  }
  if (form == Form::html && report.forms.contains("html")) {
    const std::string page = report.forms.at("html")();
    require_plain_text(page);
    return skeleton(page);
  }
  return "";
}

SolutionsRun solutions_run(const std::string& text, Verdict verdict, bool stress) {
  SolutionResult solution{text, verdict, text, text, {{text, verdict}}};
  solution.explanation.counterexample = {
      {input_text({{1, "a", "a"}}), text}, text, text, true, text, text, text};
  solution.explanation.hint = text;
  solution.note = text;
  solution.explanation.causes = {{CauseKind::memory, "cause " + text, text, 1}};
  solution.sources[text] = text.substr(0, text.find('\n'));
  SolutionsRun run{stress ? "stress" : "test", {solution}, {text}, text};
  run.circumstances = {
      text, {text}, {text}, rules_json({}), Whitespace::trailing, {}, stress ? "" : text, text};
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

/// Makes one kind of report, in one form, and returns its structure.
std::string structure_of(std::size_t kind, Verdict verdict, Form form, const std::string& text) {
  if (kind == 0) return require_well_formed(report_of(audit(text)), form);
  if (kind == 1) {
    const ValidationRun run{{{text, flawed(text), ""}}, {{text, text}}};
    return require_well_formed(report_of(run), form);
  }
  if (kind == 2) return require_well_formed(report_of(ComparisonRun{text, {}, 7, {text}}), form);
  const SolutionsRun run = solutions_run(text, verdict, kind == 3);
  if (kind == 4 && form == Form::json) {
    const std::string written = json_report(run);
    require(json_report(std::get<SolutionsRun>(read_back(text_stream(written)).run)) == written,
            "a report reads back as it was written");
    return "";
  }
  return require_well_formed(report_of(run), form);
}

}  // namespace

void run(std::string_view bytes) {
  const std::size_t kind = take(bytes, 5);
  const auto verdict = static_cast<Verdict>(take(bytes, verdict_names.size()));
  const auto form = static_cast<Form>(take(bytes, 4));
  static std::map<std::tuple<std::size_t, Verdict, Form>, std::string> with_plain_text;
  const auto [known, is_new] = with_plain_text.try_emplace({kind, verdict, form});
  if (is_new) known->second = structure_of(kind, verdict, form, "x");
  // Never empty, because an empty text leaves its row out.
  require(structure_of(kind, verdict, form, 'x' + std::string(bytes)) == known->second,
          "text adds no element and no markup");
}

}  // namespace gallows::fuzz
