// The one large file. It meets several limits at once: it has the most rounds, the largest numbers
// and, nearly throughout, the longest outcome. Its line ends fall on the edges of input buffers,
// and those of its answer on the edges of output buffers.
#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <optional>
#include <set>

#include "generator/suite/patterns.hpp"
#include "generator/suite/topics.hpp"
#include "reference/answer.hpp"
#include "reference/bitmask_judge.hpp"

namespace gallows {
namespace {

constexpr std::int32_t least_of_ten_digits = 1'000'000'000;

/// A little past the fifth edge of the largest buffer. With its answer, that is all that the suite
/// has room for.
constexpr std::size_t most_bytes = (5 << 20) + (8 << 10);

std::size_t bytes_of(const Round& round) {
  constexpr std::size_t digits_and_newlines = 13;
  return digits_and_newlines + round.word.size() + round.guesses.size();
}

/// Repeats its middle letter, which leaves the game as it was. Returns how many letters it added.
std::size_t lengthen(std::string& line, std::size_t by, std::size_t limit) {
  const std::size_t added = std::min(by, limit - line.size());
  line.insert(line.size() / 2, added, line[line.size() / 2]);
  return added;
}

/// How the round on an edge goes: a reader may have a path of its own for each.
enum class Play : std::uint8_t { to_the_last_guess, decided_early, left_open };

/// The newline that ends one of a round's three lines, and the byte of the file that it is to be.
struct Landing {
  std::size_t line;
  std::size_t byte;
  Play play;

  /// How far into the round that newline is.
  std::size_t offset_in(const Round& round) const {
    const std::array sizes{std::size_t{0}, round.word.size() + 1, round.guesses.size() + 1};
    return std::accumulate(sizes.begin(), sizes.begin() + 1 + line, std::size_t{10});
  }
};

/// There are nine cases: each line's newline as the last byte of a buffer, and as the first and the
/// second of the next. Nine has no factor in common with 2 or 10, so whatever a buffer's size, its
/// first nine edges take one case each. Its first 27 take each with each kind of play.
std::map<std::size_t, Landing> landings_by_edge() {
  std::map<std::size_t, Landing> landings;
  const auto add_buffers = [&](std::size_t smallest, std::size_t factor, std::size_t edges) {
    for (std::size_t buffer = smallest; buffer <= 1 << 20; buffer *= factor) {
      for (std::size_t edge = buffer; edge <= edges * buffer; edge += buffer) {
        const std::size_t turn = edge / smallest + 1;
        landings[edge] = {turn % 3, edge - 1 + turn / 3 % 3, static_cast<Play>(turn / 9 % 3)};
      }
    }
  };
  // Twice over, since some of these edges are put to another use below.
  add_buffers(4096, 2, 2 * 27);
  add_buffers(10'000, 10, 9);
  // A reader that refills when less than a round is left meets only its first edge there. The
  // longest round, lacking only its last newline, shows whether it leaves room enough.
  for (std::size_t buffer = 4096; buffer <= 1 << 20; buffer *= 2)
    landings[buffer] = {2, buffer, Play::to_the_last_guess};
  return landings;
}

constexpr std::size_t longest_heading = std::string_view("Round 1000000000\n").size();
constexpr std::size_t longest_answer = longest_heading + sentence(Outcome::chicken).size() + 1;

/// The bytes of the answer at which a round is to start. Then one ends just as an output buffer is
/// first full, and a heading does when it is full for the third time.
std::set<std::size_t> answer_landings() {
  std::set<std::size_t> starts;
  const auto add_buffers = [&](std::size_t smallest, std::size_t factor) {
    for (std::size_t buffer = smallest; buffer <= 2 << 20; buffer *= factor)
      starts.insert({buffer, 3 * buffer - longest_heading});
  };
  add_buffers(4096, 2);
  add_buffers(10'000, 10);
  return starts;
}

class LargeFile {
 public:
  explicit LargeFile(Scenes& scenes)
      : scenes_(scenes),
        rules_(
            capped(scenes.rules(),
                   {.max_word = 255, .max_guesses = 255, .max_rounds = scenes.rules().max_rounds})),
        reserved_(scenes.letters().substr(0, 10)) {}

  Scene write() && {
    pin_long_gaps();
    pin_ending();
    for (Round& model : models_) model = close_call(scenes_.random().between(3, 5));
    const double bytes_a_round =
        static_cast<double>(most_bytes) /
        static_cast<double>(std::max(rules_.max_rounds, Rules{}.max_rounds));
    while (file_.size() < rules_.max_rounds) {
      if (const auto pinned = pinned_.find(file_.size()); pinned != pinned_.end()) {
        append(pinned->second);
      } else if (!land_on_an_edge()) {
        const bool lags =
            static_cast<double>(bytes_) < bytes_a_round * static_cast<double>(file_.size());
        append(filler(lags && !is_near_an_edge()), digits_to_spare());
      }
    }
    return std::move(file_);
  }

 private:
  /// Its number has ten digits, less those that are spared.
  void append(Round round, std::size_t spared = 0) {
    round.number = scenes_.random().between(least_of_ten_digits, max_round_number);
    for (std::size_t i = 0; i < spared; ++i) round.number /= 10;
    bytes_ += bytes_of(round) - spared;
    const Outcome outcome = bitmask_outcome(round.word, round.guesses, rules_.strokes);
    answer_bytes_ += longest_heading - spared + sentence(outcome).size() + 1;
    file_.push_back(std::move(round));
  }

  /// How far off the answer's next landing is; nothing unless that is only a few rounds.
  std::optional<std::size_t> bytes_to_answer_landing() const {
    constexpr std::size_t few = 12;
    const auto next = answer_landings_.upper_bound(answer_bytes_);
    if (next == answer_landings_.end() || *next - answer_bytes_ > few * longest_answer)
      return std::nullopt;
    return *next - answer_bytes_;
  }

  /// Shorter numbers in the rounds before it let the answer meet that landing.
  std::size_t digits_to_spare() const {
    const std::size_t beyond = bytes_to_answer_landing().value_or(0) % longest_answer;
    return beyond == 0 ? 0 : std::min<std::size_t>(9, longest_answer - beyond);
  }

  Round fitted(const std::string& word, const std::string& guesses) const {
    return unnumbered(word.substr(0, rules_.max_word),
                      (guesses.empty() ? word : guesses).substr(0, rules_.max_guesses));
  }

  Round longest(Round round) const {
    lengthen(round.word, rules_.max_word, rules_.max_word);
    lengthen(round.guesses, rules_.max_guesses, rules_.max_guesses);
    return round;
  }

  /// One letter short of a win and one stroke short of a loss, so that any slip shows.
  Round close_call(std::size_t size) {
    const std::string free = scenes_.letters(reserved_);
    size = std::min(size, rules_.max_word);
    Round round = fitted(free.substr(0, size), free.substr(1, size - 1 + scenes_.strokes() - 1));
    scenes_.random().shuffle(round.word);
    scenes_.random().shuffle(round.guesses);
    return round;
  }

  /// Most have a word of their own, which fills a solution's tables. A few look one up again.
  Round filler(bool is_long) {
    constexpr std::size_t short_word = 9;
    Random& random = scenes_.random();
    if (!is_long && last_short_filler_ && random.one_in(16)) return *last_short_filler_;
    if (is_long && file_.size() >= gaps_end_ && patterns_used_ < patterns_.size())
      return patterns_[patterns_used_++];
    Round round = random.pick(models_);
    while (round.word.size() < std::min(short_word, rules_.max_word))
      round.word += random.pick(round.word);
    random.shuffle(round.word);
    if (!is_long) {
      last_short_filler_ = round;
      return round;
    }
    // A long word costs a slow language much less time than long guesses do.
    lengthen(round.word, rules_.max_word, rules_.max_word);
    return random.one_in(8) ? longest(round) : round;
  }

  Round on_an_edge(Play play) {
    if (play == Play::left_open) return longest(close_call(3));
    Round round = fragile_win();
    if (play == Play::decided_early) round.guesses.resize(rules_.max_guesses, round.guesses[0]);
    return longest(round);
  }

  /// A win that is none if either line loses its first or its last letter.
  Round fragile_win() {
    const std::string free = scenes_.letters(reserved_);
    const std::string misses = free.substr(3, scenes_.strokes() - 1);
    return fitted(free.substr(0, 3), free[0] + misses + free[2] + free[1]);
  }

  Round won_by(char letter) const { return fitted({letter}, {letter}); }

  Round lost_with(char letter) {
    const std::string free = scenes_.letters(reserved_);
    return fitted(free.substr(0, 1), letter + free.substr(1, scenes_.strokes() - 1));
  }

  /// For solutions that stamp a letter with the round, in too few bits, and never clear it. Three
  /// letters are used, left alone, and needed again exactly `gap` rounds later.
  void pin_gap(std::size_t at, std::size_t gap, std::string_view letters) {
    pinned_[at] = pinned_[at + gap] = won_by(letters[0]);
    pinned_[at + 1] = won_by(letters[1]);
    pinned_[at + 1 + gap] = lost_with(letters[1]);
    pinned_[at + 2] = pinned_[at + 2 + gap] = lost_with(letters[2]);
    if (at + gap < rules_.max_rounds) gaps_end_ = std::max(gaps_end_, at + gap + 3);
  }

  void pin_long_gaps() {
    const std::string_view letters = reserved_;
    pin_gap(0, 65'536, letters.substr(0, 3));
    pin_gap(20, 65'535, letters.substr(3, 3));
    std::size_t at = 30;
    for (const std::size_t gap : {1024, 4096, 16'384, 32'768}) {
      pin_gap(at, gap, letters.substr(6, 3));
      at += gap + 20;
    }
    // There a stamp of 16 bits is 0 again, as is that of a letter which has never been used.
    pinned_[65'535] = won_by(letters[9]);
  }

  /// Demanding rounds, for solutions that go wrong only late.
  void pin_ending() {
    const Rounds ending = scenes_.generated("", std::min<std::size_t>(rules_.max_rounds / 2, 100));
    for (std::size_t i = 0; i < ending.size(); ++i) pinned_[rules_.max_rounds - 1 - i] = ending[i];
  }

  /// If so, only short rounds may follow, since those can be lengthened to meet it.
  bool is_near_an_edge() const {
    const std::size_t longest_round = 13 + rules_.max_word + rules_.max_guesses;
    return !landings_.empty() && landings_.begin()->first < bytes_ + 3 * longest_round;
  }

  /// If lengthening the last round brings the next edge within reach, does that, and puts a round
  /// on the edge.
  bool land_on_an_edge() {
    if (file_.empty() || !is_near_an_edge()) return false;
    const Landing landing = landings_.begin()->second;
    // A win has a shorter answer, which there would be no time to make up for.
    const Round round = on_an_edge(bytes_to_answer_landing() ? Play::left_open : landing.play);
    const std::size_t start = landing.byte - landing.offset_in(round);
    Round& last = file_.back();
    const std::size_t room = bytes_of(round) - std::min(bytes_of(round), bytes_of(last));
    if (start > bytes_ + room) return false;
    landings_.erase(landings_.begin());
    if (start < bytes_) return false;
    bytes_ += lengthen(last.word, start - bytes_, rules_.max_word);
    bytes_ += lengthen(last.guesses, start - bytes_, rules_.max_guesses);
    append(round);
    return true;
  }

  Scenes& scenes_;
  Rules rules_;
  /// The letters that only pinned rounds use.
  std::string reserved_;
  /// The rounds that must stand at a certain index.
  std::map<std::size_t, Round> pinned_;
  /// Those still ahead.
  std::map<std::size_t, Landing> landings_ = landings_by_edge();
  const std::set<std::size_t> answer_landings_ = answer_landings();
  /// They use every letter, so they wait until the last gap that fits has ended.
  const Rounds patterns_ = patterned_rounds(scenes_);
  std::size_t patterns_used_ = 0;
  std::size_t gaps_end_ = 0;
  /// The games that the fillers play.
  Rounds models_ = Rounds(200);
  std::optional<Round> last_short_filler_;
  Scene file_;
  std::size_t bytes_ = 0;
  std::size_t answer_bytes_ = 0;
};

}  // namespace

void write_many_rounds(Scenes& scenes) { scenes.add(LargeFile(scenes).write()); }

}  // namespace gallows
