// Plain values as bytes and back, for another process or a later run of the same build.
// A struct needs no list of its fields: any aggregate is taken apart by a structured binding.
#pragma once

#include <cstring>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <tuple>

#include "harness/support/errors.h"

namespace tiltjudge {
namespace packing {

struct AnyField {
  template <typename Field>
  operator Field() const;  // NOLINT(google-explicit-constructor): it stands for any initialiser.
};

template <typename Struct, typename... Fields>
consteval std::size_t count_fields() {
  if constexpr (requires { Struct{Fields{}..., AnyField{}}; }) {
    return count_fields<Struct, Fields..., AnyField>();
  } else {
    return sizeof...(Fields);
  }
}

// clang-format off
#define TILTJUDGE_TAKE_APART(count, ...) \
  if constexpr (kFields == (count)) { auto& [__VA_ARGS__] = whole; visit(__VA_ARGS__); }

template <typename Struct, typename Visit>
void take_apart(Struct& whole, Visit visit) {
  constexpr std::size_t kFields = count_fields<std::remove_const_t<Struct>>();
  static_assert(kFields <= 26, "add a line below");
  TILTJUDGE_TAKE_APART(1, a)
  TILTJUDGE_TAKE_APART(2, a, b)
  TILTJUDGE_TAKE_APART(3, a, b, c)
  TILTJUDGE_TAKE_APART(4, a, b, c, d)
  TILTJUDGE_TAKE_APART(5, a, b, c, d, e)
  TILTJUDGE_TAKE_APART(6, a, b, c, d, e, f)
  TILTJUDGE_TAKE_APART(7, a, b, c, d, e, f, g)
  TILTJUDGE_TAKE_APART(8, a, b, c, d, e, f, g, h)
  TILTJUDGE_TAKE_APART(9, a, b, c, d, e, f, g, h, i)
  TILTJUDGE_TAKE_APART(10, a, b, c, d, e, f, g, h, i, j)
  TILTJUDGE_TAKE_APART(11, a, b, c, d, e, f, g, h, i, j, k)
  TILTJUDGE_TAKE_APART(12, a, b, c, d, e, f, g, h, i, j, k, l)
  TILTJUDGE_TAKE_APART(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  TILTJUDGE_TAKE_APART(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  TILTJUDGE_TAKE_APART(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  TILTJUDGE_TAKE_APART(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
  TILTJUDGE_TAKE_APART(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
  TILTJUDGE_TAKE_APART(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
  TILTJUDGE_TAKE_APART(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
  TILTJUDGE_TAKE_APART(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
  TILTJUDGE_TAKE_APART(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
  TILTJUDGE_TAKE_APART(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
  TILTJUDGE_TAKE_APART(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
  TILTJUDGE_TAKE_APART(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
  TILTJUDGE_TAKE_APART(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
  TILTJUDGE_TAKE_APART(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
}
#undef TILTJUDGE_TAKE_APART
// clang-format on

template <typename Value>
concept Scalar = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;
/// These mean nothing in another process, and are passed over.
template <typename Value>
concept Address = std::is_pointer_v<Value> || requires(Value value) {
  value.target_type();
};
template <typename Value>
concept Optional = requires(Value value) {
  value.has_value();
};
template <typename Value>
concept Pair = requires(Value value) {
  value.second;
};

class Writer {
 public:
  void put(const std::string& text) {
    put(text.size());
    bytes += text;
  }
  void put(const std::filesystem::path& path) { put(path.native()); }
  void put(const Message& message);

  template <typename Value>
  void put(const Value& value) {
    if constexpr (Scalar<Value>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (Optional<Value>) {
      put(value.has_value());
      if (value) put(*value);
    } else if constexpr (Pair<Value>) {
      put(value.first);
      put(value.second);
    } else if constexpr (std::ranges::range<Value>) {
      put(value.size());
      for (const typename Value::value_type& item : value) put(item);
    } else if constexpr (!Address<Value>) {
      take_apart(value, [&](const auto&... fields) { (put(fields), ...); });
    }
  }

  std::string bytes;
};

class Reader {
 public:
  explicit Reader(std::string_view bytes) : bytes_(bytes) {}

  void get(std::string& text) { text = take(next<std::size_t>()); }
  void get(std::filesystem::path& path) { path = next<std::string>(); }
  void get(Message& message);

  template <typename Value>
  void get(Value& value) {
    if constexpr (Scalar<Value>) {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    } else if constexpr (Optional<Value>) {
      if (next<bool>()) value = next<typename Value::value_type>();
    } else if constexpr (Pair<Value>) {
      get(value.first);
      get(value.second);
    } else if constexpr (std::ranges::range<Value>) {
      value.clear();
      for (auto left = next<std::size_t>(); left > 0; --left)
        value.push_back(next<typename Value::value_type>());
    } else if constexpr (!Address<Value>) {
      take_apart(value, [&](auto&... fields) { (get(fields), ...); });
    }
  }

  template <typename Value>
  Value next() {
    Value value{};
    get(value);
    return value;
  }

 private:
  std::string_view take(std::size_t size);

  std::string_view bytes_;
};

}  // namespace packing

template <typename... Values>
std::string packed(const Values&... values) {
  packing::Writer writer;
  (writer.put(values), ...);
  return std::move(writer.bytes);
}

/// Throws `HarnessError` if `bytes` end too soon.
template <typename Value>
Value unpacked(std::string_view bytes) {
  return packing::Reader(bytes).next<Value>();
}

}  // namespace tiltjudge
