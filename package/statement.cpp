#include "package/statement.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/trim.hpp>

#include "generator/suite/topics.hpp"
#include "package/markup.hpp"
#include "reference/game.hpp"
#include "support/embedded.hpp"
#include "support/pattern.hpp"

namespace gallows {

/// Defined by gallows_embed in CMakeLists.txt.
const EmbeddedFiles& template_files();

namespace {

/// The sections of the template that are to be written.
using Parts = std::vector<std::string>;

/// It shows the two rules that are most often missed, where the limits leave room for that.
Round worked_round(const Rules& rules) {
  const Round round{1, "see", rules.strokes > 1 ? "eaasb" : "eesb"};
  return fits(round, rules) ? round : sample_rounds(rules).front();
}

ViewFields example_view(const Rules& rules) {
  const Round round = worked_round(rules);
  Game game(round.word, rules.strokes);
  ViewList steps;
  for (const char guess : round.guesses) {
    ViewFields step{{"guess", std::string(1, guess)}};
    if (game.over()) {
      step.emplace("is_ignored", true);
    } else {
      const Move move = game.play(guess);
      std::string shown = round.word;
      for (char& letter : shown) letter = game.tried(letter) ? letter : '*';
      step.insert({{"is_hit", move == Move::new_hit},
                   {"is_miss", move == Move::new_miss},
                   {"is_repeat", move == Move::repeated_hit || move == Move::repeated_miss},
                   {"wins", game.hidden() == 0},
                   {"shown", shown},
                   {"drawn", std::to_string(game.strokes())}});
    }
    steps.emplace_back(step);
  }
  return {{"word", round.word}, {"guesses", round.guesses}, {"steps", steps}};
}

/// A user's own group is only numbered, since its name may tell what its tests are.
ViewList groups_view(const Groups& groups) {
  ViewList views;
  for (const Group& group : groups) {
    ViewFields view{{"number", std::to_string(views.size() + 1)},
                    {"points", std::to_string(group.points)},
                    {"has_rule", group.has_rule}};
    if (const GroupRule* const rule = rule_of(group)) {
      view.insert({{"name", group.name},
                   {"is_small", rule->is_small},
                   {"is_open", !rule->is_small},
                   {"may_repeat", rule->may_repeat},
                   {"may_go_on", rule->may_go_on}});
    }
    views.emplace_back(view);
  }
  return views;
}

ViewFields limits_view(const Rules& rules) {
  return {{"max_rounds", std::to_string(rules.max_rounds)},
          {"max_word", std::to_string(rules.max_word)},
          {"max_guesses", std::to_string(rules.max_guesses)}};
}

ViewList samples_view(const Problem& problem) {
  const std::vector<TestCase> samples = samples_of(problem);
  ViewList views;
  for (const TestCase& sample : samples) {
    views.emplace_back(ViewFields{{"number", std::to_string(views.size() + 1)},
                                  {"is_one_of_several", samples.size() > 1},
                                  {"sample_input", sample.input.text()},
                                  {"sample_output", sample.answer.text()}});
  }
  return views;
}

/// Puts an English noun in the plural, unless the number before it is 1.
std::string counted(const std::string& text) { return text.starts_with("1 ") ? text : text + 's'; }

std::string fill(const std::string& name, const ViewFields& view, const Markup& markup) {
  return fill_template(template_files().text("package/templates/" + name), view, markup.escape);
}

std::string text_of(const Problem& problem, const Markup& markup, const Parts& parts) {
  const Rules& rules = problem.rules;
  ViewFields view = markup.sections();
  for (const std::string& part : parts) view.emplace(part, true);
  view.merge(limits_view(rules));
  view.insert({{"counted", section(counted)},
               {"strokes", std::to_string(rules.strokes)},
               {"max_number", std::to_string(max_round_number)},
               {"seconds", fmt::to_string(problem.time_limit_seconds)},
               {"mib", std::to_string(problem.memory_limit_mib)},
               {"example", example_view(rules)},
               {"is_scored", !problem.groups.empty()},
               {"is_all_or_nothing", problem.is_all_or_nothing},
               {"groups", groups_view(problem.groups)},
               {"small", limits_view(capped(rules, small_group_limits))},
               {"each_sample", samples_view(problem)}});
  if (problem.small_test_seconds)
    view.emplace("small_seconds", fmt::to_string(*problem.small_test_seconds));
  std::string text =
      fill(fmt::format("statement.{}.mustache", tag(problem.language)), view, markup);
  // Each section that is left out leaves its line ends behind.
  return replace_matches(boost::trim_copy(text), "\n{3,}", "\n\n") + '\n';
}

std::string framed(const Problem& problem, const Markup& markup, const std::string& frame,
                   Parts more) {
  more.insert(more.end(), {"headings", "story", "input", "output", "notes"});
  return fill(frame,
              {{"title", problem.title},
               {"language", std::string(tag(problem.language))},
               {"is_chinese", problem.language == StatementLanguage::traditional_chinese},
               {"each_sample", samples_view(problem)},
               {"body", text_of(problem, markup, more)}},
              markup);
}

}  // namespace

std::string handout(const Problem& problem, HandoutFormat format) {
  const Parts parts{"limits", "samples"};
  switch (format) {
    case HandoutFormat::markdown: return framed(problem, markdown_markup(), "frame.md", parts);
    case HandoutFormat::html: return framed(problem, html_markup(), "frame.html", parts);
    case HandoutFormat::latex: break;
  }
  return framed(problem, latex_markup(), "handout.tex", parts);
}

std::string latex_statement(const Problem& problem) {
  // The frame has the title, since BAPCtools would paste the one in problem.yaml unescaped.
  return framed(problem, latex_markup(), "kattis.tex", {});
}

std::string markdown_statement(const Problem& problem) {
  return framed(problem, markdown_markup(), "frame.md", {"limits", "samples"});
}

std::string hydro_statement(const Problem& problem) {
  return framed(problem, markdown_markup(), "hydro.md", {"limits"});
}

std::string html_statement(const Problem& problem) {
  return framed(problem, html_markup(), "frame.html", {"limits", "samples"});
}

StatementParts html_statement_parts(const Problem& problem) {
  const auto part = [&](const char* name) { return text_of(problem, html_markup(), {name}); };
  return {part("story"), part("input"), part("output"), part("notes")};
}

}  // namespace gallows
