// A source file's bytes, made fit for a compiler. Valid UTF-8 is never changed.
#pragma once

#include <string>
#include <string_view>

namespace gallows {

/// For javac, which takes nothing else: each byte that is not UTF-8, as in a GBK comment, becomes
/// `_`.
std::string as_utf8(std::string_view source);

/// A Big5 or GBK character can end in the byte of a backslash. At the end of a comment, that would
/// make the next line part of the comment, so there it becomes `_`.
std::string without_false_backslashes(std::string source);

}  // namespace gallows
