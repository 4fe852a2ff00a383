// Goes before a generator in C++, and puts draws from the tape in place of the library's random
// numbers. It keeps to C++11.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <type_traits>

#include "tape.h"

#ifdef GALLOWS_PLAIN_NUMBERS
template <class Number>
using gallows_number = Number;
#else
/// A number that notices `% bound`, which tells how many values the draw really has.
template <class Number>
struct gallows_number {
  Number value;
  operator Number() const { return value; }
};

/// The bound may be drawn after the number is, so the draw is looked for among the last few.
inline gallows_word gallows_remainder(gallows_word value, gallows_word bound) {
  const gallows_list& made = gallows_state.made;
  for (size_t back = 1; back <= 4 && back <= made.size; ++back) {
    gallows_draw& draw = made.draws[made.size - back];
    if (draw.value != value || draw.most < RAND_MAX - 2 || draw.most < bound) continue;
    draw.most = bound - 1;
    return draw.value = draw.is_replayed ? std::min(value, draw.most) : value % bound;
  }
  return value % bound;
}

template <class Number, class Bound,
          class = typename std::enable_if<std::is_integral<Bound>::value>::type>
auto operator%(gallows_number<Number>&& number, Bound bound) -> decltype(number.value % bound) {
  return bound > 0 ? gallows_remainder(number.value, bound) : number.value % bound;
}
#endif

inline gallows_number<int> gallows_rand() {
  return {static_cast<int>(gallows_up_to(RAND_MAX, &gallows_state.of_rand))};
}
inline gallows_number<long> gallows_random() { return {gallows_rand()}; }
inline gallows_number<long> gallows_lrand48() { return gallows_random(); }

/// A stream that no other repeats.
inline gallows_stream gallows_unseeded() {
  static gallows_word count = 0;
  return gallows_seeded(++count, 1);
}

template <class Number, Number least, Number most>
struct gallows_engine {
  using result_type = Number;

  gallows_engine() { seed(); }
  template <class Seed>
  explicit gallows_engine(const Seed& value) {
    seed(value);
  }

  template <class Seed = int>
  void seed(const Seed& value = 0) {
    stream = stream_for(value, std::is_integral<Seed>());
  }
  void discard(unsigned long long count) { stream.position += count; }

  static constexpr Number min() { return least; }
  static constexpr Number max() { return most; }
  gallows_number<Number> operator()() {
    return {static_cast<Number>(least + gallows_up_to(most - least, &stream))};
  }

  gallows_stream stream;

 private:
  static gallows_stream stream_for(gallows_word value, std::true_type /*is_integer*/) {
    return gallows_seeded(value, most);
  }
  /// Such as a seed that was drawn, which shrinking would make equal to another.
  template <class Seed>
  static gallows_stream stream_for(const Seed& /*value*/, std::false_type /*is_integer*/) {
    return gallows_unseeded();
  }
};

inline gallows_stream* gallows_stream_of(...) { return &gallows_state.of_rand; }
template <class Number, Number least, Number most>
gallows_stream* gallows_stream_of(gallows_engine<Number, least, most>* engine) {
  return &engine->stream;
}

// A generator writes `std::` before these names, so their stand-ins must be there too.
// NOLINTBEGIN(bugprone-std-namespace-modification)
namespace std {

using ::gallows_rand;
using ::gallows_srand;
using gallows_mt19937 = gallows_engine<uint_fast32_t, 0, UINT32_MAX>;
using gallows_mt19937_64 = gallows_engine<uint_fast64_t, 0, UINT64_MAX>;
using gallows_minstd_rand = gallows_engine<uint_fast32_t, 1, INT32_MAX - 1>;

struct gallows_random_device : gallows_engine<unsigned, 0, UINT32_MAX> {
  gallows_random_device() { stream = gallows_unseeded(); }
};

template <class Number = int>
struct gallows_uniform_int_distribution : uniform_int_distribution<Number> {
  gallows_uniform_int_distribution() = default;
  explicit gallows_uniform_int_distribution(Number least,
                                            Number most = numeric_limits<Number>::max())
      : uniform_int_distribution<Number>(least, most) {}

  template <class Engine>
  Number operator()(Engine& engine) const {
    const auto least = static_cast<gallows_word>(this->a());
    const auto most = static_cast<gallows_word>(this->b());
    return static_cast<Number>(least + gallows_up_to(most - least, gallows_stream_of(&engine)));
  }
};

/// Draws of 0 keep the order.
template <class Iterator, class... Engine>
void gallows_shuffle(Iterator first, Iterator last, Engine&&... engine) {
  for (; last - first > 1; ++first)
    iter_swap(first, first + gallows_up_to(last - first - 1, gallows_stream_of(&engine...)));
}

}  // namespace std
// NOLINTEND(bugprone-std-namespace-modification)

// These are not function-like, since a generator may have functions of its own by the same names.
#define rand gallows_rand
#define random gallows_random
#define lrand48 gallows_lrand48
#define mt19937 gallows_mt19937
#define mt19937_64 gallows_mt19937_64
#define minstd_rand gallows_minstd_rand
#define minstd_rand0 gallows_minstd_rand
#define default_random_engine gallows_minstd_rand
#define random_device gallows_random_device
#define uniform_int_distribution gallows_uniform_int_distribution
#define shuffle gallows_shuffle
#define random_shuffle gallows_shuffle
