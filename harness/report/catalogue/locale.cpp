#include "harness/report/catalogue/locale.h"

#include <utility>

#include "harness/support/environment.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

Locale locale_of_process = Locale::kEnglish;
thread_local const Locale* locale_of_thread = nullptr;

std::string_view language_in(std::string_view name) {
  return name.substr(0, name.find_first_of("_.@-"));
}

}  // namespace

Locale locale_of_environment() {
  std::string name;
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (name.empty()) name = environment(variable);
  }
  if (name == "C" || name == "POSIX") return Locale::kEnglish;
  const std::string preferred = environment("LANGUAGE");
  const std::string wishes = replaced(preferred.empty() ? name : preferred, ":", " ");
  for (const std::string_view wish : split_tokens(wishes)) {
    if (language_in(wish) == "ko") return Locale::kKorean;
    if (language_in(wish) == "en" || language_in(wish) == "C") break;
  }
  return Locale::kEnglish;
}

void choose_locale(Locale locale) { locale_of_process = locale; }

Locale current_locale() {
  return locale_of_thread != nullptr ? *locale_of_thread : locale_of_process;
}

InLocale::InLocale(Locale locale)
    : locale_(locale), before_(std::exchange(locale_of_thread, &locale_)) {}

InLocale::~InLocale() { locale_of_thread = before_; }

}  // namespace tiltjudge
