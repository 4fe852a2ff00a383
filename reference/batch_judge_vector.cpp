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

/// Calls `take` with the bit of each lane's next letter, until the longest line has ended.
template <class Take>
HWY_INLINE void for_each_letter(const char* text, Lanes at, Lanes next_line, Take take) {
  const Games d;
  const hn::Repartition<std::int8_t, Games> d8;
  const Lanes one = hn::Set(d, 1);
  const Lanes end = hn::Sub(next_line, one);
  while (!hn::AllTrue(d, hn::Eq(at, end))) {
    const Lanes step = hn::Min(hn::Sub(end, at), hn::Set(d, 16));
    // For each byte, how many letters of the line are left from there on.
    auto left = hn::Sub(hn::BitCast(d8, hn::Mul(step, hn::Set(d, 0x01010101))),
                        hn::BitCast(d8, hn::Set(d, 0x03020100)));
#pragma GCC unroll 4
    for (const Lanes bytes : load_sixteen(text, at)) {
      const auto letters = hn::And(hn::BitCast(d8, bytes), hn::Set(d8, 31));
      const Lanes four = hn::BitCast(d, hn::IfThenElseZero(hn::Gt(left, hn::Zero(d8)), letters));
      const Lanes low_byte = hn::Set(d, 0xFF);
      take(hn::Shl(one, hn::And(four, low_byte)));
      take(hn::Shl(one, hn::And(hn::ShiftRight<8>(four), low_byte)));
      take(hn::Shl(one, hn::And(hn::ShiftRight<16>(four), low_byte)));
      take(hn::Shl(one, hn::ShiftRight<24>(four)));
      left = hn::Sub(left, hn::Set(d8, 4));
    }
    at = hn::Add(at, step);
  }
}

/// Plays as bitmask_verdict does.
HWY_INLINE void play_games(const Batch& games, int strokes, Verdict* verdicts) {
  const Games d;
  const Lanes past_the_end = hn::Set(d, 1);
  Lanes word_at;
  Lanes guesses_at;
  Lanes next_at;
  hn::LoadInterleaved3(d, games.starts + 1, word_at, guesses_at, next_at);
  Lanes word = past_the_end;
  for_each_letter(games.bytes, word_at, guesses_at,
                  [&](Lanes letter) HWY_ATTR { word = hn::Or(word, letter); });
  Lanes hidden = hn::AndNot(past_the_end, word);
  Lanes tried = hn::Zero(d);
  const auto won = [&]() HWY_ATTR { return hn::Eq(hidden, hn::Zero(d)); };
  for_each_letter(games.bytes, guesses_at, next_at, [&](Lanes letter) HWY_ATTR {
    tried = hn::Or(tried, hn::AndNot(hn::VecFromMask(d, won()), letter));
    hidden = hn::AndNot(letter, hidden);
  });

  const auto all = [&](auto value)
                       HWY_ATTR { return hn::Set(d, static_cast<std::uint32_t>(value)); };
  const Lanes misses = hn::PopulationCount(hn::AndNot(word, tried));
  const Lanes verdict = hn::IfThenElse(
      hn::Lt(misses, all(strokes)), hn::IfThenElse(won(), all(Verdict::win), all(Verdict::chicken)),
      all(Verdict::lose));
  hn::StoreU(hn::U8FromU32(verdict), hn::Rebind<std::uint8_t, Games>(),
             reinterpret_cast<std::uint8_t*>(verdicts));
}

#endif

void play_batch(const Batch& batch, int strokes, Verdict* verdicts) {
  std::size_t i = 0;
#if HWY_TARGET != HWY_SCALAR && !HWY_HAVE_SCALABLE
  for (; i + games_at_once <= batch.size; i += games_at_once) {
    play_games(batch.slice(i, games_at_once), strokes, verdicts + i);
  }
#endif
  for (; i < batch.size; ++i)
    verdicts[i] = bitmask_verdict(batch[i].word, batch[i].guesses, strokes);
}

}  // namespace gallows::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gallows {

HWY_EXPORT(play_batch);

void play_batch(const Batch& batch, int strokes, Verdict* verdicts) {
  HWY_DYNAMIC_DISPATCH(play_batch)(batch, strokes, verdicts);
}

}  // namespace gallows
#endif
