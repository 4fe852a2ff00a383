// Changes to legal rounds that leave them legal. The harness carries this too, so it uses only the
// standard library.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/random.hpp"

namespace gallows {

/// What a program's source spells out, and so may be waiting for.
struct Literals {
  /// Runs of small letters. A word of one letter comes from a character literal.
  std::vector<std::string> words;
  /// In the order of the source.
  std::vector<std::int32_t> numbers;
};

/// Changes some bytes, to no more than `most`, in the light of what the program compared them with.
using Steering = std::function<void(std::string& bytes, std::size_t most)>;

class Mutator {
 public:
  Mutator(const Rules& rules, const Literals& literals, std::string_view seed,
          Steering steering = nullptr);

  /// Makes a few changes, most of them to one round. It may take text from `donor`. Neither is
  /// empty.
  void mutate(Rounds& rounds, const Rounds& donor);

  Random& random() { return random_; }

 private:
  void change_letters(std::string& line, const Round& round);
  void change_text(std::string& line, const Round& donor);
  void change_order(std::string& line);
  void change_game(Round& round);
  void change_number(Round& round, const Round& neighbour);
  std::int64_t meet_a_remainder(std::int64_t number, std::int64_t step);
  void relate(Round& round, const Round& neighbour);
  /// Returns the round that is best changed next.
  std::size_t change_sequence(Rounds& rounds, std::size_t at, const Rounds& donor);
  void steer(Round& round);
  void make_legal(Round& round);

  char some_letter(const Round& round);
  std::string some_text(const Round& donor);
  /// From 0 to `most`.
  std::size_t some_amount(std::size_t most);
  std::int64_t some_number();
  std::int64_t some_literal_number();
  void grow_to(std::string& line, std::size_t size);
  std::size_t longest_line() const;

  Rules rules_;
  std::string letters_;
  std::vector<std::string> words_;
  std::vector<std::int32_t> numbers_;
  std::size_t last_number_ = 0;
  Random random_;
  Steering steering_;
};

}  // namespace gallows
