#include "harness/support/packing.h"

#include <array>

namespace tiltjudge::packing {

void Writer::put(const Message& message) {
  put(message.id());
  put(message.arguments().size());
  for (const Message::Argument& argument : message.arguments()) {
    put(argument.name);
    put(argument.value.index());
    std::visit([&](const auto& value) { put(value); }, argument.value);
  }
}

void Reader::get(Message& message) {
  auto id = next<std::string>();
  std::vector<Message::Argument> arguments;
  for (auto left = next<std::size_t>(); left > 0; --left) {
    auto& value = arguments.emplace_back(next<std::string>(), 0).value;
    using Value = std::remove_reference_t<decltype(value)>;
    const std::array<Value, std::variant_size_v<Value>> kinds{std::int64_t{}, 0.0, std::string(),
                                                              Messages()};
    value = kinds.at(next<std::size_t>());
    std::visit([&](auto& held) { get(held); }, value);
  }
  message = {std::move(id), std::move(arguments)};
}

std::string_view Reader::take(std::size_t size) {
  if (size > bytes_.size()) throw HarnessError("a packed value ends too soon");
  const std::string_view taken = bytes_.substr(0, size);
  bytes_.remove_prefix(size);
  return taken;
}

}  // namespace tiltjudge::packing
