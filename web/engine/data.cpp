// The jobs that make files.
#include <fmt/format.h>

#include "generator/generator.hpp"
#include "generator/suite/probe.hpp"
#include "generator/suite/topics.hpp"
#include "hangman/diagnosis/fault_causes.hpp"
#include "reference/answer.hpp"
#include "reference/scanner.hpp"
#include "report/words/suite.hpp"
#include "support/version.hpp"
#include "task/cause.hpp"
#include "web/engine/host.hpp"
#include "web/engine/jobs.hpp"

namespace gallows::web {

Json about(const Request& /*request*/) {
  const Rules usual;
  Json list = Json::array();
  for (const Family& family : families())
    list.push_back({{"name", family.name}, {"summary", family.summary}});
  return {{"version", version},
          {"mostMib", most_mib},
          {"rules",
           {{"strokes", usual.strokes},
            {"max-word", usual.max_word},
            {"max-guesses", usual.max_guesses},
            {"max-rounds", usual.max_rounds}}},
          {"sample", input_text(sample_rounds(usual))},
          {"verdicts", outcome_names},
          {"families", list}};
}

Json make_probe(const Request& request) {
  const Rounds rounds = probe_rounds(request.rules());
  write_to_host("probe.in", input_text(rounds));
  return {{"rounds", rounds.size()}};
}

Json make_follow_up(const Request& request) {
  const auto [rounds, catches] =
      follow_up(read_rounds(request.files.at(0).open()), request.rules());
  write_to_host("larger.in", input_text(rounds));
  Json sentences = Json::array();
  for (const Fault* fault : catches) sentences.push_back(cause_of(*fault).message);
  return {{"rounds", rounds.size()}, {"catches", sentences}};
}

Json make_input(const Request& request) {
  const Json& fields = request.fields;
  Recipe recipe{request.rules(), fields.at("seed"),
                fields.at("families").get<std::vector<std::string>>()};
  if (fields.at("verdict") != "")
    recipe.outcome = named<Outcome>(fields.at("verdict"), outcome_names);
  const std::uint64_t rounds = integer_at(fields, "rounds", 1, recipe.rules.max_rounds);
  AnswerWriter writer(recipe.rules.strokes);
  std::size_t bytes = 0;
  Generator(recipe).generate(rounds, [&](const Batch& batch) {
    bytes += batch.text().size();
    if (bytes > most_mib << 20)
      throw Error(
          fmt::format("that would be more than {} MiB; `gallows gen` can write it", most_mib));
    write_to_host("hangman.in", batch.text());
    write_to_host("hangman.ans", writer.answer(batch));
  });
  write_to_host("hangman.in", terminator_line);
  return {{"rounds", rounds}};
}

Json make_suite(const Request& request) {
  const Rules rules = request.rules();
  const std::string seed = request.fields.at("seed");
  const bool scored = request.fields.at("scored");
  const Suite suite = build_suite(rules, seed, scored);
  const auto [files, manifest] =
      files_of_suite(suite.tests, seed, rules, scored ? usual_groups() : Groups(), sha256_by_host);
  for (const auto& [name, contents] : files) write_to_host(name, contents.text());
  write_to_host(manifest_name, manifest_text(manifest));
  Json tests = Json::array();
  for (const TestCase& test : suite.tests)
    tests.push_back({{"name", test.name},
                     {"rounds", count_rounds(test.input.text())},
                     {"description", test.description}});
  return {{"tests", tests},
          {"summary", suite_summary(suite, rules)},
          {"warnings", capped_suite_lines(rules)}};
}

}  // namespace gallows::web
