// Small values that every part of a JSON report has.
#pragma once

#include <nlohmann/json.hpp>

#include "harness/findings/file_note.h"
#include "harness/report/catalogue/catalogue.h"

namespace tiltjudge {

using Json = nlohmann::ordered_json;

inline Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

inline Json json_of_notes(const std::vector<FileNote>& notes, const char* file_key,
                          const char* words_key) {
  Json list = Json::array();
  for (const auto& [file, message, hides] : notes)
    list.push_back({{file_key, file}, {words_key, words_for(message)}});
  return list;
}

}  // namespace tiltjudge
