// Runs a target on each file of a folder, with any compiler and no libFuzzer.
#include <exception>
#include <filesystem>
#include <iostream>
#include <string>

#include "fuzz/target.hpp"
#include "support/stream.hpp"

int main(int argc, char** argv) try {
  gallows::fuzz::require(argc == 2, "the one argument is a corpus folder");
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(argv[1])) {
    std::cout << entry.path().string() << '\n' << std::flush;
    gallows::fuzz::run(gallows::read_all(gallows::file_stream(entry.path())));
    ++files;
  }
  gallows::fuzz::require(files > 0, "the corpus is not empty");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
