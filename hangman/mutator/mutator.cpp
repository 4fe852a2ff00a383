#include "hangman/mutator/mutator.hpp"

#include <algorithm>
#include <cstring>

#include "generator/generator.hpp"
#include "reference/letters.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

std::string reversed(const std::string& text) { return {text.rbegin(), text.rend()}; }

void change_digits(std::string& digits, Random& random) {
  const char digit = random.between('0', '9');
  switch (random.below(4)) {
    case 0: digits[random.below(digits.size())] = digit; break;
    case 1: digits += digit; break;
    case 2: digits.assign(digits.size(), digit); break;
    default:
      std::reverse_copy(digits.begin(), digits.begin() + std::ssize(digits) / 2,
                        digits.end() - std::ssize(digits) / 2);
  }
}

Rounds::iterator place_of(Rounds& rounds, std::size_t at) {
  return rounds.begin() + static_cast<std::ptrdiff_t>(at);
}

}  // namespace

Mutator::Mutator(const Rules& rules, const Literals& literals, std::string_view seed,
                 Steering steering)
    : rules_(rules), numbers_(literals.numbers), random_(seed), steering_(std::move(steering)) {
  for (const std::string& word : literals.words) {
    if (word.size() == 1) letters_ += word;
    if (word.size() > 1) words_.push_back(word);
  }
}

void Mutator::mutate(Rounds& rounds, const Rounds& donor) {
  std::size_t at = random_.one_in(3) ? rounds.size() - 1 : random_.below(rounds.size());
  do {
    if (random_.one_in(5)) at = change_sequence(rounds, at, donor);
    Round& round = rounds[at];
    const Round& neighbour = at > 0 ? rounds[at - 1] : rounds.back();
    std::string& line = random_.one_in(2) ? round.word : round.guesses;
    switch (random_.below(steering_ ? 12 : 10)) {
      case 0:
      case 1:
      case 2: change_letters(line, round); break;
      case 3:
      case 4: change_text(line, random_.pick(donor)); break;
      case 5: change_order(line); break;
      case 6: change_game(round); break;
      case 7: relate(round, neighbour); break;
      case 8:
      case 9:
        do change_number(round, neighbour);
        while (random_.one_in(2));
        break;
      default: steer(round);
    }
    make_legal(round);
  } while (random_.one_in(2));
  if (rounds.size() > rules_.max_rounds) rounds.resize(rules_.max_rounds);
}

void Mutator::change_letters(std::string& line, const Round& round) {
  const char letter = some_letter(round);
  const std::size_t at = random_.below(line.size());
  const std::size_t amount = some_amount(longest_line());
  switch (random_.below(10)) {
    case 0: line[at] = letter; break;
    case 1: line.insert(at, 1, letter); break;
    case 2: line += letter; break;
    case 3: line.insert(at, amount, letter); break;
    case 4: line.erase(at, random_.one_in(2) ? 1 : amount); break;
    case 5:
    case 6:
      grow_to(line, amount);
      line.resize(amount);
      break;
    case 7:
      grow_to(line, amount + 1);
      line[line.size() - 1 - amount] = letter;
      break;
    default: grow_to(line, amount + 1); line[amount] = letter;
  }
}

void Mutator::change_text(std::string& line, const Round& donor) {
  const std::string text = some_text(donor);
  switch (random_.below(6)) {
    case 0: line.insert(0, text); break;
    case 1:
      line = line.substr(0, longest_line() - std::min(text.size(), longest_line())) + text;
      break;
    case 2: line.insert(random_.below(line.size()), text); break;
    case 3: {
      const std::size_t at = some_amount(longest_line());
      grow_to(line, at);
      line.replace(at, text.size(), text);
      break;
    }
    default: line = text;
  }
}

/// These keep a line's letters or their sum, which is all that a weak hash looks at.
void Mutator::change_order(std::string& line) {
  char& first = line[random_.below(line.size())];
  char& second = line[random_.below(line.size())];
  switch (random_.below(7)) {
    case 0: random_.shuffle(line); break;
    case 1: std::ranges::reverse(line); break;
    case 2: std::ranges::sort(line); break;
    case 3: std::swap(first, second); break;
    case 4: line += reversed(line).substr(random_.below(2)); break;
    case 5: line += line; break;
    default:
      if (first < 'z' && second > 'a') {
        ++first;
        --second;
      }
  }
}

/// Random letters seldom make a game that is won, or close.
void Mutator::change_game(Round& round) {
  std::string hits = spelled(letters_of(round.word));
  std::string misses = spelled(all_letters & ~letters_of(round.word));
  random_.shuffle(hits);
  random_.shuffle(misses);
  const auto strokes = static_cast<std::size_t>(rules_.strokes);
  misses =
      misses.substr(0, random_.one_in(4) ? some_amount(max_strokes) : random_.below(strokes + 2));
  if (random_.one_in(4)) hits.pop_back();
  switch (random_.below(6)) {
    case 0: round.guesses += hits; break;
    case 1: round.guesses += misses; break;
    case 2: round.guesses.insert(0, misses); break;
    case 3: round.guesses = misses + hits; break;
    case 4: round.word = round.guesses.substr(random_.below(round.guesses.size())); break;
    default: round.guesses = misses + hits; random_.shuffle(round.guesses);
  }
}

void Mutator::relate(Round& round, const Round& neighbour) {
  const Round& other = random_.one_in(3) ? round : neighbour;
  std::string text = random_.one_in(2) ? other.word : other.guesses;
  if (random_.one_in(2)) change_order(text);
  std::string& line = random_.one_in(2) ? round.word : round.guesses;
  switch (random_.below(6)) {
    case 0: {
      const std::size_t times = random_.between(1, 3);
      const std::size_t size = times * text.size() + random_.below(3) - 1;
      grow_to(line, size);
      line.resize(size);
      break;
    }
    case 1: {
      const char end = random_.one_in(2) ? text.front() : text.back();
      (random_.one_in(2) ? line.front() : line.back()) = end;
      break;
    }
    default: line = std::move(text);
  }
}

void Mutator::change_number(Round& round, const Round& neighbour) {
  std::int64_t number = random_.one_in(4) ? neighbour.number : round.number;
  const std::int64_t other = some_number();
  const std::int64_t factor = std::max<std::int64_t>(1, some_number());
  const auto some_multiple = [&] {
    const std::size_t halvings = random_.one_in(2) ? 0 : random_.below(20);
    const std::int64_t most = (max_round_number / factor) >> halvings;
    return factor * random_.between<std::int64_t>(0, most);
  };
  switch (random_.below(12)) {
    case 0: number ^= std::int64_t{1} << random_.below(31); break;
    case 1: {
      const std::int64_t times = random_.one_in(2) ? 1 : std::int64_t{1} << random_.below(10);
      number += times * (random_.one_in(2) ? other : -other);
      break;
    }
    case 2: number *= factor; break;
    // These two undo a division and a remainder, and the next leaves a remainder as it is.
    case 3: number = number * factor + other; break;
    case 4: number = some_multiple() + other % factor; break;
    case 5: number = number % factor + some_multiple(); break;
    case 6: {
      const std::size_t shift = 8 * random_.below(4);
      number = (number & ~(std::int64_t{0xFF} << shift)) | (other & 0xFF) << shift;
      break;
    }
    case 7: {
      std::string digits = std::to_string(number);
      change_digits(digits, random_);
      number = std::stoll(digits);
      break;
    }
    case 8:
      number = std::stoll((std::to_string(number) + std::to_string(other)).substr(0, 12));
      break;
    case 9: number = meet_a_remainder(number % factor, factor); break;
    default: number = other;
  }
  if (number >= 1 && number <= max_round_number) round.number = static_cast<std::int32_t>(number);
}

/// Coming near a remainder is no help in meeting it, so coverage cannot lead there. This takes two
/// literals in a row for a divisor and its remainder. The steps keep another remainder as it is.
std::int64_t Mutator::meet_a_remainder(std::int64_t number, std::int64_t step) {
  constexpr std::int64_t largest_divisor = 1 << 16;
  if (numbers_.empty()) return number;
  const std::int64_t divisor = some_literal_number();
  const std::int64_t remainder = numbers_[(last_number_ + 1) % numbers_.size()];
  if (remainder >= divisor || divisor > largest_divisor) return number;
  for (std::int64_t steps = 0; steps < divisor && number % divisor != remainder; ++steps)
    number += step;
  return number;
}

std::size_t Mutator::change_sequence(Rounds& rounds, std::size_t at, const Rounds& donor) {
  constexpr std::size_t longest_streak = 300;
  const Round round = rounds[at];
  switch (random_.below(8)) {
    case 0: rounds.insert(place_of(rounds, at), random_.pick(donor)); return at;
    case 1: rounds.insert(rounds.end(), donor.begin(), donor.end()); break;
    case 2:
    case 3: rounds.push_back(random_.pick(donor)); break;
    case 4:
      if (rounds.size() > 1) rounds.erase(place_of(rounds, at));
      break;
    case 5: rounds = {round}; break;
    default: {
      const std::size_t times = random_.one_in(4) ? some_amount(longest_streak) : 1;
      rounds.insert(place_of(rounds, at), times, round);
      return at + times;
    }
  }
  return rounds.size() - 1;
}

void Mutator::steer(Round& round) {
  if (random_.one_in(3)) {
    // As the program holds it, and not as it is written.
    std::string bytes(sizeof round.number, '\0');
    std::memcpy(bytes.data(), &round.number, bytes.size());
    steering_(bytes, sizeof round.number);
    std::memcpy(&round.number, bytes.data(), bytes.size());
    return;
  }
  std::string& line = random_.one_in(2) ? round.word : round.guesses;
  steering_(line, longest_line());
  std::erase_if(line, [](char byte) { return !is_lower(byte); });
}

void Mutator::make_legal(Round& round) {
  round.number = std::max(round.number, 1);
  grow_to(round.word, 1);
  grow_to(round.guesses, 1);
  round.word.resize(std::min(round.word.size(), rules_.max_word));
  round.guesses.resize(std::min(round.guesses.size(), rules_.max_guesses));
}

char Mutator::some_letter(const Round& round) {
  if (!letters_.empty() && random_.one_in(2)) return random_.pick(letters_);
  if (random_.one_in(2)) return random_.pick(alphabet);
  return random_.pick(random_.one_in(2) ? round.word : round.guesses);
}

std::string Mutator::some_text(const Round& donor) {
  if (!words_.empty() && random_.one_in(2)) {
    const std::string& word = random_.pick(words_);
    return random_.one_in(8) ? reversed(word) : word;
  }
  if (random_.one_in(3)) return random_.one_in(2) ? donor.word : donor.guesses;
  std::string text;
  if (random_.one_in(4)) {
    text = alphabet;
    random_.shuffle(text);
    return text.substr(some_amount(alphabet_size));
  }
  random_.append_letters(text, some_amount(longest_line()));
  return text;
}

std::size_t Mutator::some_amount(std::size_t most) {
  // Most numbers in a source are too large, so a few are tried.
  for (int tries = random_.one_in(3) ? 0 : 3; tries > 0 && !numbers_.empty(); --tries) {
    const int nudge = random_.one_in(3) ? random_.between(-1, 1) : 0;
    const auto amount = static_cast<std::size_t>(some_literal_number() + nudge);
    if (amount <= most) return amount;
  }
  if (random_.one_in(8)) return most - random_.below(2);
  return random_.below(1 + (random_.one_in(2) ? most : std::min<std::size_t>(most, 12)));
}

std::int64_t Mutator::some_number() {
  const int nudge = random_.one_in(4) ? random_.between(-1, 1) : 0;
  if (!numbers_.empty() && !random_.one_in(3)) return some_literal_number() + nudge;
  if (random_.one_in(8)) return std::int64_t{random_.pick(extreme_numbers)} + nudge;
  const std::int32_t largest = max_round_number >> random_.below(31);
  return random_.between(1, largest);
}

/// Numbers that stand near each other in a source most often belong to one condition.
std::int64_t Mutator::some_literal_number() {
  constexpr std::size_t near = 3;
  const std::size_t size = numbers_.size();
  const std::size_t step =
      random_.one_in(4) ? random_.below(size) : near * size - near + random_.below(2 * near + 1);
  last_number_ = (last_number_ + step) % size;
  return numbers_[last_number_];
}

/// With any letters, or else with its own, which leaves the game as it was.
void Mutator::grow_to(std::string& line, std::size_t size) {
  if (line.size() >= size) return;
  if (line.empty() || random_.one_in(2)) random_.append_letters(line, size - line.size());
  while (line.size() < size) line += random_.pick(line);
}

std::size_t Mutator::longest_line() const { return std::max(rules_.max_word, rules_.max_guesses); }

}  // namespace gallows
