#include "package/statement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <optional>

#include "support/embedded.hpp"
#include "support/template.hpp"
#include "support/text.hpp"

namespace gallows {

/// Defined by gallows_embed in CMakeLists.txt.
const EmbeddedFiles& template_files();

namespace {

/// What stands before and after a piece of text.
struct Marks {
  std::string open;
  std::string close;
};

/// One of the forms that a statement can take.
struct Markup {
  /// A template for the whole file, with the title and the body in it.
  std::string frame;
  Escape escape;
  Marks heading;
  Marks paragraph;
  Marks code;
  /// None if the judge itself adds the limits and the sample.
  std::optional<Marks> listing;
};

/// A section of the template that is put between marks.
View marked(const Marks& marks) {
  return section([marks](const std::string& text) { return marks.open + text + marks.close; });
}

/// The template's lines are wrapped, and some judges would show each break.
View marked_as_one_line(const Marks& marks) {
  return section([marks](std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return marks.open + text + marks.close;
  });
}

std::string statement(const Problem& problem, const Markup& markup) {
  const Rules& rules = problem.rules;
  const TestCase sample = samples_of(problem).front();
  const ViewFields facts{{"heading", marked(markup.heading)},
                         {"paragraph", marked_as_one_line(markup.paragraph)},
                         {"code", marked(markup.code)},
                         {"listing", marked(markup.listing.value_or(Marks{}))},
                         {"stands_alone", markup.listing.has_value()},
                         {"strokes", plural(rules.strokes, "stroke")},
                         {"max_rounds", plural(rules.max_rounds, "round")},
                         {"max_number", std::to_string(max_round_number)},
                         {"max_word", plural(rules.max_word, "letter")},
                         {"max_guesses", plural(rules.max_guesses, "letter")},
                         {"seconds", fmt::to_string(problem.time_limit_seconds)},
                         {"mib", std::to_string(problem.memory_limit_mib)},
                         {"sample_input", sample.input.text()},
                         {"sample_output", sample.answer.text()}};
  const auto fill = [&](const std::string& name, const ViewFields& view) {
    return fill_template(template_files().text("package/templates/" + name), view, markup.escape);
  };
  return fill(markup.frame,
              {{"title", problem.title}, {"body", fill("statement.en.mustache", facts)}});
}

/// Punctuation as numeric references, which both HTML and Markdown take as plain text.
std::string as_references(std::string_view title) {
  std::string text;
  for (const char byte : title) {
    const bool markup = std::ispunct(static_cast<unsigned char>(byte)) != 0;
    text += markup ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
  }
  return text;
}

std::string as_latex(std::string_view title) {
  std::string text;
  for (const char byte : title) {
    switch (byte) {
      case '\\': text += "\\textbackslash{}"; break;
      case '^': text += "\\textasciicircum{}"; break;
      case '~': text += "\\textasciitilde{}"; break;
      default:
        text += std::string_view("#$%&_{}").find(byte) == std::string_view::npos
                    ? std::string{byte}
                    : std::string{'\\', byte};
    }
  }
  return text;
}

}  // namespace

std::string latex_statement(const Problem& problem) {
  // The frame has the title, since BAPCtools would paste the one in problem.yaml unescaped.
  return statement(problem, {.frame = "frame.tex",
                             .escape = as_latex,
                             .heading = {"\\section*{", "}"},
                             .paragraph = {},
                             .code = {"\\texttt{", "}"},
                             .listing = std::nullopt});
}

std::string markdown_statement(const Problem& problem) {
  return statement(problem, {.frame = "frame.md",
                             .escape = as_references,
                             .heading = {"## ", ""},
                             .paragraph = {},
                             .code = {"`", "`"},
                             .listing = Marks{"```\n", "```"}});
}

std::string html_statement(const Problem& problem) {
  return statement(problem, {.frame = "frame.html",
                             .escape = as_references,
                             .heading = {"<h2>", "</h2>"},
                             .paragraph = {"<p>", "</p>"},
                             .code = {"<code>", "</code>"},
                             .listing = Marks{"<pre>", "</pre>"}});
}

}  // namespace gallows
