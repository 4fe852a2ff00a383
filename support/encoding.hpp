#pragma once

#include <string>

namespace gallows {

/// What the user says their text is in, where it is not UTF-8.
class Encoding {
 public:
  /// None is known, so nothing is decoded.
  Encoding() = default;

  /// By a name that iconv knows, such as `big5`. Throws Error for any other.
  explicit Encoding(std::string name);

  /// Empty if none is known.
  const std::string& name() const { return name_; }

  /// The text in UTF-8. Bytes that are UTF-8 already, or are not in this encoding, stay as they
  /// are.
  std::string decode(std::string bytes) const;

 private:
  std::string name_;
};

}  // namespace gallows
