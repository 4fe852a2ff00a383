#include <cstdio>

#include "checker/output/validator_protocols.hpp"
#include "package/programs/settings.hpp"

int main(int argc, char** argv) {
  using namespace gallows;
  const Reply reply = run_validator(settings::protocol, stdio_stream(stdin, "stdin"),
                                    settings::rules, group_in({argv + 1, argv + argc}));
  std::fputs(reply.err.c_str(), stderr);
  return reply.exit_code;
}
