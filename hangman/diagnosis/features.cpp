#include "hangman/diagnosis/features.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "generator/suite/replay.hpp"
#include "generator/suite/scenes.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

using Test = std::function<bool(const Replay&)>;

class Table {
 public:
  Table(const Rounds& file, int strokes) {
    replays_.reserve(file.size());
    for (const Round& round : file) replays_.emplace_back(round, strokes);
  }

  void add(std::string if_true, std::string if_false, const Test& test) {
    std::vector<bool> holds(replays_.size());
    for (std::size_t i = 0; i < replays_.size(); ++i) holds[i] = test(replays_[i]);
    features_.push_back({std::move(if_true), holds});
    holds.flip();
    features_.push_back({std::move(if_false), std::move(holds)});
  }

  /// `phrase` has a place for "more than 3" or "at most 3".
  void add_amount(const char* phrase, std::size_t most,
                  const std::function<std::size_t(const Replay&)>& amount) {
    for (const std::size_t edge : edge_sizes(most)) {
      const auto with = [&](const char* comparison) {
        const std::string text =
            fmt::format(fmt::runtime(phrase), fmt::format("{} {}", comparison, edge));
        return edge == 1 ? replace_matches(text, R"( 1 (.*guess|.*letter)e?s$)", R"( 1 \1)") : text;
      };
      add(with("more than"), with("at most"),
          [&](const Replay& replay) { return amount(replay) > edge; });
    }
  }

  /// It is false for the first round of a file.
  void add_relation(std::string if_true, std::string if_false,
                    const std::function<bool(const Replay& now, const Replay& before)>& test) {
    add(std::move(if_true), std::move(if_false), [&](const Replay& now) {
      return position_of(now) > 0 && test(now, replays_[position_of(now) - 1]);
    });
    features_[features_.size() - 2].looks_back = features_.back().looks_back = true;
  }

  std::size_t position_of(const Replay& replay) const {
    return static_cast<std::size_t>(&replay - replays_.data());
  }
  std::vector<Feature> finish() && { return std::move(features_); }

 private:
  std::vector<Replay> replays_;
  std::vector<Feature> features_;
};

void add_order_and_repeats(Table& table) {
  table.add("the word has a letter more than once", "the word's letters are all different",
            [](auto& f) { return f.letters.size() < f.round.word.size(); });
  table.add("a right letter is guessed again", "no right letter is guessed again",
            [](auto& f) { return f.repeats_a_hit; });
  table.add("a wrong letter is guessed again", "no wrong letter is guessed again",
            [](auto& f) { return f.repeats_a_miss; });
  table.add("a letter is guessed again", "no letter is guessed again",
            [](auto& f) { return f.repeats_a_hit || f.repeats_a_miss; });
  table.add("a letter is guessed again, with another in between",
            "a letter is guessed again only straight after itself", [](auto& f) {
              std::string played = f.round.guesses.substr(0, f.played);
              played.erase(std::unique(played.begin(), played.end()), played.end());
              return played.size() > f.hits.size() + f.misses.size();
            });
  table.add("there is a wrong guess", "there is no wrong guess",
            [](auto& f) { return !f.misses.empty(); });
  table.add("there is a right guess", "there is no right guess",
            [](auto& f) { return !f.hits.empty(); });
  table.add("the guesses go on after the round is decided", "no guess is left when the round ends",
            [](auto& f) { return f.played < f.round.guesses.size(); });
  table.add("a letter of the word is guessed after the round is decided",
            "no letter of the word is guessed after the round is decided", [](auto& f) {
              return f.round.guesses.find_first_of(f.letters, f.played) != std::string::npos;
            });
  table.add("a wrong letter is guessed after the round is decided",
            "no wrong letter is guessed after the round is decided", [](auto& f) {
              return f.round.guesses.find_first_not_of(f.letters, f.played) != std::string::npos;
            });
  table.add("the letters are guessed in the word's order",
            "the letters are not guessed in the word's order",
            [](auto& f) { return f.letters.starts_with(f.hits); });
  table.add("a right guess follows a wrong one", "no right guess follows a wrong one",
            [](auto& f) { return f.hit_follows_miss; });
  table.add("a wrong guess follows a right one", "no wrong guess follows a right one",
            [](auto& f) { return f.miss_follows_hit; });
  table.add("the round takes more guesses than the word has letters",
            "the round takes no more guesses than the word has letters",
            [](auto& f) { return f.played > f.round.word.size(); });
  table.add("the line of guesses is longer than the word",
            "the line of guesses is no longer than the word",
            [](auto& f) { return f.round.guesses.size() > f.round.word.size(); });
  table.add("the line of guesses is shorter than the word",
            "the line of guesses is no shorter than the word",
            [](auto& f) { return f.round.guesses.size() < f.round.word.size(); });
  table.add("the guesses are the word itself", "the guesses are not the word itself",
            [](auto& f) { return f.round.guesses == f.round.word; });
  table.add("every letter of the word is somewhere among the guesses",
            "some letter of the word is nowhere among the guesses",
            [](auto& f) { return (letters_of(f.round.word) & ~letters_of(f.round.guesses)) == 0; });
  table.add("the first guess is right", "the first guess is wrong",
            [](auto& f) { return f.found(f.round.guesses.front()); });
  table.add("the last guess on the line is in the word",
            "the last guess on the line is not in the word",
            [](auto& f) { return f.letters.find(f.round.guesses.back()) != std::string::npos; });
  table.add("the word's first letter is found", "the word's first letter is not found",
            [](auto& f) { return f.found(f.round.word.front()); });
  table.add("the word's last letter is found", "the word's last letter is not found",
            [](auto& f) { return f.found(f.round.word.back()); });
  table.add("the word's first letter comes again in it",
            "the word's first letter does not come again in it",
            [](auto& f) { return f.round.word.rfind(f.round.word.front()) > 0; });
  table.add("the word has a letter twice in a row", "the word has no letter twice in a row",
            [](auto& f) { return std::ranges::adjacent_find(f.round.word) != f.round.word.end(); });
  table.add("the line of guesses has a letter more than once",
            "the guesses on the line are all different", [](auto& f) {
              return count(letters_of(f.round.guesses)) < std::ssize(f.round.guesses);
            });
  table.add("the guesses are in alphabetical order", "the guesses are not in alphabetical order",
            [](auto& f) { return std::ranges::is_sorted(f.round.guesses); });
}

void add_amounts(Table& table, const Rules& rules) {
  table.add_amount("the number of strokes is {}", static_cast<std::size_t>(rules.strokes),
                   [](auto& f) { return f.misses.size(); });
  table.add_amount("the number of letters left hidden is {}", alphabet_size,
                   [](auto& f) { return f.letters.size() - f.hits.size(); });
  table.add_amount("the word's length is {}", rules.max_word,
                   [](auto& f) { return f.round.word.size(); });
  table.add_amount("the number of different letters in the word is {}", alphabet_size,
                   [](auto& f) { return f.letters.size(); });
  table.add_amount("the round takes {} guesses", rules.max_guesses,
                   [](auto& f) { return f.played; });
  table.add_amount("the number of guesses after the end is {}", rules.max_guesses,
                   [](auto& f) { return f.round.guesses.size() - f.played; });
  table.add_amount("the line has {} guesses", rules.max_guesses,
                   [](auto& f) { return f.round.guesses.size(); });
  table.add_amount("the round takes {} different guesses", alphabet_size,
                   [](auto& f) { return f.hits.size() + f.misses.size(); });
  table.add_amount("the whole line has {} different wrong letters", alphabet_size,
                   [](auto& f) { return f.all_misses(); });
  table.add_amount("the number is {}", max_round_number,
                   [](auto& f) { return static_cast<std::size_t>(f.round.number); });
  table.add_amount("the number of rounds before it is {}", 2000,
                   [&](auto& f) { return table.position_of(f); });
}

void add_letters(Table& table) {
  for (const char letter : alphabet) {
    const auto has = [letter](const std::string& text) {
      return text.find(letter) != std::string::npos;
    };
    table.add(fmt::format("the word has the letter '{}'", letter),
              fmt::format("the word has no '{}'", letter), [&](auto& f) { return has(f.letters); });
    table.add(fmt::format("'{}' is among the guesses", letter),
              fmt::format("'{}' is not among the guesses", letter),
              [&](auto& f) { return has(f.round.guesses); });
    table.add(fmt::format("'{}' is a wrong guess", letter),
              fmt::format("'{}' is not a wrong guess", letter),
              [&](auto& f) { return has(f.misses); });
  }
}

void add_relations(Table& table) {
  for (const Outcome outcome : all_outcomes) {
    table.add_relation(fmt::format("the round before ends with \"{}\"", sentence(outcome)),
                       fmt::format("the round before does not end with \"{}\"", sentence(outcome)),
                       [=](auto&, auto& before) { return before.outcome == outcome; });
  }
  table.add_relation("it is not the first round", "it is the first round",
                     [](auto&, auto&) { return true; });
  table.add_relation(
      "the number is that of the round before", "the round before has another number",
      [](auto& now, auto& before) { return now.round.number == before.round.number; });
  table.add_relation("the round before has the same word", "the round before has another word",
                     [](auto& now, auto& before) { return now.round.word == before.round.word; });
  table.add_relation(
      "the round before has a longer word", "the round before has no longer a word",
      [](auto& now, auto& before) { return now.round.word.size() < before.round.word.size(); });
  table.add_relation("the round before has more guesses", "the round before has no more guesses",
                     [](auto& now, auto& before) {
                       return now.round.guesses.size() < before.round.guesses.size();
                     });
  table.add_relation(
      "a letter of the word was guessed in the round before",
      "no letter of the word was guessed in the round before", [](auto& now, auto& before) {
        return (letters_of(now.letters) & letters_of(before.hits + before.misses)) != 0;
      });
  table.add_relation(
      "a wrong letter was guessed in the round before too",
      "no wrong letter was guessed in the round before too", [](auto& now, auto& before) {
        return (letters_of(now.misses) & letters_of(before.hits + before.misses)) != 0;
      });
  table.add_relation("the word before has a letter that this one lacks",
                     "the word before has no letter that this one lacks",
                     [](auto& now, auto& before) {
                       return (letters_of(before.letters) & ~letters_of(now.letters)) != 0;
                     });
}

}  // namespace

std::vector<Feature> features_of(const Rounds& file, const Rules& rules) {
  Table table(file, rules.strokes);
  add_order_and_repeats(table);
  add_relations(table);
  add_amounts(table, rules);
  add_letters(table);
  return std::move(table).finish();
}

}  // namespace gallows
