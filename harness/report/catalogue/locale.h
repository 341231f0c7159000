// The language that people are spoken to in.
#pragma once

#include <cstdint>

namespace tiltjudge {

enum class Locale : std::uint8_t { kEnglish, kKorean };

/// By gettext's rules, from LANGUAGE, LC_ALL, LC_MESSAGES and LANG. Unlike gettext's own library,
/// it does not ask whether the system has that locale.
Locale locale_of_environment();

/// For the whole process. Call it before any other thread starts.
void choose_locale(Locale locale);

Locale current_locale();

/// Another locale for this thread, while it lives.
class InLocale {
 public:
  explicit InLocale(Locale locale);
  ~InLocale();
  InLocale(const InLocale&) = delete;
  InLocale& operator=(const InLocale&) = delete;

 private:
  Locale locale_;
  const Locale* before_;
};

}  // namespace tiltjudge
