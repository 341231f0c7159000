#include "harness/run/sandbox/launcher/order.h"

#include <cstring>

namespace tiltjudge::run::launcher {
namespace {

std::vector<Descriptor> attached_descriptors(const msghdr& message) {
  std::vector<Descriptor> descriptors;
  const cmsghdr* header = CMSG_FIRSTHDR(&message);
  if (header == nullptr) return descriptors;
  std::vector<int> numbers((header->cmsg_len - CMSG_LEN(0)) / sizeof(int));
  std::memcpy(numbers.data(), CMSG_DATA(header), numbers.size() * sizeof(int));
  descriptors.reserve(numbers.size());
  for (const int number : numbers) descriptors.emplace_back(number);
  return descriptors;
}

}  // namespace

std::vector<char*> Order::list(Word kind) {
  std::vector<char*> found;
  for (std::size_t at = 0; at < words.size(); at += std::strlen(&words[at]) + 1) {
    if (words[at] == static_cast<char>(kind)) found.push_back(&words[at + 1]);
  }
  return found;
}

std::optional<Order> receive_order() {
  static std::array<char, kMostRequestBytes> words;
  while (true) {
    Order order;
    Attachment attachment;
    std::array<iovec, 2> parts{{{&order.request, sizeof(Request)}, {words.data(), words.size()}}};
    msghdr message{nullptr, 0, parts.data(), parts.size(), &attachment, sizeof attachment, 0};
    const ssize_t size = recvmsg(kChannel, &message, MSG_CMSG_CLOEXEC);
    if (size <= 0) return std::nullopt;
    // A short packet asked to kill a command that had already ended.
    if (static_cast<std::size_t>(size) < sizeof(Request)) continue;
    order.words.assign(words.data(), size - sizeof(Request));
    order.descriptors = attached_descriptors(message);
    return order;
  }
}

}  // namespace tiltjudge::run::launcher
