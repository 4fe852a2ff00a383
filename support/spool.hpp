#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "support/blob.hpp"
#include "support/descriptor.hpp"

namespace gallows {

/// Keeps bytes on disk, so that memory need not hold them. The file has no name, and goes with the
/// last blob that is cut from it.
class Spool {
 public:
  Spool();

  void write(std::string_view bytes);

  /// All that has been written since the last cut.
  Blob cut();

 private:
  std::shared_ptr<const Descriptor> file_;
  std::uint64_t size_ = 0;
  std::uint64_t last_cut_ = 0;
};

}  // namespace gallows
