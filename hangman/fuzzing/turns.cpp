#include "hangman/fuzzing/turns.hpp"

#include <fmt/format.h>

#include "generator/suite/suite.hpp"
#include "hangman/mutator/long_file.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// Turns start short, so that both kinds of input are soon tried, and then double.
constexpr double first_turn_seconds = 1;
constexpr double longest_turn_seconds = 16;
constexpr double share_for_long_files = 0.25;

/// A turn that ends on an input which the program does not fail has met a leak, or some state that
/// the harness cannot reset. If this many in a row end so soon, libFuzzer is given up.
constexpr int most_false_alarms = 5;
constexpr std::uint64_t runs_of_a_useful_turn = 1000;

/// A line must leave room for a whole round in the harness's largest input.
constexpr Rules under_libfuzzer{.max_word = 2000, .max_guesses = 2000};

class Workers {
 public:
  Workers(Search& search, const Turns& turns, Corpus& corpus, SharedFigures& shared)
      : search_(search),
        turns_(turns),
        corpus_(corpus),
        mutex_(shared.mutex),
        figures_(shared.figures) {}

  void work(std::size_t worker) {
    double seconds = first_turn_seconds;
    for (int turn = 0; search_.goes_on(); ++turn) {
      const std::string seed = fmt::format("{}.{}.{}", turns_.seed, worker, turn);
      const double start = elapsed();
      if (is_guided()) take_guided_turn(seed, start + seconds);
      const double guided = elapsed() - start;
      try_long_files(seed, elapsed() + (is_guided() ? guided * share_for_long_files : seconds));
      seconds = std::min(2 * seconds, longest_turn_seconds);
    }
  }

 private:
  const Rules& rules() const { return turns_.task.rules(); }
  double elapsed() const { return search_.elapsed(); }

  bool is_guided() {
    const std::scoped_lock lock(mutex_);
    return figures_.engine == Engine::libfuzzer;
  }

  std::vector<std::string> corpus_inputs() {
    const std::scoped_lock lock(mutex_);
    return corpus_.inputs();
  }

  /// Counts what has been done since the status was as `seen`.
  void count(const HarnessStatus& status, HarnessStatus& seen) {
    if (status.runs < seen.runs || status.rounds < seen.rounds) return;
    search_.count(status.runs - seen.runs, status.rounds - seen.rounds);
    seen = status;
    const std::scoped_lock lock(mutex_);
    figures_.edges = std::max<std::size_t>(figures_.edges, status.edges);
    figures_.edges_reached = std::max<std::size_t>(figures_.edges_reached, status.edges_reached);
  }

  SearchInput input_of(const Rounds& rounds, bool under_sanitizers_too) const {
    TestCase test = test_of(rounds, rules().strokes);
    test.name = fuzzed_test_name;
    return {std::move(test), rounds.size(), under_sanitizers_too};
  }

  void take_guided_turn(const std::string& seed, double end) {
    const HarnessRequest request{false, capped(rules(), under_libfuzzer), turns_.literals,
                                 corpus_inputs()};
    HarnessStatus seen;
    const LibFuzzer::Turn turn =
        turns_.libfuzzer->run(request, seed, end - elapsed(), [&](const HarnessStatus& status) {
          count(status, seen);
          return search_.goes_on() && elapsed() < end;
        });
    count(turn.status, seen);
    const std::optional<std::string> last_input = as_legal(turn.last_input, rules());
    const bool has_failed =
        last_input && search_.try_input(input_of(rounds_of(*last_input), turn.ended_by_itself));

    const std::scoped_lock lock(mutex_);
    corpus_.add(turn.kept);
    figures_.corpus = corpus_.size();
    turns_.on_corpus(corpus_);
    if (turn.status.runs > runs_of_a_useful_turn + request.inputs.size()) {
      false_alarms_ = 0;
    } else if (turn.ended_by_itself && !has_failed) {
      count_false_alarm(turn);
    }
  }

  void count_false_alarm(const LibFuzzer::Turn& turn) {
    if (++false_alarms_ < most_false_alarms) return;
    std::string_view errors = turn.errors;
    figures_.engine = Engine::mutation;
    figures_.obstacle =
        turn.status.runs == 0
            ? "libFuzzer cannot load it: " + quote(take_line(errors), 200)
            : "under libFuzzer it fails inputs that it passes in a process of its own";
  }

  void try_long_files(const std::string& seed, double end) {
    std::vector<Rounds> pool;
    for (const std::string& input : corpus_inputs()) pool.push_back(rounds_of(input));
    Mutator mutator(capped(rules(), largest_suite), turns_.literals, seed);
    const auto next_file = [&](std::size_t) {
      const Rounds file = long_file(mutator, pool, rules());
      // The sanitizers take several times as long.
      return input_of(file, mutator.random().one_in(3));
    };
    search_.try_inputs(next_file, end);
  }

  Search& search_;
  const Turns& turns_;
  Corpus& corpus_;
  /// It guards the corpus and the false alarms too.
  std::mutex& mutex_;
  FuzzFigures& figures_;
  int false_alarms_ = 0;
};

}  // namespace

void take_turns(Search& search, const SearchBudget& budget, const Turns& turns, Corpus& corpus,
                SharedFigures& shared) {
  Workers workers(search, turns, corpus, shared);
  search.run(budget, [&](std::size_t worker) { workers.work(worker); });
}

}  // namespace gallows
