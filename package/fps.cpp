// Free Problem Set XML, in the form that HUSTOJ, QDUOJ and Hydro all import.
#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "package/formats.hpp"
#include "package/statement.hpp"

namespace gallows {

std::string fps_file(const Problem& problem) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node fps = document.append_child("fps");
  fps.append_attribute("version") = "1.2";
  fps.append_child("generator").append_attribute("name") = "Gallows";
  pugi::xml_node item = fps.append_child("item");
  const auto add = [&](const char* name, const std::string& text) {
    pugi::xml_node node = item.append_child(name);
    node.append_child(pugi::node_cdata).set_value(text.c_str());
    return node;
  };

  const StatementParts parts = html_statement_parts(problem);
  add("title", problem.title);
  // QDUOJ takes only whole numbers.
  add("time_limit", fmt::format("{:.0f}", 1000 * problem.time_limit_seconds))
      .append_attribute("unit") = "ms";
  add("memory_limit", std::to_string(problem.memory_limit_mib)).append_attribute("unit") = "MB";
  add("description", parts.story);
  add("input", parts.input);
  add("output", parts.output);
  for (const TestCase& sample : samples_of(problem)) {
    add("sample_input", sample.input.text());
    add("sample_output", sample.answer.text());
  }
  for (const TestCase& test : problem.tests) {
    add("test_input", test.input.text());
    add("test_output", test.answer.text());
  }
  add("hint", parts.notes);
  add("source", "UVa489");
  add("spj", checker_source(problem, "fps")).append_attribute("language") = "C++";

  std::ostringstream text;
  document.save(text, "");
  return std::move(text).str();
}

}  // namespace gallows
