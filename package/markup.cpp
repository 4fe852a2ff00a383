#include "package/markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace gallows {
namespace {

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

/// Punctuation as numeric references, which both HTML and Markdown take as plain text.
std::string as_references(std::string_view plain) {
  constexpr std::string_view harmless = ",-'?";
  std::string text;
  for (const char byte : plain) {
    const bool markup = std::ispunct(static_cast<unsigned char>(byte)) != 0 &&
                        harmless.find(byte) == std::string_view::npos;
    text += markup ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
  }
  return text;
}

std::string as_latex(std::string_view plain) {
  std::string text;
  for (const char byte : plain) {
    switch (byte) {
      case '\\': text += "\\textbackslash{}"; break;
      case '^': text += "\\textasciicircum{}"; break;
      case '~': text += "\\textasciitilde{}"; break;
      case '<': text += "\\textless{}"; break;
      case '>': text += "\\textgreater{}"; break;
      case '|': text += "\\textbar{}"; break;
      default:
        text += std::string_view("#$%&_{}").find(byte) == std::string_view::npos
                    ? std::string{byte}
                    : std::string{'\\', byte};
    }
  }
  return text;
}

}  // namespace

ViewFields Markup::sections() const {
  return {{"heading", marked(heading)}, {"paragraph", marked_as_one_line(paragraph)},
          {"list", marked(list)},       {"item", marked_as_one_line(item)},
          {"code", marked(code)},       {"listing", marked(listing)}};
}

Markup markdown_markup() {
  return {.escape = as_references,
          .heading = {"## ", ""},
          .paragraph = {},
          .list = {},
          .item = {"- ", "\n"},
          .code = {"`", "`"},
          .listing = {"```\n", "```"}};
}

Markup html_markup() {
  return {.escape = as_references,
          .heading = {"<h2>", "</h2>"},
          .paragraph = {"<p>", "</p>"},
          .list = {"<ul>\n", "</ul>\n"},
          .item = {"<li>", "</li>\n"},
          .code = {"<code>", "</code>"},
          .listing = {"<pre>", "</pre>"}};
}

Markup latex_markup() {
  return {.escape = as_latex,
          .heading = {"\\section*{", "}"},
          .paragraph = {},
          .list = {"\\begin{itemize}\n", "\\end{itemize}\n"},
          .item = {"\\item{} ", "\n"},
          .code = {"\\mbox{\\texttt{", "}}"},
          .listing = {"\\begin{verbatim}\n", "\\end{verbatim}"}};
}

}  // namespace gallows
