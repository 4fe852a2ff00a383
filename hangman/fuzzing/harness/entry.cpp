// What libFuzzer calls. This is linked with it on the user's machine, and runs in the sandbox.
//
// It judges nothing: at the first sign of trouble it ends, with the input on the status, and
// Gallows tries that in a process of its own.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <memory>
#include <unordered_set>

#include "hangman/fuzzing/exchange.hpp"
#include "hangman/fuzzing/harness/fresh_program.hpp"
#include "hangman/fuzzing/harness/near_misses.hpp"
#include "hangman/fuzzing/harness/streams.hpp"
#include "reference/batch.hpp"
#include "reference/reference_judge.hpp"
#include "support/text.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace gallows::harness {
namespace {

constexpr std::string_view smallest_input = "1\na\na\n-1\n";

/// The harness's own stdout, before the program gets that descriptor.
class Report {
 public:
  Report() : file_(dup(STDOUT_FILENO)) {
    const HarnessStatus empty;
    append({reinterpret_cast<const char*>(&empty), sizeof empty});
    board_ = mmap(nullptr, sizeof(HarnessStatus), PROT_READ | PROT_WRITE, MAP_SHARED, file_, 0);
    if (board_ == MAP_FAILED) std::_Exit(1);
  }

  HarnessStatus& status() const { return *static_cast<HarnessStatus*>(board_); }

  void append(std::string_view text) const {
    if (write(file_, text.data(), text.size()) != std::ssize(text)) std::_Exit(1);
  }

 private:
  int file_;
  void* board_ = nullptr;
};

/// Whether the two differ in more than blanks. Those are left to the long files.
bool differ(std::string a, std::string b) {
  std::erase_if(a, is_blank);
  std::erase_if(b, is_blank);
  return a != b;
}

std::string answer_to(const Rounds& rounds, int strokes) {
  std::string answer;
  for (const Round& round : rounds) {
    answer += "Round " + std::to_string(round.number);
    answer += sentence(reference_outcome(round.word, round.guesses, strokes));
  }
  return answer;
}

void steer_by_comparisons(std::string& bytes, std::size_t most) {
  const std::size_t size = bytes.size();
  bytes.resize(most);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, most));
}

class Harness {
 public:
  Harness(const char* library, const char* seed)
      : brief_(request_from({std::istreambuf_iterator<char>(std::cin), {}})),
        mutator_(brief_.rules, brief_.literals, seed, steer_by_comparisons) {
    streams_.open(smallest_input);
    load_program(library);
    edges_.resize(edge_counters().size());
    report_.status().edges = static_cast<std::uint32_t>(edges_.size());
    if (brief_.only_measures) measure_and_end();
  }

  void try_input(std::string_view input) {
    // libFuzzer starts with inputs of its own.
    if (!input.ends_with(terminator_line)) input = smallest_input;
    const Rounds rounds = rounds_of(input);
    HarnessStatus& status = report_.status();
    status.input_size = static_cast<std::uint32_t>(input.copy(status.input.data(), input.size()));
    ++status.runs;
    status.rounds += rounds.size();

    streams_.open(input);
    const int exit_code = run_program();
    if (exit_code != 0 || differ(streams_.close(), answer_to(rounds, brief_.rules.strokes)))
      std::_Exit(1);
    count_edges(input);
    if (note_near_misses(input)) keep(input);
  }

  /// libFuzzer keeps those of the brief's inputs that it has a use for. They come first, and then
  /// by turns with mutants, so that a slow program is not given only them.
  std::string next_input(std::string_view chosen) {
    constexpr std::size_t seeds_before_any_mutant = 500;
    Random& random = mutator_.random();
    const bool seed_is_due = next_seed_ < seeds_before_any_mutant || random.one_in(2);
    if (next_seed_ < brief_.inputs.size() && seed_is_due) return brief_.inputs[next_seed_++];

    if (!chosen.ends_with(terminator_line)) chosen = smallest_input;
    // libFuzzer has no folder to write its corpus to, but shows it by what it chooses to mutate.
    keep(chosen);
    Rounds rounds = rounds_of(input_to_mutate(chosen));
    mutator_.mutate(rounds, rounds_of(random.pick(kept_)));
    std::string input = input_text(rounds);
    while (input.size() > max_fuzzed_bytes) {
      rounds.resize(rounds.size() * 3 / 4);
      input = input_text(rounds);
    }
    return input;
  }

 private:
  struct Edge {
    std::uint64_t runs = 0;
    std::string shortest_input;
  };

  void count_edges(std::string_view input) {
    const std::span<const std::uint8_t> counters = edge_counters();
    for (std::size_t i = 0; i < counters.size(); ++i) {
      if (counters[i] == 0) continue;
      Edge& edge = edges_[i];
      if (edge.runs++ == 0) {
        reached_.push_back(i);
        keep(input);
      }
      if (edge.runs == 1 || input.size() < edge.shortest_input.size()) edge.shortest_input = input;
    }
    report_.status().edges_reached = static_cast<std::uint32_t>(reached_.size());
  }

  std::string_view input_to_mutate(std::string_view chosen_by_libfuzzer) {
    Random& random = mutator_.random();
    if (random.one_in(3)) return chosen_by_libfuzzer;
    const std::string_view near_miss = random.one_in(2) ? some_near_miss(random) : "";
    if (near_miss.empty()) return input_for_a_rare_edge();
    return near_miss;
  }

  /// Value profiles make a corpus of thousands, among which the one input that has got past a hard
  /// condition would seldom be chosen. This takes the rarest edge of a sample, whose size varies so
  /// that the very rarest does not get all the time.
  std::string_view input_for_a_rare_edge() {
    Random& random = mutator_.random();
    const Edge* rarest = &edges_[random.pick(reached_)];
    for (std::size_t rivals = random.below(reached_.size()); rivals > 0; --rivals) {
      const Edge& rival = edges_[random.pick(reached_)];
      if (rival.runs < rarest->runs) rarest = &rival;
    }
    return rarest->shortest_input;
  }

  void keep(std::string_view input) {
    if (!hashes_.insert(std::hash<std::string_view>()(input)).second) return;
    kept_.emplace_back(input);
    report_.append(input);
  }

  [[noreturn]] void measure_and_end() {
    for (const std::string& input : brief_.inputs) {
      streams_.open(input);
      run_program();
      for (std::size_t i = 0; i < edges_.size(); ++i) edges_[i].runs += edge_counters()[i];
    }
    for (std::size_t i = 0; i < edges_.size(); ++i)
      report_.append(std::to_string(address_of_edge(i)) + (edges_[i].runs > 0 ? " 1\n" : " 0\n"));
    std::_Exit(0);
  }

  Report report_;
  HarnessRequest brief_;
  Streams streams_;
  Mutator mutator_;
  std::size_t next_seed_ = 0;
  std::vector<Edge> edges_;
  std::vector<std::size_t> reached_;
  std::vector<std::string> kept_;
  std::unordered_set<std::size_t> hashes_;
};

std::unique_ptr<Harness> harness;

}  // namespace

extern "C" {

/// Nobody reads the sanitizers' reports from here, so they need keep nothing for them. A quarantine
/// has to outlast only one run, and a small one stays in the cache.
const char* __asan_default_options() {
  return "symbolize=0:malloc_context_size=0:quarantine_size_mb=1:detect_stack_use_after_return=0";
}

int LLVMFuzzerInitialize(int*, char***) {
  harness = std::make_unique<Harness>(std::getenv("HARNESS_LIBRARY"), std::getenv("HARNESS_SEED"));
  return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  harness->try_input({data, size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned) {
  return harness->next_input({data, size}).copy(data, most);
}
}

}  // namespace gallows::harness
