#pragma once

#include <ios>
#include <streambuf>
#include <string>
#include <string_view>

namespace gallows::harness {

/// The program's stdin and stdout, as descriptors, C streams and C++ streams. They are files in the
/// working folder, so that a program can map them or seek in them.
class Streams {
 public:
  Streams();

  /// Makes each as it is in a new process, whatever the last run did to it.
  void open(std::string_view input) const;

  /// Returns what was written.
  std::string close() const;

 private:
  int input_;
  int output_;
  std::streambuf* cin_buffer_;
  std::streambuf* cout_buffer_;
};

}  // namespace gallows::harness
