// Highway compiles this file once for each instruction set, and picks one at run time.
#include <algorithm>
#include <array>
#include <bit>

#include "reference/blocks.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reference/blocks_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gallows::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// One bit for each of 64 bytes.
struct ByteClasses {
  std::uint64_t newlines = 0;
  std::uint64_t digits = 0;
  std::uint64_t letters = 0;
};

HWY_INLINE ByteClasses classify(const char* block) {
  const hn::CappedTag<std::int8_t, 64> d;
  const auto bits = [&](auto mask) HWY_ATTR {
    std::uint64_t packed = 0;
    hn::StoreMaskBits(d, mask, reinterpret_cast<std::uint8_t*>(&packed));
    return packed;
  };
  ByteClasses classes;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(d)) {
    const auto bytes = hn::LoadU(d, reinterpret_cast<const std::int8_t*>(block + i));
    const auto between = [&](std::int8_t before, std::int8_t after) HWY_ATTR {
      return hn::And(hn::Gt(bytes, hn::Set(d, before)), hn::Lt(bytes, hn::Set(d, after)));
    };
    classes.newlines |= bits(hn::Eq(bytes, hn::Set(d, '\n'))) << i;
    classes.digits |= bits(between('0' - 1, '9' + 1)) << i;
    classes.letters |= bits(between('a' - 1, 'z' + 1)) << i;
  }
  return classes;
}

std::size_t find_clean_lines(std::string_view text, std::uint32_t* ends) {
  std::uint32_t* out = ends;
  ByteClasses before{.newlines = ~std::uint64_t{0}};
  for (std::uint32_t at = 0; at < text.size(); at += 64) {
    const ByteClasses here = classify(text.data() + at);
    const std::uint64_t line_starts = here.newlines << 1 | before.newlines >> 63;
    const std::uint64_t after_digit = here.digits << 1 | before.digits >> 63;
    const std::uint64_t after_letter = here.letters << 1 | before.letters >> 63;
    std::uint64_t unclean = ~((here.newlines & ~line_starts) | (here.digits & ~after_letter) |
                              (here.letters & ~after_digit));
    if (text.size() - at < 64) unclean |= ~std::uint64_t{0} << (text.size() - at);

    // Ends are written eight at a time, spare ones included, so that the loop is predictable.
    std::uint64_t newlines = here.newlines & (unclean - 1) & ~unclean;
    std::uint32_t* const next = out + hwy::PopCount(newlines);
    for (; out < next; out += 8) {
      for (int i = 0; i < 8; ++i, newlines &= newlines - 1) {
        out[i] = at + 1 + static_cast<std::uint32_t>(std::countr_zero(newlines));
      }
    }
    out = next;
    if (unclean != 0) break;
    before = here;
  }
  return static_cast<std::size_t>(out - ends);
}

// One game is played in each lane. A letter's bit is its low five bits, 1 to 26, which leaves
// bit 0 for the positions past the end of a line.
using Games = hn::CappedTag<std::int32_t, 16>;
using Lanes = hn::Vec<Games>;

/// Calls `take` with the bit of each lane's next letter, until every lane's line has ended.
template <class Take>
HWY_INLINE void for_each_letter(const char* text, Lanes at, Lanes end, Take take) {
  const Games d;
  const Lanes one = hn::Set(d, 1);
  while (!hn::AllTrue(d, hn::Eq(at, end))) {
    const Lanes step = hn::Min(hn::Sub(end, at), hn::Set(d, 4));
    Lanes four = hn::GatherOffset(d, reinterpret_cast<const std::int32_t*>(text), at);
    for (int i = 0; i < 4; ++i, four = hn::ShiftRight<8>(four)) {
      const Lanes letter = hn::And(four, hn::Set(d, 31));
      take(hn::IfThenElseZero(hn::Gt(step, hn::Set(d, i)), hn::Shl(one, letter)));
    }
    at = hn::Add(at, step);
  }
}

void play_batch(const Batch& batch, int strokes, Verdict* verdicts) {
  const Games d;
  const Lanes one = hn::Set(d, 1);
  const auto* starts = reinterpret_cast<const std::int32_t*>(batch.starts);
  for (std::size_t first = 0; first < batch.size; first += hn::Lanes(d)) {
    const Lanes round = hn::Min(hn::Iota(d, static_cast<std::int32_t>(first)),
                                hn::Set(d, static_cast<std::int32_t>(batch.size - 1)));
    const Lanes line = hn::Mul(round, hn::Set(d, 3));
    const Lanes word_at = hn::GatherIndex(d, starts + 1, line);
    const Lanes guesses_at = hn::GatherIndex(d, starts + 2, line);
    const Lanes next_at = hn::GatherIndex(d, starts + 3, line);

    Lanes word = hn::Zero(d);
    for_each_letter(batch.bytes, word_at, hn::Sub(guesses_at, one),
                    [&](Lanes letter) HWY_ATTR { word = hn::Or(word, letter); });
    Lanes tried = hn::Zero(d);
    const auto won = [&]() HWY_ATTR { return hn::Eq(hn::And(tried, word), word); };
    for_each_letter(batch.bytes, guesses_at, hn::Sub(next_at, one), [&](Lanes letter) HWY_ATTR {
      tried = hn::Or(tried, hn::IfThenZeroElse(won(), letter));
    });

    const hn::RebindToUnsigned<Games> du;
    const Lanes misses =
        hn::BitCast(d, hn::PopulationCount(hn::BitCast(du, hn::AndNot(word, tried))));
    const auto all = [&](Verdict verdict)
                         HWY_ATTR { return hn::Set(d, static_cast<int>(verdict)); };
    const Lanes verdict = hn::IfThenElse(
        hn::Lt(misses, hn::Set(d, strokes)),
        hn::IfThenElse(won(), all(Verdict::win), all(Verdict::chicken)), all(Verdict::lose));
    const hn::Rebind<std::uint8_t, Games> d8;
    std::array<Verdict, 16> narrow{};
    hn::StoreU(hn::DemoteTo(d8, verdict), d8, reinterpret_cast<std::uint8_t*>(narrow.data()));
    std::copy_n(narrow.begin(), std::min(hn::Lanes(d), batch.size - first), verdicts + first);
  }
}

}  // namespace gallows::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gallows {

HWY_EXPORT(find_clean_lines);
HWY_EXPORT(play_batch);

std::size_t find_clean_lines(std::string_view text, std::uint32_t* ends) {
  return HWY_DYNAMIC_DISPATCH(find_clean_lines)(text, ends);
}

void play_batch(const Batch& batch, int strokes, Verdict* verdicts) {
  HWY_DYNAMIC_DISPATCH(play_batch)(batch, strokes, verdicts);
}

}  // namespace gallows
#endif
