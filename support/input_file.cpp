#include "support/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <filesystem>
#include <memory>
#include <utility>

#include "support/descriptor.hpp"
#include "support/error.hpp"

namespace gallows {

Stream open_input(const std::string& path) {
  if (path != "-") return file_stream(path);
  // Unlike fread, this returns with what has been typed so far.
  const auto read = [](char* into, std::size_t size) {
    return read_some(STDIN_FILENO, into, size, "stdin");
  };
  return {.name = "stdin", .read = read, .may_be_endless = lseek(STDIN_FILENO, 0, SEEK_CUR) < 0};
}

Stream open_input_without_hanging(const std::string& path) {
  std::error_code absent;
  if (path == "-" || !std::filesystem::is_fifo(path, absent)) return open_input(path);
  constexpr int patience_milliseconds = 3000;
  const auto pipe = std::make_shared<Descriptor>(
      open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC), "cannot read " + path);
  pollfd event{pipe->get(), POLLIN, 0};
  const bool silent = poll(&event, 1, patience_milliseconds) == 0;
  fcntl(pipe->get(), F_SETFL, 0);
  // With no writer, a read returns at once with nothing; with a slow one, it waits.
  auto read = [pipe, path, may_lack_writer = silent](char* into, std::size_t size) mutable {
    size = read_some(pipe->get(), into, size, path);
    if (std::exchange(may_lack_writer, false) && size == 0) {
      throw Error("cannot read " + path + ": it is a named pipe that nothing writes to");
    }
    return size;
  };
  return {.name = path, .read = read, .may_be_endless = true};
}

Blob file_on_disk(const std::string& path) {
  std::error_code error;
  const std::uint64_t length = std::filesystem::file_size(path, error);
  if (error) throw Error("cannot read " + path + ": " + error.message());
  return {length, [path, length](std::uint64_t offset, char* into, std::size_t size) {
            const auto file = std::make_shared<const Descriptor>(
                open(path.c_str(), O_RDONLY | O_CLOEXEC), "cannot read " + path);
            return file_blob(file, 0, length, path).read(offset, into, size);
          }};
}

}  // namespace gallows
