#include "harness/classroom/roster/roster.h"

#include <algorithm>

#include "harness/classroom/names.h"
#include "harness/classroom/roster/columns.h"
#include "harness/source/encoding.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

constexpr std::size_t kLargestRoster = 16 << 20;
constexpr std::size_t kMostRosterRows = 20'000;
constexpr std::size_t kMostRosterColumns = 2'000;
constexpr std::size_t kMostRowsAboveHeader = 30;
/// Brightspace's last column, before which any new one must stand.
constexpr std::string_view kEndOfLine = "End-of-Line Indicator";

bool tells_who(Role role) { return role >= Role::kName && role <= Role::kParticipant; }

bool is_figure(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789.,") == std::string_view::npos;
}

/// A table under one separator. Its header is the row with the most titles that mean something.
struct Layout {
  Layout(std::string_view text, char separator)
      : separator(separator), rows(rows_in(text, separator)) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
      width = std::max(width, rows[index].size());
      cells += rows[index].size();
      if (index > kMostRowsAboveHeader || rows[index].size() > kMostRosterColumns) continue;
      std::vector<Role> found;
      std::ranges::transform(rows[index], std::back_inserter(found), role_of);
      const std::size_t known = found.size() - std::ranges::count(found, Role::kOther);
      if (known <= titles || std::ranges::none_of(found, tells_who)) continue;
      std::tie(header, titles, roles) = std::tie(index, known, found);
    }
  }

  char separator;
  std::vector<Row> rows;
  std::optional<std::size_t> header;
  std::vector<Role> roles;
  std::size_t titles = 0;
  std::size_t cells = 0;
  std::size_t width = 0;
};

Layout best_layout(std::string_view text) {
  std::optional<Layout> best;
  Message objection;
  for (const char separator : {',', ';', '\t', '|'}) try {
      Layout layout(text, separator);
      if (!best || std::pair(layout.titles, layout.cells) > std::pair(best->titles, best->cells))
        best = std::move(layout);
    } catch (const InputError& error) {
      objection = error.message();
    }
  if (!best || (!objection.empty() && best->titles < 2)) throw InputError(objection);
  if (best->rows.size() > kMostRosterRows || best->width > kMostRosterColumns)
    throw InputError("roster.large", {{"rows", kMostRosterRows}, {"columns", kMostRosterColumns}});
  return std::move(*best);
}

class RosterReader {
 public:
  explicit RosterReader(Layout layout) : layout_(std::move(layout)) {
    roles_.resize(layout_.width);
    // Korean has one word for a whole name and for a given name.
    if (std::ranges::count(roles_, Role::kPartOfName) == 1)
      std::ranges::replace(roles_, Role::kName, Role::kPartOfName);
    for (std::size_t row = layout_.header ? *layout_.header + 1 : 0; row < rows_.size(); ++row) {
      const std::string first = folded(cell(row, 0));
      if (first == "pointspossible" || first == "points" || first == "배점") marks_row_ = row;
      if (row != marks_row_ && first != "date") add_person(row);
    }
    if (people_.empty()) throw InputError("roster.nobody");
  }

  Roster read(const std::string& wanted) {
    RosterSheet sheet{{}, layout_.separator};
    const std::vector<std::size_t> columns = wanted.empty() ? likely_columns() : titled(wanted);
    sheet.score_column = columns.size() == 1 ? columns[0] : add_column();
    const std::string title = title_of(sheet.score_column);
    sheet.placing = Message(columns.size() == 1 ? "roster.column"
                            : has_assignments() ? "roster.new-column-or"
                                                : "roster.new-column",
                            {{"column", title}});
    const std::size_t marks = std::ranges::find(roles_, Role::kFullMarks) - roles_.begin();
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const std::string own = marks < roles_.size() ? cell(row, marks) : "";
      sheet.full_marks.push_back(is_figure(own) ? own : full_marks_of(sheet.score_column));
    }
    sheet.rows = std::move(rows_);
    return {std::move(sheet), std::move(people_)};
  }

 private:
  std::string cell(std::size_t row, std::size_t column) const {
    return column < rows_[row].size() ? composed(trimmed(rows_[row][column])) : "";
  }
  std::string title_of(std::size_t column) const {
    return layout_.header ? cell(*layout_.header, column) : std::to_string(column + 1);
  }

  /// With no header, a cell with a digit or an `@` is an id, and any other a name.
  Role role_at(std::size_t column, const std::string& text) const {
    if (layout_.header) return roles_[column];
    return text.find_first_of("0123456789@") == std::string::npos ? Role::kName : Role::kId;
  }

  void add_person(std::size_t row) {
    Person person{row};
    std::string parts;
    for (std::size_t column = 0; column < rows_[row].size(); ++column) {
      const std::string text = cell(row, column);
      const std::vector<std::string> words = folded_words(text);
      const Role role = words.empty() ? Role::kOther : role_at(column, text);
      if (role == Role::kName) person.names.push_back(text);
      if (role == Role::kPartOfName) parts += (parts.empty() ? "" : " ") + text;
      if (role == Role::kId || role == Role::kParticipant) person.ids.push_back(text);
      if (role == Role::kParticipant && words.size() == 2 && is_number(words[1]))
        person.ids.push_back(words[1]);
      if (role == Role::kGroup) person.group = text;
    }
    if (!parts.empty()) person.names.push_back(parts);
    if (person.names.empty() && person.ids.empty()) return;
    person.name = person.names.empty() ? person.ids[0] : person.names[0];
    people_.push_back(std::move(person));
  }

  std::string full_marks_of(std::size_t column) const {
    const std::string stated = marks_row_ ? cell(*marks_row_, column) : "";
    return is_figure(stated) ? stated : full_marks_in(title_of(column));
  }

  template <typename Test>
  std::vector<std::size_t> columns_where(Test test) const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < roles_.size(); ++column) {
      if (test(column)) columns.push_back(column);
    }
    return columns;
  }

  bool is_assignment(std::size_t column) const {
    return roles_[column] == Role::kAssignment || !full_marks_of(column).empty();
  }

  bool has_assignments() const {
    return !columns_where([&](std::size_t column) {
              return is_assignment(column) || roles_[column] == Role::kScore;
            }).empty();
  }

  /// Those that are called the score, or else the assignments that nobody has a mark for.
  std::vector<std::size_t> likely_columns() const {
    auto named = columns_where([&](std::size_t column) { return roles_[column] == Role::kScore; });
    if (!named.empty()) return named;
    return columns_where([&](std::size_t column) {
      return is_assignment(column) && std::ranges::all_of(people_, [&](const Person& person) {
               return cell(person.row, column).find_first_of("0123456789") == std::string::npos;
             });
    });
  }

  std::vector<std::size_t> titled(const std::string& wanted) const {
    const std::vector<std::string> start = folded_words(wanted);
    for (const bool is_whole : {true, false}) {
      auto columns = columns_where([&](std::size_t column) {
        std::vector<std::string> words = folded_words(title_of(column));
        if (!is_whole) words.resize(start.size());
        return words == start;
      });
      if (columns.size() == 1) return columns;
    }
    Messages titles;
    for (std::size_t column = 0; column < roles_.size(); ++column)
      titles.push_back(verbatim(title_of(column)));
    throw InputError("roster.which-column", {{"column", wanted}, {"titles", titles}});
  }

  std::size_t add_column() {
    const bool has_end = title_of(layout_.width - 1) == kEndOfLine;
    const std::size_t column = layout_.width - (has_end ? 1 : 0);
    for (std::size_t row = layout_.header.value_or(0); row < rows_.size(); ++row) {
      if (rows_[row].empty()) continue;
      rows_[row].resize(layout_.width);
      rows_[row].emplace(rows_[row].begin() + static_cast<std::ptrdiff_t>(column));
    }
    if (layout_.header) rows_[*layout_.header][column] = has_end ? "score Points Grade" : "score";
    if (marks_row_) rows_[*marks_row_][column] = "100";
    return column;
  }

  Layout layout_;
  std::vector<Row>& rows_ = layout_.rows;
  std::vector<Role>& roles_ = layout_.roles;
  std::optional<std::size_t> marks_row_;  ///< Canvas and Google put the full marks in a row.
  std::vector<Person> people_;
};

}  // namespace

Roster read_roster(const fs::path& file, const std::string& score_column) {
  const std::string bytes = read_small_file(file, kLargestRoster);
  try {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0"))
      throw InputError("roster.workbook");
    const std::string text = source::decode(bytes);
    if (text.find('\0') != std::string::npos) throw InputError("roster.workbook");
    // Its copy would have the question marks too.
    if (std::ranges::count(text, '?') > std::ranges::count(bytes, '?'))
      throw InputError("roster.encoding");
    return RosterReader(best_layout(text)).read(score_column);
  } catch (const InputError& error) {
    throw InputError("roster.unusable", {{"file", file.native()}, {"cause", error.message()}});
  }
}

}  // namespace tiltjudge::classroom
