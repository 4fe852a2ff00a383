#include "sandbox/supervisor/request.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>

namespace gallows {

std::optional<Request> receive_request() {
  static std::array<char, longest_message> words;
  Request request;
  std::array<int, most_descriptors> descriptors{};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof descriptors)> control{};
  std::array<iovec, 2> parts{{{&request.orders, sizeof(Orders)}, {words.data(), words.size()}}};
  msghdr message{};
  message.msg_iov = parts.data();
  message.msg_iovlen = parts.size();
  message.msg_control = control.data();
  message.msg_controllen = control.size();
  const ssize_t size = recvmsg(control_descriptor, &message, MSG_CMSG_CLOEXEC);
  const cmsghdr* const header = CMSG_FIRSTHDR(&message);
  if (size <= 0 || header == nullptr || (message.msg_flags & (MSG_TRUNC | MSG_CTRUNC)) != 0)
    return std::nullopt;

  const std::size_t count = (header->cmsg_len - CMSG_LEN(0)) / sizeof(int);
  std::memcpy(descriptors.data(), CMSG_DATA(header), count * sizeof(int));
  request.input = descriptors[0];
  request.output = descriptors[1];
  const char* const end = words.data() + size - sizeof(Orders);
  std::size_t next = 2;
  for (char* word = words.data(); word < end; word += std::strlen(word) + 1) {
    if (next < count) {
      request.files.emplace_back(word, descriptors[next++]);
    } else {
      request.command.push_back(word);
    }
  }
  request.command.push_back(nullptr);
  return request;
}

void answer(const Request& request, const Usage& usage, const std::string& errors) {
  close(request.input);
  close(request.output);
  for (const auto& [name, descriptor] : request.files) close(descriptor);
  const std::string message =
      std::string(reinterpret_cast<const char*>(&usage), sizeof usage) + errors;
  send(control_descriptor, message.data(), message.size(), MSG_NOSIGNAL);
}

}  // namespace gallows
