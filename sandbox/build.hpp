// From a source and its neighbours to a program. The compiler says which of them it needs.
#pragma once

#include "sandbox/compiler.hpp"

namespace gallows {

/// Builds the code in an empty box, and returns it without the neighbours that it does not use.
/// Throws CompileError, or Error if the machine is at fault.
Code build(const Sandbox& sandbox, const Language& language, Code code, const Workspace& box,
           const BuildOptions& options);

}  // namespace gallows
