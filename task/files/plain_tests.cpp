#include <fmt/format.h>

#include "support/input_file.hpp"
#include "support/spool.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "task/data/disk.hpp"
#include "task/files/readers.hpp"

namespace gallows {
namespace {

/// A file for each would run out of descriptors.
Blob kept_on_disk(const Stream& bytes) {
  static thread_local Spool spool;
  copy(bytes, [&](std::string_view piece) { spool.write(piece); });
  return spool.cut();
}

Stream without_carriage_returns(const Blob& bytes, std::uint64_t start) {
  const auto read = [bytes, offset = start](char* into, std::size_t room) mutable {
    for (;;) {
      const std::size_t size = bytes.read(offset, into, room);
      offset += size;
      char following = 0;
      bytes.read(offset, &following, 1);
      std::size_t kept = 0;
      for (std::size_t i = 0; i < size; ++i) {
        if (into[i] != '\r') {
          into[kept++] = into[i];
        } else if ((i + 1 < size ? into[i + 1] : following) != '\n') {
          into[kept++] = '\n';
        }
      }
      if (kept > 0 || size == 0) return kept;
    }
  };
  return {"a test", read};
}

Blob contents_of(const DataFile& file) {
  std::error_code absent;
  return clean_test_file(std::filesystem::is_regular_file(file.path, absent)
                             ? file_on_disk(file.path)
                             : kept_on_disk(file.open()));
}

std::optional<StatedTests> no_manifest(const Stream& /*file*/) { return std::nullopt; }

}  // namespace

Blob clean_test_file(const Blob& bytes) {
  const std::string start = bytes.text(utf8_bom.size());
  if (has_utf16_bom(start))
    return kept_on_disk(without_carriage_returns(utf8_by_bom(bytes.text()), 0));
  bool has_carriage_return = false;
  bool is_text = true;
  copy(bytes.open(), [&](std::string_view piece) {
    has_carriage_return = has_carriage_return || piece.find('\r') != std::string_view::npos;
    is_text = is_text && piece.find('\0') == std::string_view::npos;
  });
  if (!is_text || (!has_carriage_return && start != utf8_bom)) return bytes;
  return kept_on_disk(without_carriage_returns(bytes, start == utf8_bom ? start.size() : 0));
}

void read_plain_tests(const std::string& path, const Encoding& encoding, const Sink& warn,
                      TaskFiles& task) {
  const DataSet data = find_tests_and_limits({path}, encoding, no_manifest);
  if (!data.unreadable.empty()) throw Error(data.unreadable.front().reason);
  Words passed_over;
  for (const auto& [file, reason] : data.passed_over)
    passed_over.push_back(fmt::format("{} ({})", file, reason));
  if (!passed_over.empty()) warn("passed over " + some_of(passed_over));
  for (const TestFiles& files : data.tests) {
    TestCase test{files.name, "", contents_of(files.input), ""};
    test.has_answer = !files.answers.empty();
    for (const DataFile& file : files.answers) {
      const Blob answer = contents_of(file);
      if (&file != &files.answers.front() &&
          compare_output(test.answer, answer, {}).verdict != Verdict::ac)
        throw Error(fmt::format("{} and {} differ, and either could be the answer",
                                files.answers.front().path, file.path));
      test.answer = answer;
    }
    task.tests.push_back(std::move(test));
  }
  if (data.limits.seconds) task.limits.seconds = data.limits.seconds;
  if (data.limits.memory_mib) task.limits.memory_mib = data.limits.memory_mib;
  append(task.paths, data.paths());
}

}  // namespace gallows
