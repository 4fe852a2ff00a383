// A source file's bytes, made fit for a compiler.
#pragma once

#include <string>
#include <string_view>

#include "support/encoding.hpp"

namespace gallows {

/// Without a byte order mark, and in UTF-8 if its encoding is known. Any other bytes stay.
std::string source_text(std::string bytes, const Encoding& encoding);

/// For javac, which takes nothing else: each byte that is not UTF-8, as in a GBK comment, becomes
/// `_`.
std::string as_utf8(std::string_view source);

/// As `as_utf8`, for a module that Python imports. Any encoding that it declares is taken out.
std::string as_python_module(std::string_view source);

}  // namespace gallows
