#include "harness/classroom/roster/columns.h"

#include <algorithm>
#include <array>

#include "harness/classroom/names.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

struct Titles {
  Role role;
  std::string_view words;  ///< Folded.
};

constexpr std::array kTitles{
    Titles{
        Role::kName,
        "name fullname student studentname displayname 이름 성명 학생 학생명 학생이름 전체이름 "
        "성이름 이름성 한글성명 영문성명 vollständigername vornamenachname nomcomplet 氏名 姓名"},
    Titles{Role::kPartOfName,
           "firstname lastname surname givenname familyname first last 성 vorname nachname nom "
           "prénom nombre apellidos"},
    Titles{
        Role::kId,
        "username login loginid user email emailaddress mail githubusername github "
        "orgdefinedid studentid studentno studentnumber userid sid netid idnumber sisuserid "
        "sisloginid 학번 수험번호 아이디 사용자id 사용자아이디 사용자이름 사용자명 학생id id번호 "
        "로그인id sis사용자id sis로그인id 이메일 이메일주소 matrikelnummer benutzername idnummer "
        "emailadresse 学籍番号"},
    Titles{Role::kParticipant, "id identifier 식별자 identifiant kennung"},
    Titles{Role::kGroup, "group team 그룹 모둠 팀 조 gruppe"},
    Titles{Role::kScore, "score grade mark marks points 점수 성적 과제점수 bewertung punkte"},
    Titles{Role::kFullMarks, "maximumgrade 최고성적 최대성적 최고점수 만점 배점 bestwertung"}};

/// Canvas puts the assignment's number after its title, and Moodle the kind of figure.
bool ends_as_an_assignment(std::string_view title) {
  const std::size_t open = title.rfind(" (");
  if (open == std::string_view::npos || !title.ends_with(')')) return false;
  const std::string_view mark = title.substr(open + 2, title.size() - open - 3);
  return is_number(mark) || (mark == "Real" && title.find(": ") != std::string_view::npos);
}

}  // namespace

Role role_of(const std::string& title) {
  if (holds_any(title, {"Total Pts:", " Points Grade"}) || ends_as_an_assignment(trimmed(title)))
    return Role::kAssignment;
  const std::string word = folded(title.substr(0, title.find('(', 1)));
  const auto* found = std::ranges::find_if(kTitles, [&](const Titles& titles) {
    return std::ranges::count(split_tokens(titles.words), word) > 0;
  });
  return found == kTitles.end() ? Role::kOther : found->role;
}

std::string full_marks_in(const std::string& title) {
  for (const std::string_view label : {"Total Pts:", "MaxPoints:"}) {
    const std::size_t at = title.find(label);
    if (at == std::string::npos) continue;
    const std::string_view rest = trimmed(std::string_view(title).substr(at + label.size()));
    return std::string(rest.substr(0, rest.find_first_not_of("0123456789.,")));
  }
  return {};
}

}  // namespace tiltjudge::classroom
