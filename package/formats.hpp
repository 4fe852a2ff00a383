#pragma once

#include <span>
#include <string_view>

#include "package/problem.hpp"
#include "package/sources.hpp"

namespace gallows {

Files kattis_package(const Problem& problem);
Files kattis_legacy_package(const Problem& problem);
Files domjudge_package(const Problem& problem);
Files dmoj_package(const Problem& problem);
Files hydro_package(const Problem& problem);
Files zerojudge_package(const Problem& problem);
Files flat_package(const Problem& problem);

struct Format {
  std::string_view name;
  Files (*lay_out)(const Problem&);
};

inline constexpr std::array formats{
    Format{"kattis", kattis_package},     Format{"kattis-legacy", kattis_legacy_package},
    Format{"domjudge", domjudge_package}, Format{"dmoj", dmoj_package},
    Format{"hydro", hydro_package},       Format{"zerojudge", zerojudge_package},
    Format{"flat", flat_package},
};

/// The same files, inside a folder.
inline Files in_folder(const std::string& folder, Files files) {
  Files moved;
  for (auto& [path, text] : files) moved[folder + '/' + path] = std::move(text);
  return moved;
}

}  // namespace gallows
