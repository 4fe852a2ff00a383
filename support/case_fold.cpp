#include "support/case_fold.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace gallows {

std::string case_folded(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
  return folded == nullptr ? "" : reinterpret_cast<const char*>(folded.get());
}

}  // namespace gallows
