// `.gallows/`, in the working folder: the only state that Gallows keeps unasked.
#pragma once

namespace gallows::cli {

inline constexpr const char* private_folder = ".gallows";

/// Makes the folder, for its owner alone and hidden from git, unless it is there already.
void create_private_folder();

}  // namespace gallows::cli
