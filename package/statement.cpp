#include "package/statement.hpp"

#include <fmt/format.h>

#include <cctype>

#include "support/text.hpp"

namespace gallows {
namespace {

/// Format strings, each with a place for the text.
struct Markup {
  std::string_view heading;
  std::string_view paragraph;
  std::string_view code;
  std::string_view sample;
};

std::string fill(std::string_view form, std::string_view text) {
  return fmt::format(fmt::runtime(form), text);
}

std::string body(const Problem& problem, const Markup& markup) {
  const Rules& rules = problem.rules;
  const auto heading = [&](std::string_view text) { return fill(markup.heading, text); };
  const auto code = [&](std::string_view text) { return fill(markup.code, text); };
  const auto paragraph = [&](std::string_view form, const auto&... values) {
    return fill(markup.paragraph, fmt::format(fmt::runtime(form), values...));
  };
  std::string text =
      paragraph(
          "In a round of hangman, a word is hidden and a player tries to uncover it by guessing "
          "one "
          "letter at a time. You are given the record of some rounds. Say how each one ended.") +
      paragraph(
          "The guesses are played in order. If the guessed letter is in the word, every occurrence "
          "of it "
          "is uncovered. If it is not, one stroke is added to a drawing of a hanged man. Guessing "
          "a letter "
          "that has been guessed before in the round, whether it was right or wrong, changes "
          "nothing.") +
      paragraph(
          "The player wins as soon as the whole word is uncovered, and loses as soon as the "
          "drawing has {}. "
          "Any guesses after that are ignored. If the guesses run out before either happens, the "
          "player has "
          "chickened out.",
          plural(rules.strokes, "stroke")) +
      heading("Input") +
      paragraph(
          "The input has at least 1 and at most {}, followed by a line with {}. Each round takes "
          "three lines: "
          "its number, from 1 to {}; the word, of 1 to {}; and the guesses, as a string of 1 to "
          "{}. Only the "
          "letters {} to {} are used. Round numbers may repeat, and may come in any order.",
          plural(rules.max_rounds, "round"), code("-1"), max_round_number,
          plural(rules.max_word, "letter"), plural(rules.max_guesses, "letter"), code("a"),
          code("z")) +
      heading("Output") +
      paragraph(
          "Print two lines for each round. The first is {}, where {} is the round's number from "
          "the input. The "
          "second is one of {}, {} and {}",
          code("Round N"), code("N"), code(sentence(Verdict::win)), code(sentence(Verdict::lose)),
          code(sentence(Verdict::chicken)));
  if (markup.sample.empty()) return text;
  const TestCase sample = samples_of(problem).front();
  return text + heading("Limits") +
         paragraph("{} s of CPU time and {} MiB of memory for each test.",
                   problem.time_limit_seconds, problem.memory_limit_mib) +
         heading("Sample input") + fill(markup.sample, sample.input) + heading("Sample output") +
         fill(markup.sample, sample.answer);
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
  // The title is given here, since BAPCtools would paste the one in problem.yaml unescaped.
  return "\\problemname{" + as_latex(problem.title) + "}\n" +
         body(problem, {"\n\\section*{{{}}}\n", "\n{}\n", "\\texttt{{{}}}", ""});
}

std::string markdown_statement(const Problem& problem) {
  return "# " + as_references(problem.title) + '\n' +
         body(problem, {"\n## {}\n", "\n{}\n", "`{}`", "\n```\n{}```\n"});
}

std::string html_statement(const Problem& problem) {
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta "
      "charset=\"utf-8\">\n<title>{0}</title>\n<h1>{0}</h1>\n{1}</html>\n",
      as_references(problem.title),
      body(problem, {"<h2>{}</h2>\n", "<p>{}</p>\n", "<code>{}</code>", "<pre>{}</pre>\n"}));
}

}  // namespace gallows
