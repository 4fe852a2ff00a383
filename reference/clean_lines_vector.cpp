// Highway compiles this file once for each instruction set, and picks one at run time.
#include "reference/clean_lines.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reference/clean_lines_vector.cpp"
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
  constexpr std::uint64_t last_bit = std::uint64_t{1} << 63;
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
        out[i] =
            at + 1 +
            static_cast<std::uint32_t>(hwy::Num0BitsBelowLS1Bit_Nonzero64(newlines | last_bit));
      }
    }
    out = next;
    if (unclean != 0) break;
    before = here;
  }
  return static_cast<std::size_t>(out - ends);
}

}  // namespace gallows::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gallows {

HWY_EXPORT(find_clean_lines);

std::size_t find_clean_lines(std::string_view text, std::uint32_t* ends) {
  return HWY_DYNAMIC_DISPATCH(find_clean_lines)(text, ends);
}

}  // namespace gallows
#endif
