// What the pages share. Each is self-contained, and no byte of a user's text can act as markup in
// it.
#pragma once

#include <string>
#include <vector>

#include "report/words/findings.hpp"
#include "support/template.hpp"

namespace gallows {

/// `body` and `script` name files in pages/. No script but that one can run.
std::string page(const std::string& title, const std::string& body, const ViewFields& view,
                 const std::string& script = "");

/// The class that colours a verdict.
const char* tone_of(Verdict verdict);

std::string findings_html(const std::vector<Finding>& findings);

/// The findings, with a link from each `file.c:9` to that line of `sources_html` with the same
/// `id`.
std::string findings_html(const std::vector<Finding>& findings, const SolutionResult& solution,
                          const std::string& id);

/// Each source, with the lines marked that a cause or the fix points at. `id` tells it from others
/// on its page.
std::string sources_html(const SolutionResult& solution, const std::string& id);

}  // namespace gallows
