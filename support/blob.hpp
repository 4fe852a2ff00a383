#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "support/stream.hpp"

namespace gallows {

/// Bytes that can be read any number of times, from any thread, whether they lie in memory or in a
/// file. Copies share them.
class Blob {
 public:
  /// As `read`, but it is never asked for bytes past the end.
  using ReadAt = std::function<std::size_t(std::uint64_t offset, char* into, std::size_t size)>;

  Blob(std::string text = "");
  Blob(const char* text) : Blob(std::string(text)) {}
  Blob(std::uint64_t size, ReadAt read_at);

  std::uint64_t size() const { return size_; }

  /// Fills at most `size` bytes from `offset` on, and returns how many; 0 is the end.
  std::size_t read(std::uint64_t offset, char* into, std::size_t size) const;
  Stream open(std::string name = "input") const;

  /// A copy in memory, of no more than the first `most` bytes.
  std::string text(std::size_t most = std::string::npos) const;

  /// It holds only a piece of each in memory at a time.
  friend bool operator==(const Blob& a, const Blob& b);

 private:
  std::uint64_t size_;
  ReadAt read_at_;
};

}  // namespace gallows
