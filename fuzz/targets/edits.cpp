// Any bytes as a source, in the language that the first one chooses.
#include "explain/edits/diff.hpp"
#include "explain/edits/table.hpp"
#include "fuzz/target.hpp"

namespace gallows::fuzz {

void run(std::string_view bytes) {
  constexpr std::size_t longest = 400;
  const auto syntax = static_cast<Syntax>(take(bytes, 3));
  const SourceOutline code(std::string(bytes.substr(0, longest)), syntax);
  std::vector<Edit> edits = edits_of(code, {"Sum: 01 2.50\nyes\n", "yes\n"});
  for (const Tripwire& tripwire : tripwires_of(code)) edits.push_back(tripwire.edit);
  for (const Edit& edit : edits)
    require(edit.bytes().end <= code.source().size(), "an edit lies within its source");
  if (edits.empty()) return;
  const std::string text = edited(code.source(), edits.front());
  require(changes_in(hunks_between(code.source(), text)).empty() == (text == code.source()),
          "a diff shows each change");
}

}  // namespace gallows::fuzz
