#include "support/reader.hpp"

#include <cstring>
#include <utility>

namespace gallows {

Reader::Reader(Stream stream) : stream_(std::move(stream)), buffer_(capacity + padding_bytes) {}

bool Reader::skip_if(std::string_view text) {
  // Looking at one byte first means that a terminal is not asked for bytes that nobody needs.
  if (peek() != static_cast<unsigned char>(text[0])) return false;
  if (ahead(text.size()).substr(0, text.size()) != text) return false;
  skip(text.size());
  return true;
}

void Reader::refill(std::size_t wanted) {
  if (drained_) return;
  std::memmove(buffer_.data(), buffer_.data() + next_, filled_ - next_);
  buffer_offset_ += next_;
  filled_ -= next_;
  next_ = 0;
  while (!drained_ && filled_ < wanted && filled_ < capacity) {
    const std::size_t size = stream_.read(buffer_.data() + filled_, capacity - filled_);
    filled_ += size;
    drained_ = size == 0;
  }
}

}  // namespace gallows
