#include "support/sha256.hpp"

#include <nettle/base64.h>

#include <boost/algorithm/hex.hpp>

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <utility>

namespace gallows {

void Sha256::add(std::string_view bytes) {
  sha256_update(&context_, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
}

std::string Sha256::digest() const {
  sha256_ctx spent = context_;
  std::array<std::uint8_t, SHA256_DIGEST_SIZE> bytes{};
  sha256_digest(&spent, bytes.size(), bytes.data());
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string sha256(std::string_view bytes) {
  Sha256 hash;
  hash.add(bytes);
  return hash.digest();
}

std::string sha256(const Stream& stream) {
  Sha256 hash;
  copy(stream, [&](std::string_view bytes) { hash.add(bytes); });
  return hash.digest();
}

std::string sha256_base64(std::string_view bytes) {
  const std::string digest = boost::algorithm::unhex(sha256(bytes));
  std::string text(BASE64_ENCODE_RAW_LENGTH(digest.size()), ' ');
  base64_encode_raw(text.data(), digest.size(),
                    reinterpret_cast<const std::uint8_t*>(digest.data()));
  return text;
}

Stream hashing(Stream stream, Sha256& hash) {
  return {stream.name, [read = std::move(stream.read), &hash](char* into, std::size_t size) {
            size = read(into, size);
            hash.add({into, size});
            return size;
          }};
}

}  // namespace gallows
