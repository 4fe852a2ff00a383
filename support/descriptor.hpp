#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "support/blob.hpp"

namespace gallows {

/// Throws Error with `what` and the reason that errno gives.
[[noreturn]] void throw_system_error(const std::string& what);

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  /// Takes the result of a call that opens one; if that failed, throws with `what`.
  Descriptor(int descriptor, const std::string& what);
  Descriptor(Descriptor&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~Descriptor();

  int get() const { return descriptor_; }

  /// Leaves the closing to the caller.
  int release() { return std::exchange(descriptor_, -1); }

 private:
  int descriptor_ = -1;
};

/// Waits until no other run has locked the folder, and keeps it locked for as long as it is open.
Descriptor lock_folder(const std::string& path);

/// Writes all of `bytes`, or throws an Error that names the file.
void write_all(int descriptor, std::string_view bytes, const std::string& name);

/// What one `read` gives; 0 is the end.
std::size_t read_some(int descriptor, char* into, std::size_t size, const std::string& name);

/// A stretch of a file, which stays open for as long as the blob lives.
Blob file_blob(std::shared_ptr<const Descriptor> file, std::uint64_t start, std::uint64_t size,
               const std::string& name);

}  // namespace gallows
