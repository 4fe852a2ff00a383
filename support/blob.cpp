#include "support/blob.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace gallows {

Blob::Blob(std::string text) : size_(text.size()) {
  read_at_ = [kept = std::make_shared<const std::string>(std::move(text))](
                 std::uint64_t offset, char* into, std::size_t size) {
    return kept->copy(into, size, static_cast<std::size_t>(offset));
  };
}

Blob::Blob(std::uint64_t size, ReadAt read_at) : size_(size), read_at_(std::move(read_at)) {}

std::size_t Blob::read(std::uint64_t offset, char* into, std::size_t size) const {
  if (offset >= size_) return 0;
  return read_at_(offset, into,
                  static_cast<std::size_t>(std::min<std::uint64_t>(size, size_ - offset)));
}

Stream Blob::open(std::string name) const {
  auto read = [blob = *this, offset = std::uint64_t{0}](char* into, std::size_t size) mutable {
    size = blob.read(offset, into, size);
    offset += size;
    return size;
  };
  return {std::move(name), std::move(read)};
}

std::string Blob::text(std::size_t most) const {
  const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(size_, most));
  const Blob head(size, read_at_);
  std::string text;
  text.reserve(size);
  copy(head.open(), [&](std::string_view bytes) { text += bytes; });
  return text;
}

bool operator==(const Blob& a, const Blob& b) {
  if (a.size() != b.size()) return false;
  constexpr std::uint64_t piece_bytes = 1 << 16;
  std::string of_a(static_cast<std::size_t>(std::min(piece_bytes, a.size())), '\0');
  std::string of_b = of_a;
  for (std::uint64_t offset = 0; offset < a.size();) {
    const std::size_t size = b.read(offset, of_b.data(), a.read(offset, of_a.data(), of_a.size()));
    if (size == 0 || of_a.compare(0, size, of_b, 0, size) != 0) return false;
    offset += size;
  }
  return true;
}

}  // namespace gallows
