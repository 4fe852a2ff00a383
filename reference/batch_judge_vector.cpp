// Highway compiles this file once for each instruction set, and picks one at run time.
#include <array>

#include "reference/batch_judge.hpp"
#include "reference/bitmask_judge.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reference/batch_judge_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gallows::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Playing in lanes takes vectors that are a known number of 16-byte blocks.
#if HWY_TARGET != HWY_SCALAR && !HWY_HAVE_SCALABLE

// One game is played in each 32-bit lane. A letter's bit is its low five bits, 1 to 26, which
// leaves bit 0 for the places past the end of a line.
using Games = hn::CappedTag<std::uint32_t, 16>;
using Lanes = hn::Vec<Games>;
using Bytes = hn::Repartition<std::uint8_t, Games>;
constexpr std::size_t games_at_once = hn::MaxLanes(Games());

/// Sixteen bytes from each lane's offset, as four vectors that each have four bytes of every lane.
HWY_INLINE std::array<Lanes, 4> load_sixteen(const char* text, Lanes offsets) {
  const Games d;
  const hn::Repartition<std::uint64_t, Games> d64;
  HWY_ALIGN std::array<std::uint32_t, games_at_once> at{};
  hn::Store(offsets, d, at.data());
  // Plain loads and a transposition of each 16-byte block are much quicker than gathers.
  const auto row = [&](std::size_t first) HWY_ATTR {
    Lanes blocks = hn::Zero(d);
    for (std::size_t game = first; game < games_at_once; game += 4) {
      const auto bytes =
          hn::LoadDup128(Bytes(), reinterpret_cast<const std::uint8_t*>(text + at[game]));
      blocks = hn::IfThenElse(hn::FirstN(d, game - first), blocks, hn::BitCast(d, bytes));
    }
    return blocks;
  };
  const Lanes r0 = row(0);
  const Lanes r1 = row(1);
  const Lanes r2 = row(2);
  const Lanes r3 = row(3);
  const auto low01 = hn::BitCast(d64, hn::InterleaveLower(d, r0, r1));
  const auto low23 = hn::BitCast(d64, hn::InterleaveLower(d, r2, r3));
  const auto high01 = hn::BitCast(d64, hn::InterleaveUpper(d, r0, r1));
  const auto high23 = hn::BitCast(d64, hn::InterleaveUpper(d, r2, r3));
  return {hn::BitCast(d, hn::InterleaveLower(d64, low01, low23)),
          hn::BitCast(d, hn::InterleaveUpper(d64, low01, low23)),
          hn::BitCast(d, hn::InterleaveLower(d64, high01, high23)),
          hn::BitCast(d, hn::InterleaveUpper(d64, high01, high23))};
}

/// The bit of the letter in one byte of each lane.
template <std::uint32_t byte>
HWY_INLINE Lanes bit_of(Lanes four) {
  const Games d;
  // Byte 0 of each lane is taken from that lane, and 0x80 clears the other three.
  HWY_ALIGN static constexpr std::uint32_t picks[4] = {0x80808000 + byte, 0x80808004 + byte,
                                                       0x80808008 + byte, 0x8080800C + byte};
  return hn::Shl(hn::Set(d, 1), hn::TableLookupBytesOr0(four, hn::LoadDup128(d, picks)));
}

HWY_INLINE Lanes bits_of(Lanes four) {
  return hn::Or(hn::Or(bit_of<0>(four), bit_of<1>(four)), hn::Or(bit_of<2>(four), bit_of<3>(four)));
}

/// Calls `take` with each lane's next four letters, until the longest line has ended. A line that
/// has ended gives zeros.
template <class Take>
HWY_INLINE void for_each_four(const char* text, Lanes at, Lanes end, Take take) {
  const Games d;
  const hn::Repartition<std::int8_t, Games> d8;
  do {
    const Lanes step = hn::Min(hn::Sub(end, at), hn::Set(d, 16));
    // A byte is in the line if its place among the sixteen is below its lane's step.
    const auto taken = hn::BitCast(d8, hn::Mul(step, hn::Set(d, 0x01010101)));
    std::uint32_t places = 0x03020100;
#pragma GCC unroll 4
    for (const Lanes bytes : load_sixteen(text, at)) {
      const auto letters = hn::And(hn::BitCast(d8, bytes), hn::Set(d8, 31));
      const auto is_in_line = hn::Gt(taken, hn::BitCast(d8, hn::Set(d, places)));
      take(hn::BitCast(d, hn::IfThenElseZero(is_in_line, letters)));
      places += 0x04040404;
    }
    at = hn::Add(at, step);
  } while (!hn::AllTrue(d, hn::Eq(at, end)));
}

/// Plays as bitmask_outcome does.
HWY_INLINE void play_games(const Batch& games, int strokes, Outcome* outcomes) {
  const Games d;
  const Lanes past_the_end = hn::Set(d, 1);
  const Lanes line_end = hn::Set(d, size_of(games.line_end));
  Lanes word_at;
  Lanes guesses_at;
  Lanes next_at;
  hn::LoadInterleaved3(d, games.starts + 1, word_at, guesses_at, next_at);
  Lanes word = past_the_end;
  for_each_four(games.bytes, word_at, hn::Sub(guesses_at, line_end),
                [&](Lanes four) HWY_ATTR { word = hn::Or(word, bits_of(four)); });

  // Guesses count only up to the one that wins, so their order matters only in the four that hold
  // it. Those are kept aside, and all before them are taken four at once.
  Lanes hidden = hn::AndNot(past_the_end, word);
  Lanes tried = hn::Zero(d);
  Lanes last_four = hn::Zero(d);
  const auto won = [&]() HWY_ATTR { return hn::Eq(hidden, hn::Zero(d)); };
  for_each_four(games.bytes, guesses_at, hn::Sub(next_at, line_end), [&](Lanes four) HWY_ATTR {
    const Lanes guesses = bits_of(four);
    last_four = hn::IfThenElse(won(), last_four, four);
    hidden = hn::AndNot(guesses, hidden);
    tried = hn::Or(tried, hn::IfThenZeroElse(won(), guesses));
  });

  // The last four are played again, one by one. Where the game was not won, that changes nothing.
  hidden = hn::AndNot(hn::Or(tried, past_the_end), word);
  for (const Lanes guess :
       {bit_of<0>(last_four), bit_of<1>(last_four), bit_of<2>(last_four), bit_of<3>(last_four)}) {
    tried = hn::Or(tried, hn::IfThenZeroElse(won(), guess));
    hidden = hn::AndNot(guess, hidden);
  }

  const auto all = [&](auto value)
                       HWY_ATTR { return hn::Set(d, static_cast<std::uint32_t>(value)); };
  const Lanes misses = hn::PopulationCount(hn::AndNot(word, tried));
  const Lanes outcome = hn::IfThenElse(
      hn::Lt(misses, all(strokes)), hn::IfThenElse(won(), all(Outcome::win), all(Outcome::chicken)),
      all(Outcome::lose));
  hn::StoreU(hn::U8FromU32(outcome), hn::Rebind<std::uint8_t, Games>(),
             reinterpret_cast<std::uint8_t*>(outcomes));
}

#endif

void play_batch(const Batch& batch, int strokes, Outcome* outcomes) {
  std::size_t i = 0;
#if HWY_TARGET != HWY_SCALAR && !HWY_HAVE_SCALABLE
  for (; i + games_at_once <= batch.size; i += games_at_once) {
    play_games(batch.slice(i, games_at_once), strokes, outcomes + i);
  }
#endif
  for (; i < batch.size; ++i)
    outcomes[i] = bitmask_outcome(batch[i].word, batch[i].guesses, strokes);
}

}  // namespace gallows::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gallows {

HWY_EXPORT(play_batch);

void play_batch(const Batch& batch, int strokes, Outcome* outcomes) {
  HWY_DYNAMIC_DISPATCH(play_batch)(batch, strokes, outcomes);
}

}  // namespace gallows
#endif
