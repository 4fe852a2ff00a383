#include "web/engine/host.hpp"

#include <array>
#include <cstdint>

#ifdef __wasm__
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(#name))) host_##name
#else
#define FROM_HOST(name) host_##name
#endif

extern "C" {
std::size_t FROM_HOST(size)(std::size_t file);
void FROM_HOST(read)(std::size_t file, std::size_t offset, char* into, std::size_t size);
void FROM_HOST(write)(const char* name, std::size_t name_size, const char* bytes, std::size_t size);
void FROM_HOST(sha256)(const char* bytes, std::size_t size, char* hexadecimal);
/// Gives the start and the end of each group, and returns how many there are: 0 for no match.
std::size_t FROM_HOST(search)(const char* text, std::size_t text_size, std::size_t from,
                              const char* pattern, std::size_t pattern_size, std::uint32_t* bounds,
                              std::size_t most_groups);
}

namespace gallows::web {

Blob file_from_host(std::size_t index) {
  return {host_size(index), [index](std::uint64_t offset, char* into, std::size_t size) {
            host_read(index, static_cast<std::size_t>(offset), into, size);
            return size;
          }};
}

void write_to_host(std::string_view name, std::string_view bytes) {
  host_write(name.data(), name.size(), bytes.data(), bytes.size());
}

std::string sha256_by_host(const Stream& bytes) {
  const std::string text = read_all(bytes);
  std::string digest(64, '0');
  host_sha256(text.data(), text.size(), digest.data());
  return digest;
}

std::vector<std::string_view> search_by_host(std::string_view text, std::size_t from,
                                             std::string_view pattern) {
  constexpr std::size_t most_groups = 16;
  std::array<std::uint32_t, 2 * most_groups> bounds{};
  const std::size_t groups = host_search(text.data(), text.size(), from, pattern.data(),
                                         pattern.size(), bounds.data(), most_groups);
  std::vector<std::string_view> match;
  match.reserve(groups);
  for (std::size_t i = 0; i < groups; ++i)
    match.emplace_back(text.substr(bounds[2 * i], bounds[2 * i + 1] - bounds[2 * i]));
  return match;
}

}  // namespace gallows::web
