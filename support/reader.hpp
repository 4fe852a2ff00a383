#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/stream.hpp"

namespace gallows {

/// Block-sized code may read this far past the end of the text that it is given.
inline constexpr std::size_t padding_bytes = 64;

/// A window that slides over a stream, in a buffer of fixed size.
class Reader {
 public:
  static constexpr int end = -1;
  static constexpr std::size_t capacity = std::size_t{64} << 10;

  explicit Reader(Stream stream);

  const std::string& name() const { return stream_.name; }

  /// How many bytes have been skipped.
  std::uint64_t offset() const { return buffer_offset_ + next_; }

  /// The bytes ahead: at least `wanted` (up to `capacity`), unless the stream ends first. They
  /// are followed by padding, and stay in place until a later look needs more.
  std::string_view ahead(std::size_t wanted = 1) {
    if (filled_ - next_ < wanted) refill(wanted);
    return {buffer_.data() + next_, filled_ - next_};
  }

  /// The next byte, or `end`.
  int peek() {
    const std::string_view bytes = ahead();
    return bytes.empty() ? end : static_cast<unsigned char>(bytes[0]);
  }

  /// Moves past bytes that `ahead` or `peek` has shown.
  void skip(std::size_t size = 1) { next_ += size; }

  /// Skips `text` if it comes next.
  bool skip_if(std::string_view text);

 private:
  void refill(std::size_t wanted);

  Stream stream_;
  std::vector<char> buffer_;
  std::uint64_t buffer_offset_ = 0;
  std::size_t next_ = 0;
  std::size_t filled_ = 0;
  bool drained_ = false;
};

}  // namespace gallows
