// Any bytes as a Java source, whose class name becomes a file name and a compiler's argument.
#include "sandbox/java.hpp"

#include "fuzz/target.hpp"
#include "sandbox/source_text.hpp"

namespace gallows::fuzz {

void run(std::string_view bytes) {
  const std::string source = as_utf8(bytes);
  require(source.size() == bytes.size() && as_utf8(source) == source, "one pass makes it UTF-8");
  const std::string stem = java_file_stem(source);
  require(!stem.empty() && stem.find_first_of("/.-@ {") == std::string::npos,
          "the name is a plain one");
  require(java_file_stem("/* public class No */ class A { public class B {} }\n" + source) == stem,
          "comments and inner classes do not name the file");
}

}  // namespace gallows::fuzz
