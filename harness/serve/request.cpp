#include "harness/serve/request.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/serve/limits.h"
#include "harness/source/encoding.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::serve {
namespace {

InputError bad_field(const std::string& key) {
  return InputError("serve.bad-field", {{"key", excerpt(key, 1, 40)}});
}

/// Takes the fields of an object one by one, so that those left over are unknown.
class Fields {
 public:
  explicit Fields(std::string_view json) : object_(nlohmann::json::parse(json, nullptr, false)) {
    if (!object_.is_object()) throw InputError("serve.not-json");
  }

  bool has(const char* key) const { return object_.contains(key); }

  std::string text(const char* key) { return has(key) ? text_in(take(key), key) : ""; }

  std::vector<std::string> texts(const char* key) {
    const nlohmann::json list = has(key) ? take(key) : nlohmann::json::array();
    if (!list.is_array()) throw bad_field(key);
    std::vector<std::string> all;
    for (const nlohmann::json& each : list) all.push_back(text_in(each, key));
    std::erase_if(all, [](const std::string& text) { return trimmed(text).empty(); });
    return all;
  }

  void refuse_the_rest() const {
    if (!object_.empty()) throw bad_field(object_.begin().key());
  }

 private:
  nlohmann::json take(const char* key) {
    nlohmann::json value = std::move(object_[key]);
    object_.erase(key);
    return value;
  }

  static std::string text_in(const nlohmann::json& value, const char* key) {
    if (!value.is_string()) throw bad_field(key);
    return source::decode(value.get<std::string>());
  }

  nlohmann::json object_;
};

std::string language_in(Fields& fields, const char* key, const Choices& choices) {
  std::string id = fields.text(key);
  if (!id.empty() && std::ranges::count(choices.languages, id, &Choices::Language::id) == 0)
    throw bad_field(key);
  return id;
}

}  // namespace

Request parse_request(std::string_view json, const Choices& choices) {
  Fields fields(json);
  Request request{fields.text("code"),
                  language_in(fields, "language", choices),
                  fields.text("problem"),
                  fields.text("reference"),
                  language_in(fields, "reference_language", choices),
                  fields.texts("samples"),
                  fields.has("input") ? std::optional(fields.text("input")) : std::nullopt};
  fields.refuse_the_rest();
  if (trimmed(request.code).empty()) throw InputError("serve.no-code");
  if (request.input && trimmed(*request.input).empty()) throw InputError("serve.no-input");
  if (request.problem != kBroughtProblem) {
    if (!request.problem.empty() && std::ranges::count(choices.variants, request.problem) == 0)
      throw bad_field("problem");
    return request;
  }
  if (trimmed(request.reference).empty()) throw InputError("serve.no-reference");
  if (request.samples.empty()) throw InputError("serve.no-sample");
  if (request.samples.size() > kMostSamples)
    throw InputError("serve.many-samples", {{"most", kMostSamples}});
  return request;
}

}  // namespace tiltjudge::serve
