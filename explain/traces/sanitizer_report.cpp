#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "explain/traces/traces.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

struct Report {
  std::string text;
  const SourceLines& source;
  std::size_t longest_line;
  /// The innermost line of the user's own.
  std::size_t line = line_after("");

  std::optional<Match> has(const std::string& pattern) const { return search(text, pattern); }

  std::size_t line_after(const std::string& pattern) const {
    const auto frame =
        has("(?s)" + pattern + R"(.*?#\d+ [^\n]*[ /])" +
            literally(std::filesystem::path(source.built_name()).filename().string()) +
            R"(:(\d{1,9}))");
    return frame ? source.number_of(frame->back()) : 0;
  }
};

/// `name`, in backquotes, if just one array is indexed on the line; or else `otherwise`.
std::string indexed_on(std::string_view line, const std::string& otherwise) {
  const std::string indexing = R"(([A-Za-z_]\w*)\s*(?:\[|\.at\s*\())";
  const auto first = search(line, indexing);
  if (!first) return otherwise;
  const std::string others =
      replace_matches(std::string(line), R"(\b)" + (*first)[1] + R"(\b)", "0");
  return search(others, indexing) ? otherwise : '`' + (*first)[1] + '`';
}

/// UBSan gives the column of an array's name, or of either bracket after it.
std::string indexed_at(std::string_view line, std::size_t column) {
  std::size_t at = column - 1;
  for (int depth = 0; at < line.size() && (depth > 0 || line[at] == ']'); --at) {
    depth += int{line[at] == ']'} - int{line[at] == '['};
    if (depth == 0) break;
  }
  const auto name = search(line.substr(0, line.find('[', at)), R"((\w+)\s*$)");
  return name ? '`' + (*name)[1] + '`' : "an array";
}

/// For a string of `needed` bytes that was put where there are `size`.
std::string note_on_room(const Report& report, std::size_t needed, std::size_t size) {
  const std::size_t longest = report.longest_line;
  if (longest == 0 || size > longest + 1 || report.has("#0 [^\n]*memset")) return "";
  if (needed == size + 1 && report.has("-byte region"))
    return " A string needs one byte more than it has letters.";
  return fmt::format(" A line may have {} letters, and a string needs one byte more.", longest);
}

using Predicate = std::optional<std::string>;

Predicate index_out_of_bounds(const Report& report) {
  const auto found = report.has(
      R"(:(\d{1,9}): runtime error: index (-?\d+) out of bounds for type '([^[']*)\[(\d{1,9}|\*)\])");
  if (!found) return std::nullopt;
  const auto& [column, index, type, size] =
      std::tie((*found)[1], (*found)[2], (*found)[3], (*found)[4]);
  const std::string array =
      indexed_at(report.source.line(report.line), std::max(1UL, std::stoul(column)));
  if (size == "*") return fmt::format("uses index {} of {}, which is outside it.", index, array);
  return fmt::format("uses index {} of {}, whose {} elements have the indexes 0 to {}.", index,
                     array, size, std::stol(size) - 1);
}

Predicate outside_container(const Report& report) {
  const std::string_view line = report.source.line(report.line);
  if (const auto found = report.has(
          R"(out-of-bounds\s+index\s+(-?\d+),\s+but\s+container\s+only\s+holds\s+(\d{1,9}))")) {
    return fmt::format("uses index {} of {}, which has {}.", (*found)[1],
                       indexed_on(line, "a container"), plural(std::stoul((*found)[2]), "element"));
  }
  if (report.has(R"(Assertion '__(pos|n) <=? )")) {
    return fmt::format("uses an index that is outside {}.",
                       indexed_on(line, "a string or a container"));
  }
  if (report.has(R"(\nError: attempt to [^.]*singular\s+iterator)"))
    return "uses an iterator that is no longer valid, as after an erase.";
  if (const auto found = report.has(R"(\nError: (attempt to [^.]*)\.)")) {
    return fmt::format("makes an {}.", replace_matches((*found)[1], R"(\s+)", " "));
  }
  if (const auto found = report.has(R"(/c\+\+/[^\n]*Assertion '([^']*)' failed)")) {
    return fmt::format("breaks the standard library's requirement `{}`.", (*found)[1]);
  }
  return std::nullopt;
}

/// What an access has strayed from, and its size in bytes.
std::optional<std::pair<std::string, std::string>> overrun_object(const Report& report) {
  // ASan marks the variable that a long access runs into. It is from the one that ends where the
  // trouble starts.
  const auto offset = report.has(R"(<== Memory access at offset (\d{1,9}))");
  auto local =
      offset ? report.has(R"(\[(\d{1,9}), ()" + (*offset)[1] + R"()\) '(\w+)')") : std::nullopt;
  if (!local) local = report.has(R"(\[(\d{1,9}), (\d{1,9})\) '(\w+)'[^\n]*<== Memory access)");
  if (local) {
    return {{'`' + (*local)[3] + '`',
             std::to_string(std::stoul((*local)[2]) - std::stoul((*local)[1]))}};
  }
  if (const auto global = report.has(
          R"((?:to the right of|after|inside of) global variable '(\w+)'[^\n]* of size (\d{1,9}))")) {
    return {{'`' + (*global)[1] + '`', (*global)[2]}};
  }
  if (const auto block = report.has(R"((\d{1,9})-byte region)")) {
    const std::size_t line = report.line_after("allocated by");
    return {{line == 0 ? "a block of memory" : fmt::format("the block allocated at line {}", line),
             (*block)[1]}};
  }
  return std::nullopt;
}

Predicate overflow(const Report& report) {
  const auto access = report.has(
      R"((?s)AddressSanitizer: [\w-]*(?:buffer-(?:over|under)flow|unknown-crash).*?(READ|WRITE) of size (\d{1,9}))");
  if (!access) return std::nullopt;
  const bool writes = (*access)[1] == "WRITE";
  const auto object = overrun_object(report);
  if (!object) return fmt::format("{} outside an array.", writes ? "writes" : "reads");
  const auto& [name, size] = *object;
  if (std::stoul((*access)[2]) <= std::stoul(size)) {
    return fmt::format("{} outside {}, which holds {} bytes.", writes ? "writes" : "reads", name,
                       size);
  }
  const std::string note = note_on_room(report, std::stoul((*access)[2]), std::stoul(size));
  const std::size_t width = std::stoul((*access)[2]) - 1;
  // ASan takes a width in a format for the number of letters that were read.
  if (search(report.source.line(report.line), fmt::format(R"(%{}[s\[])", width))) {
    return fmt::format("lets {} letters be read into {}, which holds {} bytes.{}", width, name,
                       size, note);
  }
  return fmt::format("{} {} bytes {} {}, which holds {}.{}", writes ? "writes" : "reads",
                     (*access)[2], writes ? "into" : "from", name, size, note);
}

Predicate other_memory_error(const Report& report) {
  const std::vector<std::pair<const char*, const char*>> table{
      {"null pointer|address points to the zero page",
       "uses a null pointer, or one that was never set."},
      {"AddressSanitizer: heap-use-after-free", "uses memory that has been freed."},
      {"AddressSanitizer: stack-use-after-", "uses a local variable after its block has ended."},
      {"AddressSanitizer: attempting double-free", "frees the same memory twice."},
      {"AddressSanitizer: (attempting free|alloc-dealloc-mismatch)",
       "frees memory in a way that does not match how it was allocated."},
      {"AddressSanitizer: stack-overflow",
       "runs out of stack, by endless recursion or a huge local array."},
      {"AddressSanitizer: \\w+-param-overlap", "copies between two areas that overlap."},
      {"AddressSanitizer: negative-size-param",
       "gives a negative size to a function that copies or fills memory."},
      {"reached the end of a value-returning function",
       "is a function that ends without returning a value."},
      {"runtime error: \\w+ (of|to) address [^\n]* insufficient space",
       "uses memory outside an array."},
      {"(?s)AddressSanitizer: SEGV.*caused by a WRITE",
       "writes through a pointer or an index that leads to no memory that it may change."},
      {"AddressSanitizer: SEGV", "reads through a pointer or an index that leads nowhere."}};
  for (const auto& [pattern, predicate] : table) {
    if (report.has(pattern)) return predicate;
  }
  return std::nullopt;
}

Predicate undefined_behaviour(const Report& report) {
  const auto undefined = report.has("runtime error: ([^\n]*)");
  if (!undefined) return std::nullopt;
  return fmt::format("has undefined behaviour: {}.",
                     replace_matches((*undefined)[1], " ?0x[0-9a-f]+", ""));
}

Predicate integer_overflow(const Report& report) {
  if (!report.has("runtime error: signed integer overflow")) return std::nullopt;
  return undefined_behaviour(report);
}

Predicate abort_or_throw(const Report& report) {
  if (const auto thrown = report.has("terminate called after throwing an instance of "
                                     "'([^']*)'(?:\n  what\\(\\):  ([^\n]*))?")) {
    if (const auto range =
            search((*thrown)[2], R"(\(which is (\d+)\) >=? [^(]*(?:\(\) )?\(which is (\d+)\))")) {
      const bool is_npos = (*range)[1] == std::to_string(std::string::npos);
      return fmt::format("throws {}: it asks for index {} of {}, whose size is {}.", (*thrown)[1],
                         is_npos ? "-1 (or npos, which a failed find gives)" : (*range)[1],
                         indexed_on(report.source.line(report.line), "a string or a container"),
                         (*range)[2]);
    }
    return fmt::format("throws {}{}, and nothing catches it.", (*thrown)[1],
                       (*thrown)[2].empty() ? "" : " (" + (*thrown)[2] + ')');
  }
  if (const auto assertion = report.has("Assertion `([^\n]*)' failed")) {
    return fmt::format("asserts `{}`, which is false.", (*assertion)[1]);
  }
  if (report.has("AddressSanitizer: ABRT")) return "aborts.";
  return std::nullopt;
}

struct Reader {
  Predicate (*read)(const Report&);
  CauseKind kind;
  /// What can be said with no name or number from the report; null if it uses none.
  const char* discreet;
};

constexpr std::array readers{
    Reader{index_out_of_bounds, CauseKind::memory, "uses an index that is outside an array."},
    Reader{outside_container, CauseKind::memory,
           "uses a string or a container in a way that it does not allow."},
    Reader{overflow, CauseKind::memory, "reads or writes outside an array."},
    Reader{other_memory_error, CauseKind::memory, nullptr},
    Reader{integer_overflow, CauseKind::memory,
           "has undefined behaviour: signed integer overflow."},
    Reader{undefined_behaviour, CauseKind::memory, "has undefined behaviour."},
    Reader{abort_or_throw, CauseKind::exception,
           "aborts, or throws an exception that nothing catches."}};

}  // namespace

std::optional<Cause> read_sanitizer_report(const std::string& errors, const SourceLines& source,
                                           std::size_t longest_line) {
  const auto frame = search(errors, R"(#\d+ [^\n]*?[ /]()" + source.own_files() + R"():\d)");
  const SourceLines& file = frame ? source.file((*frame)[1]) : source;
  const Report report{errors, file, longest_line};
  const std::string subject = file.subject(report.line) + ' ';
  for (const auto& [read, kind, discreet] : readers) {
    const Predicate predicate = read(report);
    if (!predicate) continue;
    Cause cause = file.cause(kind, report.line, subject + *predicate);
    if (discreet != nullptr) cause.discreet_message = subject + discreet;
    return cause;
  }
  return std::nullopt;
}

}  // namespace gallows
