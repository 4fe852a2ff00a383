#pragma once

#include <cstdint>

#include "reference/batch.hpp"
#include "reference/flaws.hpp"
#include "reference/groups.hpp"
#include "reference/rules.hpp"
#include "reference/scanner.hpp"
#include "support/stream.hpp"

namespace gallows {

struct Validation {
  std::uint64_t rounds = 0;
  /// In the order of their places.
  Flaws flaws;

  bool legal() const { return flaws.empty(); }
  bool readable() const;
  /// Whether the clean form of the file is legal.
  bool fixable() const;
};

/// Is this a legal test file, byte for byte? `clean` receives its rounds in their clean form.
Validation validate(Stream stream, const Rules& rules, const BatchSink& clean = nullptr,
                    AtUnreadable policy = AtUnreadable::fail);

/// As `validate`, and the test must keep to the group's rule too, unless that is null.
Validation validate_in_group(Stream stream, const Rules& rules, const GroupRule* group,
                             const BatchSink& clean = nullptr,
                             AtUnreadable policy = AtUnreadable::fail);

}  // namespace gallows
