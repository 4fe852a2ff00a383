#include <fcntl.h>

#include <algorithm>
#include <csignal>
#include <exception>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/help.hpp"
#include "cli/options.hpp"
#include "cli/protocol.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace gallows::cli {
namespace {

const Command& find_command(const std::string& name) {
  const auto command = std::ranges::find(commands(), name, &Command::name);
  if (command != commands().end()) return *command;
  throw UsageError("unknown command " + quote(name) + suggestion(name, names_in(commands())));
}

/// `topic` is set to what the user should ask --help about if the words are at fault.
int dispatch(const std::vector<std::string>& words, std::string& topic) {
  if (words.empty()) throw UsageError("no command given");
  const bool help = words[0] == "--help" || words[0] == "-h" || words[0] == "help";
  if (help || words[0] == "--version") {
    const std::size_t most = help ? 2 : 1;
    if (words.size() > most) throw UsageError("unexpected argument " + quote(words[most]));
    if (!help) {
      print("gallows " + std::string(version) + '\n');
    } else {
      print(words.size() == 2 ? command_help(find_command(words[1])) : tool_help());
    }
    return 0;
  }
  const Command& command = find_command(words[0]);
  topic += ' ' + command.name;
  const std::vector<std::string> rest(words.begin() + 1, words.end());
  if (const std::optional<int> status = serve_judge(command, rest)) return *status;
  const Arguments arguments(command, rest);
  if (!arguments.has("help")) return static_cast<int>(command.run(arguments));
  print(command_help(command));
  return 0;
}

int run(const std::vector<std::string>& words) {
  std::string topic = "gallows";
  try {
    return dispatch(words, topic);
  } catch (const UsageError& error) {
    print_error(error.what() + (" (see `" + topic + " --help`)"));
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return static_cast<int>(Exit::trouble);
}

}  // namespace
}  // namespace gallows::cli

int main(int argc, char** argv) {
  // Whatever the caller has set: a closed pipe ends the run quietly, and a quota is a write error.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  // A standard stream that is closed must not have its number taken by a file.
  for (int stream = 0; stream <= 2; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  return gallows::cli::run({argv + 1, argv + argc});
}
