// The supervisor's end of the control socket. See ../supervision.hpp.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sandbox/supervision.hpp"

namespace gallows {

struct Request {
  Orders orders;
  /// It ends with a null, and is good until the next request.
  std::vector<char*> command;
  int input = -1;
  int output = -1;
  /// The name and the descriptor of each file that the program finds in its scratch folder.
  std::vector<std::pair<const char*, int>> files;
};

/// Waits for the next one. Nothing if there will be no more.
std::optional<Request> receive_request();

/// Closes the request's descriptors, and tells how its run went.
void answer(const Request& request, const Usage& usage, const std::string& errors);

}  // namespace gallows
