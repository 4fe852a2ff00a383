#pragma once

#include <yaml-cpp/emitter.h>

#include <stdexcept>
#include <string>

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

}  // namespace gallows
