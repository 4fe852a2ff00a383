#pragma once

#include <nettle/sha2.h>

#include <string>
#include <string_view>

#include "support/stream.hpp"

namespace gallows {

class Sha256 {
 public:
  Sha256() { sha256_init(&context_); }

  void add(std::string_view bytes);

  /// The hash of all that has been added, in hexadecimal.
  std::string digest() const;

 private:
  sha256_ctx context_{};
};

std::string sha256(std::string_view bytes);
std::string sha256(const Stream& stream);

/// In base 64, as a page's security policy names a script.
std::string sha256_base64(std::string_view bytes);

/// A stream that reads from `stream`, and also adds all that is read from it to `hash`.
Stream hashing(Stream stream, Sha256& hash);

}  // namespace gallows
