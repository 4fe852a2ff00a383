#include "task/user/generator.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include "support/pattern.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "task/user/hooks.hpp"

namespace gallows {
namespace {

constexpr const char* tape_file = "gallows-tape";
constexpr double generator_seconds = 10;

std::unique_ptr<JuryProgram> built_generator(const Sandbox& sandbox, const JurySource& source) {
  const std::vector<HookedSource> ways = ways_to_build(source);
  for (auto way = ways.begin();; ++way) {
    auto generator =
        std::make_unique<JuryProgram>(sandbox, "generator", way->source, way->compiler_flags);
    try {
      generator->program();
      return generator;
    } catch (const JuryError&) {
      if (way + 1 == ways.end()) throw;
    }
  }
}

}  // namespace

TapeRecipe recipe_for_seed(const std::string& seed) {
  // It must fit the `int` of `atoi`.
  constexpr std::uint64_t seed_bound = 1'000'000'000;
  const std::string hash = sha256(seed);
  const std::uint64_t number = search(seed, R"(^\d{1,9}$)")
                                   ? std::stoull(seed)
                                   : std::stoull(hash.substr(0, 15), nullptr, 16) % seed_bound;
  return {number, std::stoull(hash.substr(16, 15), nullptr, 16) | 1};
}

UserGenerator::UserGenerator(const Sandbox& sandbox, const JurySource& source, Words arguments)
    : program_(built_generator(sandbox, source)), arguments_(std::move(arguments)) {
  try {
    find_output();
  } catch (const JuryError& error) {
    if (arguments_ != Words{"{seed}"}) throw;
    throw JuryError(
        fmt::format("{}. If it takes other arguments than a seed, give them with "
                    "--generator-args",
                    error.what()));
  }
}

std::set<std::string> UserGenerator::trial_inputs() const {
  std::set<std::string> inputs;
  for (const char* seed : {"trial", "another trial", "a last trial"}) {
    if (inputs.size() < 2) inputs.insert(make(recipe_for_seed(seed)).input.text(mib));
  }
  return inputs;
}

std::set<std::string> UserGenerator::opened_files() const {
  const Execution execution = program_->run(
      "", generator_seconds, call_for(recipe_for_seed("trial")), {Experiment::Kind::log_opens});
  std::set<std::string> names;
  for (const Match& opened :
       search_all(execution.errors, literally(opened_file_mark) + R"((?:\./)?([^/\n].*)\n)")) {
    if (!opened[1].starts_with("gallows-")) names.insert(opened[1]);
  }
  return names;
}

/// One that writes a file may print a word such as "done", so it is asked which of the two varies.
void UserGenerator::find_output() {
  const std::set<std::string> printed = trial_inputs();
  if (printed.size() > 1) return;
  const bool prints_nothing = printed.contains("");
  const std::set<std::string> files = opened_files();
  if (files.size() == 1 && files.begin()->find('/') == std::string::npos) {
    output_file_ = *files.begin();
    const std::set<std::string> written = trial_inputs();
    if (written.size() > 1 || (prints_nothing && !written.contains(""))) return;
    output_file_.clear();
  }
  if (!prints_nothing) return;
  throw JuryError(fmt::format(
      "{} prints nothing{}; it must print one input, or write it to one file in its working folder",
      program_->title(),
      files.empty() ? "" : ", and opens " + some_of(Words(files.begin(), files.end()))));
}

Call UserGenerator::call_for(const TapeRecipe& recipe) const {
  Call call{arguments_, {{"gallows-recipe", recipe_text(recipe)}}};
  for (std::string& word : call.arguments)
    boost::replace_all(word, "{seed}", std::to_string(recipe.seed));
  if (!output_file_.empty()) call.files.push_back({output_file_, "", true});
  return call;
}

UserGenerator::Made UserGenerator::make(const TapeRecipe& recipe, Record record) const {
  // A longer tape takes more time to edit than it is worth.
  constexpr std::uint64_t largest_tape = 64 * mib;
  Call call = call_for(recipe);
  if (record == Record::tape) call.files.push_back({tape_file, "", true});
  // Java's own threads go by the clock, so hooks.cpp seeds it in another way.
  const bool is_java = program_->source().language->syntax == Syntax::java;
  const Experiment chance{is_java ? Experiment::Kind::none : Experiment::Kind::seeded_chance,
                          static_cast<int>(recipe.seed % INT32_MAX)};
  const Execution execution = program_->run(
      "", recipe.tape.empty() ? generator_seconds : generator_seconds / 2, call, chance);
  if (!ended_well(execution)) {
    throw JuryError(fmt::format("{}, with the arguments `{}`, {}", program_->title(),
                                fmt::join(call.arguments, " "), program_->mishap(execution)));
  }
  const Blob& printed = output_file_.empty() ? execution.output : execution.files.at(output_file_);
  Made made{fit_to_keep(printed), {}, execution.usage.cpu_seconds};
  if (record == Record::tape && execution.files.at(tape_file).size() <= largest_tape)
    made.tape = read_recipe(execution.files.at(tape_file).text()).value_or(TapeRecipe()).tape;
  return made;
}

}  // namespace gallows
