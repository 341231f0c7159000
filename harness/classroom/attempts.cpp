#include "harness/classroom/attempts.h"

#include <algorithm>
#include <cstring>
#include <set>

#include "harness/run/build/source_text.h"
#include "harness/run/languages/companions.h"
#include "harness/submissions/code_signs.h"
#include "harness/submissions/finding.h"
#include "harness/submissions/posts.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

constexpr std::size_t kLargestRead = 1 << 20;
constexpr std::size_t kMostSources = 200;
constexpr std::size_t kMostAttempts = 20;

struct SourceFile {
  const StudentFile* file;
  const run::Language* language;  ///< Null for a header.
  std::string text;

  std::string stem() const { return file->name.stem(); }
  bool is_native() const {
    return language == nullptr || language->id == "c" || language->id == "c++";
  }
  bool is_script() const { return language != nullptr && language->entry_point.empty(); }
};

bool is_name_sign(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

bool has_word(std::string_view text, std::string_view word) {
  for (auto at = text.find(word); !word.empty() && at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_name_sign(text[at - 1])) &&
        (end == text.size() || !is_name_sign(text[end])))
      return true;
  }
  return false;
}

/// The functions with a body at the top level of C or C++.
std::set<std::string> functions_of(const SourceFile& source) {
  const std::string code = run::code_only(source.text);
  std::set<std::string> names;
  std::string candidate;
  int depth = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '(' && depth == 0 && candidate.empty()) {
      const std::string_view head = trimmed(std::string_view(code).substr(0, at));
      candidate.assign(std::find_if_not(head.rbegin(), head.rend(), is_name_sign).base(),
                       head.end());
    }
    if (code[at] == '{' && depth == 0 && !candidate.empty()) names.insert(candidate);
    if (code[at] == '{' || code[at] == ';') candidate.clear();
    depth += (code[at] == '{' ? 1 : 0) - (code[at] == '}' ? 1 : 0);
  }
  return names;
}

bool imports(const SourceFile& user, std::string_view name) {
  return std::ranges::any_of(split_lines(user.text), [&](std::string_view line) {
    return holds_any(line, {"import", "require", "include", "mod "}) && has_word(line, name);
  });
}

bool has_main(const SourceFile& source) {
  return source.language != nullptr && run::has_entry_point(source.text, source.language->id);
}

/// Whether `user` cannot do without `other`.
bool needs(const SourceFile& user, const SourceFile& other) {
  if (&user == &other || user.is_native() != other.is_native()) return false;
  if (user.is_native()) {
    if (imports(user, other.file->name.filename().native())) return true;
    if (other.language == nullptr || has_main(other)) return false;
    if (user.language == nullptr && user.stem() == other.stem()) return true;
    const std::set<std::string> own = functions_of(user);
    const std::set<std::string> offered = functions_of(other);
    const auto is_own = [&](const std::string& name) { return own.contains(name); };
    return std::ranges::none_of(offered, is_own) &&
           std::ranges::any_of(offered,
                               [&](const std::string& name) { return has_word(user.text, name); });
  }
  if (user.language != other.language || user.stem() == other.stem()) return false;
  if (user.is_script() || user.language->id == "rust")
    return imports(user, other.stem() == "__init__" || other.stem() == "mod"
                             ? other.file->name.parent_path().filename().native()
                             : other.stem());
  if (user.language->id != "java") return !has_main(other);
  const std::string code = run::code_only(user.text);
  return has_word(code, other.stem()) && !has_word(code, "class " + other.stem());
}

class AttemptFinder {
 public:
  explicit AttemptFinder(Student& student) : student_(student) {
    for (const StudentFile& file : student.files) sort_in(file);
  }

  std::vector<Submission> find() {
    std::vector<const SourceFile*> starts = starts_where([&](const SourceFile& source) {
      return has_main(source) && !is_needed(source) &&
             (!source.is_script() || does_something(source));
    });
    // Something must be judged, so that its student is told what it lacks.
    if (starts.empty())
      starts = starts_where([&](const SourceFile& source) { return !is_needed(source); });
    if (starts.empty()) starts = starts_where([](const SourceFile&) { return true; });
    std::vector<Submission> attempts;
    attempts.reserve(starts.size());
    for (const SourceFile* start : starts) attempts.push_back(attempt_from(*start));
    for (const StudentFile* post : posts_) add_post(*post, starts.empty(), attempts);
    for (const SourceFile& source : sources_) {
      if (!used_.contains(&source)) leave_out(*source.file, Message("skipped.unused"));
    }
    return latest_first(std::move(attempts));
  }

 private:
  void leave_out(const StudentFile& file, Message why) {
    student_.left_out.push_back({file.shown, std::move(why)});
  }

  void sort_in(const StudentFile& file) try {
    const std::string extension = lower_case(file.name.extension().native());
    const auto dialect = run::dialect_by_extension(file.name);
    if (submissions::is_post(file.name)) return posts_.push_back(&file);
    if (!dialect && extension != ".h" && extension != ".hpp" && extension != ".hh")
      return leave_out(file, Message("skipped.language"));
    if (sources_.size() == kMostSources) return leave_out(file, Message("skipped.too-many"));
    sources_.push_back({&file, dialect ? dialect->language : nullptr,
                        run::decode_source(read_small_file(file.file, kLargestRead))});
  } catch (const InputError&) {
    leave_out(file, Message("skipped.unreadable"));
  }

  template <typename Test>
  std::vector<const SourceFile*> starts_where(Test test) const {
    std::vector<const SourceFile*> starts;
    for (const SourceFile& source : sources_) {
      if (source.language != nullptr && source.stem() != "__init__" && test(source))
        starts.push_back(&source);
    }
    return starts;
  }

  bool is_needed(const SourceFile& source) const {
    return std::ranges::any_of(sources_, [&](const SourceFile& user) {
      return is_within_reach(user, source) && needs(user, source);
    });
  }

  bool does_something(const SourceFile& script) const {
    return script.language->is_optional || submissions::reads_input(script.text) ||
           submissions::prints(script.text) ||
           std::ranges::any_of(sources_,
                               [&](const SourceFile& other) { return needs(script, other); });
  }

  /// Where attempts have folders of their own, each has its own copy of a helper.
  bool is_within_reach(const SourceFile& user, const SourceFile& other) const {
    const auto distance = [&](const SourceFile& to) {
      const fs::path way = to.file->name.lexically_relative(user.file->name.parent_path());
      return std::distance(way.begin(), way.end());
    };
    return std::ranges::none_of(sources_, [&](const SourceFile& namesake) {
      return namesake.file->name.filename() == other.file->name.filename() &&
             other.stem() != "__init__" && distance(namesake) < distance(other);
    });
  }

  Submission attempt_from(const SourceFile& start) {
    Submission attempt{start.file->shown, start.file->file};
    std::vector<const SourceFile*> parts{&start};
    for (std::size_t next = 0; next < parts.size(); ++next) {
      for (const SourceFile& other : sources_) {
        if (std::ranges::count(parts, &other) > 0 || !is_within_reach(start, other) ||
            !needs(*parts[next], other))
          continue;
        parts.push_back(&other);
        const fs::path way = other.file->name.lexically_relative(start.file->name.parent_path());
        attempt.attachments.push_back(
            {other.file->file, *way.begin() == ".." ? way.filename() : way});
      }
    }
    used_.insert(parts.begin(), parts.end());
    return attempt;
  }

  void add_post(const StudentFile& post, bool is_wanted, std::vector<Submission>& attempts) {
    if (!is_wanted) return leave_out(post, Message("skipped.beside-source"));
    for (Submission& program : submissions::submissions_in(post.file, {})) {
      if (!program.obstacle.empty()) return leave_out(post, Message("skipped.no-program"));
      program.name = post.shown + program.name.substr(post.file.native().size());
      attempts.push_back(std::move(program));
    }
  }

  /// Downloads often give all files one time, and then the higher name is the later.
  std::vector<Submission> latest_first(std::vector<Submission> attempts) {
    const auto time_of = [](const Submission& attempt) {
      std::error_code ignored;
      return fs::last_write_time(attempt.file, ignored);
    };
    const auto stem_of = [](const Submission& attempt) {
      return fs::path(attempt.name).replace_extension();
    };
    std::ranges::stable_sort(attempts, [&](const Submission& one, const Submission& other) {
      if (time_of(one) != time_of(other)) return time_of(one) > time_of(other);
      return strverscmp(stem_of(one).c_str(), stem_of(other).c_str()) > 0;
    });
    for (; attempts.size() > kMostAttempts; attempts.pop_back())
      student_.left_out.push_back({attempts.back().name, Message("skipped.too-many")});
    return attempts;
  }

  Student& student_;
  std::vector<SourceFile> sources_;
  std::vector<const StudentFile*> posts_;
  std::set<const SourceFile*> used_;
};

}  // namespace

std::vector<Submission> attempts_of(Student& student) { return AttemptFinder(student).find(); }

}  // namespace tiltjudge::classroom
