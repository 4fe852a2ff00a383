#include <cstdio>

#include "checker/output/validator_protocols.hpp"
#include "package/programs/settings.hpp"

int main() {
  using namespace gallows;
  const Reply reply =
      run_validator(settings::protocol, stream_source(stdin, "stdin"), settings::rules);
  std::fputs(reply.err.c_str(), stderr);
  return reply.exit_code;
}
