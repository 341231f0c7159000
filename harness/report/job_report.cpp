#include "harness/report/job_report.h"

#include "harness/report/catalogue/locale.h"
#include "harness/report/json_report.h"
#include "harness/report/json_values.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

Json in_words(const JobFindings& found, Locale locale) {
  const InLocale words(locale);
  Json report = Json::parse(json_report(found.report));
  report["seed"] = std::to_string(found.report.seed);
  for (Json& result : report["results"]) result.erase("reproduce");
  return {{"phase", found.phase ? words_for(words_of(*found.phase)) : ""},
          {"error", words_for(found.error)},
          {"report", report},
          {"trials", Json::parse(json_of_trials(found.trials))}};
}

}  // namespace

std::string json_of_job(const JobFindings& found) {
  std::string line = Json{{"program", found.program},
                          {"en", in_words(found, Locale::kEnglish)},
                          {"ko", in_words(found, Locale::kKorean)}}
                         .dump(-1, ' ', false, Json::error_handler_t::replace);
  for (const std::string& folder : found.hidden) line = replaced(line, folder, "");
  return line;
}

}  // namespace tiltjudge
