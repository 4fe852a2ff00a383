#include <cstdio>

#include "checker/output/protocols.hpp"
#include "package/programs/settings.hpp"

int main(int argc, char** argv) {
  using namespace gallows;
  const Reply reply =
      run_checker(settings::protocol, {argv + 1, argv + argc}, stream_source(stdin, "stdin"),
                  {settings::rules.strokes, static_cast<Whitespace>(settings::whitespace)});
  std::fputs(reply.out.c_str(), stdout);
  std::fputs(reply.err.c_str(), stderr);
  return reply.exit_code;
}
