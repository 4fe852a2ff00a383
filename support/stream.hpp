// Where bytes come from, and where they go.
#pragma once

#include <cstddef>
#include <cstdio>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace gallows {

/// A stream of bytes, with the name that messages call it by.
struct Stream {
  std::string name;
  /// Fills at most `size` bytes and returns how many; 0 is the end. Throws Error on failure.
  std::function<std::size_t(char* into, std::size_t size)> read;
  /// It is a pipe, or the like.
  bool may_be_endless = false;
};

using Sink = std::function<void(std::string_view)>;

/// Reads `text`, which must outlive the stream.
Stream text_stream(std::string_view text, std::string name = "input");

/// Reads a stream that stays open for as long as the stream lives.
Stream stdio_stream(std::FILE* stream, std::string name);

/// Opens a file, or throws Error.
Stream file_stream(const std::string& path);

/// Passes all of a stream to a sink.
void copy(const Stream& stream, const Sink& sink);

std::string read_all(const Stream& stream);

/// Nothing if it is longer than `most` bytes. It then stops reading, so the stream may be endless.
std::optional<std::string> read_at_most(const Stream& stream, std::size_t most);

}  // namespace gallows
