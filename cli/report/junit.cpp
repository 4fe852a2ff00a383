#include "cli/report/junit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <sstream>

#include "support/printable.hpp"

namespace gallows::cli {
namespace {

using Result = JunitCase::Result;

void set(pugi::xml_node node, const char* attribute, const std::string& text) {
  node.append_attribute(attribute) = printable(text).c_str();
}

void add_case(pugi::xml_node suite, const std::string& suite_name, const JunitCase& test) {
  pugi::xml_node node = suite.append_child("testcase");
  set(node, "classname", suite_name);
  set(node, "name", test.name);
  set(node, "time", fmt::format("{:.3f}", test.seconds));
  if (test.result == Result::passed) return;
  constexpr std::array elements{"", "failure", "error", "skipped"};
  pugi::xml_node finding = node.append_child(elements[static_cast<std::size_t>(test.result)]);
  set(finding, "message", test.message);
  if (!test.details.empty()) finding.text() = printable_lines(test.details).c_str();
}

}  // namespace

std::string junit_report(const std::vector<JunitSuite>& suites) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("testsuites");
  set(root, "name", "gallows");
  for (const JunitSuite& suite : suites) {
    pugi::xml_node node = root.append_child("testsuite");
    set(node, "name", suite.name);
    node.append_attribute("tests") = suite.cases.size();
    for (const auto& [attribute, result] : {std::pair{"failures", Result::failure},
                                            {"errors", Result::error},
                                            {"skipped", Result::skipped}}) {
      node.append_attribute(attribute) =
          std::ranges::count(suite.cases, result, &JunitCase::result);
    }
    for (const JunitCase& test : suite.cases) add_case(node, suite.name, test);
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace gallows::cli
