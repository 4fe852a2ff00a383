#include "support/stream.hpp"

#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>
#include <vector>

#include "support/error.hpp"

namespace gallows {
namespace {

constexpr std::size_t block_bytes = std::size_t{64} << 10;

[[noreturn]] void cannot_read(const std::string& name) {
  const std::string reason = std::generic_category().message(errno);
  throw Error("cannot read " + name + ": " + reason);
}

}  // namespace

Stream text_stream(std::string_view text, std::string name) {
  return {std::move(name), [text](char* into, std::size_t size) mutable {
            size = text.copy(into, size);
            text.remove_prefix(size);
            return size;
          }};
}

Stream stdio_stream(std::FILE* stream, std::string name) {
  auto read = [stream, name](char* into, std::size_t size) {
    size = std::fread(into, 1, size, stream);
    if (std::ferror(stream) != 0) cannot_read(name);
    return size;
  };
  return {std::move(name), read};
}

Stream file_stream(const std::string& path) {
  std::FILE* stream = std::fopen(path.c_str(), "rb");
  if (stream == nullptr) cannot_read(path);
  const std::shared_ptr<std::FILE> owner(stream, [](std::FILE* file) { std::fclose(file); });
  return {path, [owner, read = stdio_stream(stream, path).read](char* into, std::size_t size) {
            return read(into, size);
          }};
}

void copy(const Stream& stream, const Sink& sink) {
  std::vector<char> block(block_bytes);
  while (const std::size_t size = stream.read(block.data(), block.size())) {
    sink({block.data(), size});
  }
}

std::string read_all(const Stream& stream) {
  std::string text;
  copy(stream, [&](std::string_view bytes) { text += bytes; });
  return text;
}

std::optional<std::string> read_at_most(const Stream& stream, std::size_t most) {
  std::string text;
  std::vector<char> block(block_bytes);
  while (const std::size_t size = stream.read(block.data(), block.size())) {
    if (size > most - text.size()) return std::nullopt;
    text.append(block.data(), size);
  }
  return text;
}

}  // namespace gallows
