// The files that can be replaced with nothing lost.
#pragma once

#include <filesystem>
#include <string>

namespace gallows::cli {

/// Whether the file is a report, a feedback page or a campaign's summary, from any release.
bool is_report(const std::filesystem::path& file);

/// Whether the file is a report, or `.gallows/` shows that Gallows wrote these very bytes.
bool is_gallows_own(const std::filesystem::path& file);

/// Records in `.gallows/` that Gallows wrote the bytes with this hash.
void remember_written(const std::string& sha256);

/// Whether the file is one legal input and nothing else, under any limits and with any line ends.
bool is_whole_input(const std::filesystem::path& file);
bool is_whole_answer(const std::filesystem::path& file);

}  // namespace gallows::cli
