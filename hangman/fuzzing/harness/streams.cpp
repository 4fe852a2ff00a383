#include "hangman/fuzzing/harness/streams.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace gallows::harness {
namespace {

void require(bool succeeded) {
  if (succeeded) return;
  std::perror("cannot set up the program's streams");
  std::_Exit(1);
}

void reset(std::ios& stream, std::streambuf* buffer, std::ostream* tied) {
  static const std::ios as_new(nullptr);
  stream.exceptions(std::ios::goodbit);
  stream.rdbuf(buffer);
  stream.copyfmt(as_new);
  stream.tie(tied);
}

/// Opening a stream again drops its buffer and its state, even if the program has closed it.
void reset(std::FILE* stream, const char* mode, int descriptor, int file) {
  require(std::freopen("/dev/null", mode, stream) != nullptr && dup2(file, descriptor) >= 0 &&
          lseek(file, 0, SEEK_SET) == 0);
}

}  // namespace

Streams::Streams()
    : input_(::open("input", O_RDWR | O_CREAT, 0600)),
      output_(::open("output", O_RDWR | O_CREAT, 0600)),
      cin_buffer_(std::cin.rdbuf()),
      cout_buffer_(std::cout.rdbuf()) {
  require(input_ >= 0 && output_ >= 0);
}

void Streams::open(std::string_view input) const {
  const auto size = std::ssize(input);
  require(pwrite(input_, input.data(), input.size(), 0) == size && ftruncate(input_, size) == 0);
  reset(stdin, "r", STDIN_FILENO, input_);
  reset(stdout, "w", STDOUT_FILENO, output_);
  reset(std::cin, cin_buffer_, &std::cout);
  reset(std::cout, cout_buffer_, nullptr);
}

std::string Streams::close() const {
  std::fflush(stdout);
  // The file is never emptied, which on a disk is slow. Its offset tells how much is new.
  std::string output(static_cast<std::size_t>(lseek(output_, 0, SEEK_CUR)), '\0');
  require(pread(output_, output.data(), output.size(), 0) == std::ssize(output));
  return output;
}

}  // namespace gallows::harness
