#include "generator/suite/probe.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "generator/generator.hpp"
#include "generator/suite/strength.hpp"
#include "generator/suite/witnesses.hpp"
#include "reference/bitmask_judge.hpp"
#include "reference/faults/faulty_judge.hpp"

namespace gallows {
namespace {

/// Solutions that have printed the same so far.
using Confusable = std::vector<FaultyJudge>;

/// The groups that are left after more rounds. One that is told apart from all others needs none.
std::vector<Confusable> split_by(const Rounds& rounds, const std::vector<Confusable>& groups) {
  std::vector<Confusable> parts;
  for (const Confusable& group : groups) {
    std::map<std::string, Confusable> by_output;
    for (FaultyJudge judge : group) {
      std::string output;
      for (const Round& round : rounds) judge.answer(round, output);
      judge.finish(output);
      by_output[output].push_back(std::move(judge));
    }
    for (auto& [output, part] : by_output) {
      if (part.size() > 1) parts.push_back(std::move(part));
    }
  }
  return parts;
}

std::size_t confusable_pairs(const std::vector<Confusable>& groups) {
  std::size_t pairs = 0;
  for (const Confusable& group : groups) pairs += group.size() * (group.size() - 1) / 2;
  return pairs;
}

/// Lines that fit the shortest buffers that people use.
constexpr Rules usual_buffers{.max_word = 19, .max_guesses = 26};

/// The smallest input that catches each fault, and ordinary rounds, which tell those apart.
std::vector<Scene> candidates_for(const Rules& rules) {
  const std::vector<Topic> all = topics(rules, "probe");
  Witnesses witnesses(all, catalogue(), rules);
  std::vector<Scene> candidates;
  for (const Fault* fault : catalogue()) {
    if (witnesses.can_catch(fault)) candidates.push_back(witnesses.smallest(fault));
  }
  for (const Topic& topic : all) {
    constexpr std::size_t from_each_topic = 25;
    const std::size_t taken = std::min(from_each_topic, topic.scenes.size());
    candidates.insert(candidates.end(), topic.scenes.begin(),
                      topic.scenes.begin() + static_cast<std::ptrdiff_t>(taken));
  }
  // A win after each number of strokes shows at which one a solution loses.
  for (std::size_t strokes = 1; strokes <= max_strokes && strokes < rules.max_guesses; ++strokes)
    candidates.push_back({{1, "a", std::string(alphabet.substr(1, strokes)) + 'a'}});
  // A fault that needs hundreds of rounds is left to the larger file.
  constexpr std::size_t most_rounds = 4;
  std::erase_if(candidates, [](const Scene& scene) { return scene.size() > most_rounds; });
  return candidates;
}

/// Rounds that show how much of a line a solution keeps. They come last, and from short to long, so
/// that one which crashes on them has answered all the rest.
Rounds long_lines(const Rules& rules) {
  const std::string last_life(alphabet.substr(3, static_cast<std::size_t>(rules.strokes - 1)));
  Rounds rounds;
  // It is lost if the b is not kept, and won if only the c is not.
  for (const auto& [b, c] : {std::pair<std::size_t, std::size_t>{20, 21},
                             {26, 31},
                             {32, 33},
                             {41, 51},
                             {64, 65},
                             {79, 80}})
    rounds.push_back(
        {1, std::string(b - 1, 'a') + 'b' + std::string(c - b - 1, 'a') + 'c', last_life + "ba"});
  // Only the last guess decides, for a win and for a loss in turn.
  for (const std::size_t guesses : {26, 27, 33, 41, 51, 64, 65, 79, 80}) {
    const std::string repeats(guesses - last_life.size() - 1, 'b');
    rounds.push_back({1, "bc", last_life + repeats + (rounds.size() % 2 == 0 ? 'c' : 'a')});
  }
  const std::string backwards(alphabet.rbegin(), alphabet.rend());
  rounds.push_back({1, backwards, std::string(alphabet)});
  rounds.push_back(
      {1, std::string(80, 'c'), std::string(80 - last_life.size() - 1, 'a') + last_life + 'c'});
  std::erase_if(rounds, [&](const Round& round) {
    return round.word.size() > rules.max_word || round.guesses.size() > rules.max_guesses;
  });
  std::ranges::stable_sort(rounds, {}, [](const Round& round) {
    return std::max(round.word.size(), round.guesses.size());
  });
  // What a long line leaves behind shows in a short one.
  if (!rounds.empty()) rounds.insert(rounds.end(), {{1, "a", "b"}, {1, "b", "b"}});
  return rounds;
}

/// A scene whose own numbers do not matter takes those that come next in the file.
Rounds following(const Rounds& file, Scene scene) {
  const bool numbers_matter =
      std::ranges::any_of(scene, [](const Round& round) { return round.number > 1; });
  for (std::size_t i = 0; i < scene.size() && !numbers_matter; ++i) {
    scene[i].number = static_cast<std::int32_t>(file.size() + i + 1);
  }
  return scene;
}

bool fits(const Rounds& file, std::size_t more_bytes, std::size_t more_rounds, const Rules& rules) {
  return input_text(file).size() + more_bytes <= max_probe_bytes &&
         file.size() + more_rounds <= rules.max_rounds;
}

/// Greedy: next comes the scene that parts the most pairs of solutions for each of its bytes.
void add_telling_rounds(Rounds& file, const Rules& rules) {
  const std::vector<Scene> candidates = candidates_for(capped(rules, {.max_rounds = 300}));
  std::vector<Confusable> groups{{FaultyJudge({}, rules.strokes)}};
  for (const Fault* fault : catalogue())
    groups.front().emplace_back(behaviour_with({fault}), rules.strokes);
  for (int strokes = 1; strokes <= max_strokes + 1; ++strokes)
    groups.front().emplace_back(Behaviour{}, strokes);
  groups = split_by(file, groups);

  const auto gain_of = [&](const Scene& scene) {
    const Rounds rounds = following(file, scene);
    const std::size_t bytes = input_text(rounds).size();
    if (!fits(file, bytes, rounds.size(), rules)) return 0.0;
    return static_cast<double>(confusable_pairs(groups) -
                               confusable_pairs(split_by(rounds, groups))) /
           static_cast<double>(bytes);
  };
  for (;;) {
    std::vector<double> gains(candidates.size());
    std::ranges::transform(candidates, gains.begin(), gain_of);
    const auto best = std::ranges::max_element(gains);
    if (*best == 0) break;
    const Rounds rounds =
        following(file, candidates[static_cast<std::size_t>(best - gains.begin())]);
    groups = split_by(rounds, groups);
    file.insert(file.end(), rounds.begin(), rounds.end());
  }
}

/// Numbered by their places, and as many as leave room for the rounds that are `still_to_come`.
void add_rounds(Rounds& file, std::span<const Round> rounds, const Rounds& still_to_come,
                const Rules& rules) {
  constexpr std::size_t more_digits = 2;
  const std::size_t bytes_to_spare =
      input_text(still_to_come).size() + more_digits * still_to_come.size();
  for (const Round& round : rounds) {
    file.push_back({static_cast<std::int32_t>(file.size() + 1), round.word, round.guesses});
    if (!fits(file, bytes_to_spare, still_to_come.size(), rules)) file.pop_back();
  }
}

}  // namespace

/// Plain rounds come first, so that a program which stops at an odd one stops for that oddity. The
/// first few come again, which shows what is left over from round to round.
Rounds probe_rounds(const Rules& rules) {
  constexpr std::size_t more_than_fit = 200;
  constexpr std::size_t repeated = 10;
  Rounds varied = varied_rounds(rules, more_than_fit);
  // A program that never wins, or never loses, then differs from one that soon stops doing so.
  for (const Outcome outcome : {Outcome::lose, Outcome::win}) {
    const auto found = std::ranges::find(varied, outcome, [&](const Round& round) {
      return bitmask_outcome(round.word, round.guesses, rules.strokes);
    });
    if (found != varied.end()) std::rotate(varied.begin(), found, found + 1);
  }
  const std::size_t opening = std::min<std::size_t>(50, rules.max_rounds / 3);
  Rounds file;
  add_rounds(file, std::span(varied).first(opening), {}, rules);
  add_telling_rounds(file, capped(rules, usual_buffers));
  const Rounds last = long_lines(rules);
  add_rounds(file, Rounds(varied.rend() - repeated, varied.rend()), last, rules);
  add_rounds(file, std::span(varied).subspan(opening), last, rules);
  add_rounds(file, last, {}, rules);
  return file;
}

FollowUp follow_up(const Rounds& probe, const Rules& rules) {
  constexpr std::size_t generated = 2000;
  const Rules usual = capped(rules, Rules{});
  const Faults rest = survivors(catalogue(), probe, rules.strokes);
  Rounds rounds = Witnesses(topics(usual, "probe"), rest, usual).cover(rest);
  Generator({usual, "probe"})
      .generate(std::min(generated, usual.max_rounds - rounds.size()),
                [&](const Batch& batch) { append(rounds, batch); });
  Faults catches = without(rest, survivors(rest, rounds, rules.strokes));
  return {std::move(rounds), std::move(catches)};
}

}  // namespace gallows
