#pragma once

#include <yaml-cpp/emitter.h>

#include <stdexcept>
#include <string>

#include "package/problem.hpp"

namespace gallows {

/// A YAML file that is one map. `write` gives its keys and values in turn. A user's text goes after
/// YAML::SingleQuoted, or a title such as `no` or `1` would not be read back as text.
template <class Write>
std::string yaml_file(Write write) {
  YAML::Emitter out;
  out << YAML::BeginMap;
  write(out);
  out << YAML::EndMap;
  if (!out.good()) throw std::logic_error("cannot write YAML: " + out.GetLastError());
  return std::string(out.c_str()) + '\n';
}

/// Lists the tests of a flat package, each as a map from the two keys to its files.
inline void write_flat_tests(YAML::Emitter& out, const Problem& problem, const char* input_key,
                             const char* answer_key) {
  out << YAML::BeginSeq;
  for (std::size_t number = 1; number <= problem.tests.size(); ++number) {
    out << YAML::Flow << YAML::BeginMap;
    out << input_key << std::to_string(number) + ".in";
    out << answer_key << std::to_string(number) + ".out";
    out << YAML::EndMap;
  }
  out << YAML::EndSeq;
}

}  // namespace gallows
