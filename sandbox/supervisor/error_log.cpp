#include "sandbox/supervisor/error_log.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace gallows {

bool ErrorLog::read_from(int pipe) {
  constexpr std::size_t kept_at_each_end = std::size_t{16} << 10;
  static std::array<char, std::size_t{64} << 10> block;
  const ssize_t size = read(pipe, block.data(), block.size());
  if (size <= 0) return false;
  const std::string_view bytes(block.data(), static_cast<std::size_t>(size));
  const std::size_t for_head = std::min(bytes.size(), kept_at_each_end - head_.size());
  head_ += bytes.substr(0, for_head);
  tail_ += bytes.substr(for_head);
  if (tail_.size() > kept_at_each_end) tail_.replace(0, tail_.size() - kept_at_each_end, "\n...\n");
  return true;
}

}  // namespace gallows
