#include "generator/suite/topics.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "reference/answer.hpp"
#include "reference/letters.hpp"
#include "reference/reference_judge.hpp"
#include "reference/validator.hpp"

namespace gallows {
namespace {

Rounds file_by(void (*write)(Scenes&), const std::string& seed) {
  Scenes scenes({}, seed);
  write(scenes);
  return files_of({"", "", scenes.take()}, {}).front();
}

/// Which of a round's lines end on the last byte of a buffer, or on the first or second of the
/// next.
std::size_t cases_at_edges(std::string_view input, std::size_t buffer) {
  std::set<std::pair<std::size_t, std::size_t>> cases;
  std::size_t lines = 0;
  for (std::size_t at = input.find('\n'); at != input.npos;
       at = input.find('\n', at + 1), ++lines) {
    if (at + 1 >= buffer && (at + 1) % buffer < 3) cases.emplace(lines % 3, (at + 1) % buffer);
  }
  return cases.size();
}

TEST(ManyRounds, EndsEachLineOnAndAroundTheEdgeOfEachBuffer) {
  for (const char* seed : {"1", "2", "3"}) {
    const Rounds rounds = file_by(write_many_rounds, seed);
    const std::string input = input_text(rounds);
    for (std::size_t buffer = 4096; buffer < 1 << 20; buffer *= 2)
      EXPECT_EQ(cases_at_edges(input, buffer), 9) << buffer;
    for (const std::size_t buffer : {10'000, 100'000})
      EXPECT_EQ(cases_at_edges(input, buffer), 9) << buffer;
    for (const std::size_t buffer : {1'000'000, 1 << 20})
      EXPECT_EQ(cases_at_edges(input, buffer), 5) << buffer;
    // No answer can be longer than 36 bytes a round.
    EXPECT_EQ(rounds.size(), 100'000);
    EXPECT_GT(answer_text(rounds, 7).size(), 3'597'000);
  }
}

TEST(Topics, EndThreeFilesOnAndAcrossTheEdgeOfABuffer) {
  std::set<std::size_t> overhangs;
  for (const Topic& topic : topics({}, "1"))
    overhangs.insert(input_text(files_of(topic, {}).front()).size() % (64 << 10));
  EXPECT_TRUE(std::ranges::includes(overhangs, std::array<std::size_t, 3>{0, 1, 2}));
}

TEST(Topics, EndAnAnswerOnTheEdgeOfABufferAndHaveCountsThatArePowersOfTwo) {
  std::set<std::size_t> counts;
  std::set<std::size_t> answer_sizes;
  for (const Topic& topic : topics({}, "1")) {
    const Rounds file = files_of(topic, {}).front();
    counts.insert(file.size());
    answer_sizes.insert(answer_text(file, 7).size());
  }
  EXPECT_TRUE(std::ranges::includes(counts, std::array<std::size_t, 3>{512, 1024, 4096}));
  EXPECT_TRUE(answer_sizes.contains(64 << 10));
}

TEST(ManyRounds, FillsEachOutputBufferWithARoundAndWithAHeading) {
  for (const char* seed : {"1", "2", "3"}) {
    const std::string answer = answer_text(file_by(write_many_rounds, seed), 7);
    std::vector<std::size_t> buffers{10'000, 100'000, 1'000'000};
    for (std::size_t buffer = 4096; buffer <= 1 << 20; buffer *= 2) buffers.push_back(buffer);
    for (const std::size_t buffer : buffers) {
      EXPECT_EQ(answer.substr(buffer, 5), "Round") << buffer;
      EXPECT_EQ(answer.substr(3 * buffer, 3), "You") << buffer;
    }
  }
}

TEST(ManyRounds, HasEachPatternInALongLine) {
  std::set<std::tuple<std::size_t, std::size_t, bool>> only_occurrences;
  std::set<std::pair<std::size_t, bool>> far_repeats;
  std::set<std::pair<char, std::ptrdiff_t>> hidden_counts;
  std::set<char> hidden_among_all;
  std::set<std::size_t> blocks;
  for (const auto& [number, word, guesses] : file_by(write_many_rounds, "1")) {
    if (reference_outcome(word, guesses, 7) != Outcome::chicken) continue;
    const std::string hidden = spelled(letters_of(word) & ~letters_of(guesses));
    if (hidden.size() != 1) continue;
    hidden_counts.emplace(hidden[0], std::ranges::count(word, hidden[0]));
    if (letters_of(word) == all_letters) hidden_among_all.insert(hidden[0]);
    if (word.substr(0, word.size() / 2) == word.substr(word.size() / 2))
      blocks.insert(word.size() / 2);
    for (const char letter : spelled(letters_of(word))) {
      if (word.find(letter) == word.rfind(letter))
        only_occurrences.emplace(word.size(), word.find(letter), letter == hidden[0]);
    }
    const char last = guesses.back();
    if (std::ranges::count(guesses, last) == 2)
      far_repeats.emplace(guesses.size() - 1 - guesses.find(last), word.find(last) == word.npos);
  }
  std::erase_if(only_occurrences, [](const auto& each) { return std::get<0>(each) == 1; });
  EXPECT_EQ(only_occurrences.size(), 80 * 81 - 2);
  EXPECT_EQ(far_repeats.size(), 2 * 79);
  EXPECT_EQ(hidden_among_all.size(), 26);
  EXPECT_EQ(blocks.size(), 40);
  for (const char letter : alphabet) {
    for (int count = 1; count <= 64; count *= 2)
      EXPECT_TRUE(hidden_counts.contains({letter, count})) << letter << count;
  }
}

TEST(Numbers, HaveEveryLastDigitAtEveryLength) {
  std::set<std::pair<std::size_t, int>> seen;
  for (const Round& round : file_by(write_numbers, "1"))
    seen.emplace(std::to_string(round.number).size(), round.number % 10);
  EXPECT_EQ(seen.size(), 99) << "all but 0";
}

/// Whether a solution that remembers the last outcome under this key gets some round wrong.
template <class Key>
bool misleads_a_memo(const Rounds& rounds, Key key) {
  const auto outcome = [](const Round& round) {
    return reference_outcome(round.word, round.guesses, 7);
  };
  return std::ranges::adjacent_find(rounds, [&](const Round& a, const Round& b) {
           return key(a) == key(b) && outcome(a) != outcome(b);
         }) != rounds.end();
}

std::string sorted(std::string line) {
  std::ranges::sort(line);
  return line;
}

TEST(Neighbours, MisleadEveryWeakKey) {
  const Rounds rounds = file_by(write_neighbours, "1");
  using R = const Round&;
  EXPECT_TRUE(misleads_a_memo(rounds, [](R it) { return std::pair(it.number, it.word); }));
  EXPECT_TRUE(misleads_a_memo(rounds, [](R it) { return it.word + it.guesses; }));
  EXPECT_TRUE(misleads_a_memo(rounds, [](R it) { return std::set{it.word, it.guesses}; }));
  EXPECT_TRUE(misleads_a_memo(rounds, [](R it) { return std::pair(it.word, sorted(it.guesses)); }));
  EXPECT_TRUE(
      misleads_a_memo(rounds, [](R it) { return std::pair(it.word.substr(0, 79), it.guesses); }));
  EXPECT_TRUE(
      misleads_a_memo(rounds, [](R it) { return std::pair(it.word, it.guesses.substr(0, 79)); }));
}

TEST(Relations, HaveLinesWithOneSumOrXorAndOtherLetters) {
  const Rounds rounds = file_by(write_relations, "1");
  const auto has_pair_with_one = [&](auto fold) {
    return std::ranges::any_of(rounds, [&](const Round& round) {
      const auto& [number, word, guesses] = round;
      return word.size() == guesses.size() && reference_outcome(word, guesses, 7) != Outcome::win &&
             std::accumulate(word.begin(), word.end(), 0, fold) ==
                 std::accumulate(guesses.begin(), guesses.end(), 0, fold);
    });
  };
  EXPECT_TRUE(has_pair_with_one(std::plus<int>()));
  EXPECT_TRUE(has_pair_with_one(std::bit_xor<int>()));
}

TEST(Sample, IsLegalAndShowsEveryOutcomeThatTheLimitsAllow) {
  for (int strokes = 1; strokes <= max_strokes; ++strokes) {
    for (const std::size_t word : {1, 2, 5, 80}) {
      for (const std::size_t guesses : {1, 3, 7, 8, 25, 80}) {
        const Rules rules{strokes, word, guesses};
        const Rounds sample = sample_rounds(rules);
        std::set<Outcome> shown;
        for (const Round& round : sample)
          shown.insert(reference_outcome(round.word, round.guesses, strokes));
        const bool can_lose = std::cmp_less_equal(strokes, guesses);
        const bool can_chicken_out = strokes > 1 || word > 1;
        ASSERT_EQ(shown.size(), 1 + int{can_lose} + int{can_chicken_out});
        ASSERT_TRUE(validate(text_stream(input_text(sample)), rules).legal());
      }
    }
  }
}

}  // namespace
}  // namespace gallows
