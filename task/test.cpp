#include "task/test.hpp"

#include <algorithm>
#include <filesystem>

#include "support/text.hpp"

namespace gallows {

bool is_called_sample(const TestCase& test) {
  if (test.is_stated_sample) return *test.is_stated_sample;
  const std::filesystem::path path = test.name;
  return std::any_of(path.begin(), path.end(), [](const std::string& part) {
    std::string letters = lower_case(part);
    std::erase_if(letters, [](char byte) { return !is_lower(byte); });
    return letters == "sample" || letters == "samples";
  });
}

bool is_sample(const TestCase& test) { return test.input.size() <= 4096 && is_called_sample(test); }

}  // namespace gallows
