#include "harness/classroom/attempts.h"

#include <algorithm>
#include <cstring>

#include "harness/source/encoding.h"
#include "harness/source/input_output.h"
#include "harness/submissions/finding.h"
#include "harness/submissions/posts.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::classroom {
namespace {

constexpr std::size_t kLargestRead = 1 << 20;
constexpr std::size_t kMostSources = 200;
constexpr std::size_t kMostAttempts = 20;

/// The file that a program starts in, and then those that it needs.
using Sources = std::vector<const SourceFile*>;

std::string name_of(const SourceFile& source) {
  return source.in_post ? source.in_post->name : source.file->shown;
}

/// The platform's own order comes first. Downloads often give all files one time, and then the
/// higher name is the later. A post counts as older than any source file.
bool is_later(const SourceFile* one, const SourceFile* other) {
  const auto age_of = [](const SourceFile* source) {
    std::error_code ignored;
    return std::tuple(source->file->handed_in, !source->in_post,
                      fs::last_write_time(source->file->file, ignored));
  };
  if (age_of(one) != age_of(other)) return age_of(one) > age_of(other);
  const auto stem_of = [](const SourceFile* source) {
    return source->in_post ? fs::path(name_of(*source))
                           : fs::path(name_of(*source)).replace_extension();
  };
  return strverscmp(stem_of(one).c_str(), stem_of(other).c_str()) > 0;
}

/// A generator of tests, or a test of a module.
bool is_a_tool(const Sources& parts) {
  return std::ranges::none_of(parts, &SourceFile::may_read_input) ||
         (parts[0]->looks_like_a_test() && parts.size() > 1 && parts[1]->has_main_guard());
}

Submission submission_of(const Sources& parts) {
  const StudentFile& start = *parts[0]->file;
  Submission attempt = parts[0]->in_post.value_or(Submission{start.shown, start.file});
  const fs::path home = start.name.parent_path();
  for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
    const StudentFile& other = *(*part)->file;
    const fs::path way = other.name.lexically_relative(home);
    attempt.attachments.push_back({other.file, *way.begin() == ".." ? way.filename() : way});
    // A script within a package names its modules from the folder above.
    const fs::path from_above = other.name.lexically_relative(home.parent_path());
    if (other.name.extension() == ".py" && !home.empty() && *from_above.begin() != "..")
      attempt.attachments.push_back({other.file, from_above, false});
  }
  return attempt;
}

class AttemptFinder {
 public:
  AttemptFinder(const std::vector<StudentFile>& files, std::vector<FileNote>& left_out)
      : left_out_(left_out) {
    for (const StudentFile& file : files) sort_in(file);
  }

  std::vector<Submission> find() {
    std::vector<Sources> programs;
    std::ranges::transform(starts(), std::back_inserter(programs),
                           [&](const SourceFile* start) { return parts_of(*start); });
    const bool are_all_tools = std::ranges::all_of(programs, is_a_tool);
    std::vector<Submission> attempts;
    std::set<const SourceFile*> accounted_for;
    for (const Sources& parts : programs) {
      accounted_for.insert(parts[0]);
      if (!are_all_tools && is_a_tool(parts)) {
        leave_out(name_of(*parts[0]), Message("skipped.tool"));
      } else if (attempts.size() == kMostAttempts) {
        leave_out(name_of(*parts[0]), {"skipped.many-attempts", {{"most", kMostAttempts}}});
      } else {
        attempts.push_back(submission_of(parts));
        accounted_for.insert(parts.begin(), parts.end());
      }
    }
    for (const SourceFile& source : sources_) {
      if (!accounted_for.contains(&source)) leave_out(name_of(source), Message("skipped.unused"));
    }
    return attempts;
  }

 private:
  void leave_out(const std::string& name, Message why) {
    left_out_.push_back({name, std::move(why)});
  }

  void sort_in(const StudentFile& file) try {
    const std::string extension = lower_case(file.name.extension().native());
    const auto dialect = run::dialect_by_extension(file.name);
    const bool is_post = submissions::is_post(file.name);
    if (!dialect && !is_post && extension != ".h" && extension != ".hpp" && extension != ".hh")
      return leave_out(file.shown, Message("skipped.language"));
    if (sources_.size() >= kMostSources)
      return leave_out(file.shown, {"skipped.many-sources", {{"most", kMostSources}}});
    if (is_post) return add_post(file);
    sources_.emplace_back(file, dialect ? dialect->language : nullptr,
                          source::decode(read_small_file(file.file, kLargestRead)));
  } catch (const InputError&) {
    leave_out(file.shown, Message("skipped.unreadable"));
  }

  void add_post(const StudentFile& post) {
    for (Submission& program : submissions::submissions_in(post.file, {})) {
      if (!program.obstacle.empty()) return leave_out(post.shown, program.obstacle);
      program.name = post.shown + program.name.substr(post.file.native().size());
      SourceFile& source = sources_.emplace_back(
          post, run::dialect_named(program.language).language, program.text.value());
      source.in_post = std::move(program);
    }
  }

  /// The latest first.
  Sources starts() const {
    Sources starts = starts_where([&](const SourceFile& source) {
      return source.has_main() && (!is_needed(source) || source.has_main_guard()) &&
             (!source.is_script() || does_something(source));
    });
    // Something must be judged, so that its student is told what it lacks.
    if (starts.empty())
      starts = starts_where([&](const SourceFile& source) { return !is_needed(source); });
    if (starts.empty()) starts = starts_where([](const SourceFile&) { return true; });
    std::ranges::stable_sort(starts, is_later);
    // A module that can also run by itself comes after the programs that use it.
    std::stable_partition(starts.begin(), starts.end(),
                          [&](const SourceFile* start) { return !is_needed(*start); });
    return starts;
  }

  template <typename Test>
  Sources starts_where(Test test) const {
    Sources starts;
    for (const SourceFile& source : sources_) {
      if (source.language != nullptr && source.stem() != "__init__" && test(source))
        starts.push_back(&source);
    }
    return starts;
  }

  bool is_needed(const SourceFile& source) const {
    return std::ranges::any_of(sources_, [&](const SourceFile& user) {
      return user.needs(source) && is_within_reach(user, source);
    });
  }

  bool does_something(const SourceFile& script) const {
    return script.language->is_optional || source::reads_input(script.text) ||
           source::prints(script.text) ||
           std::ranges::any_of(sources_,
                               [&](const SourceFile& other) { return script.needs(other); });
  }

  /// Of the copies of a helper, the nearest counts, as attempts may have folders of their own.
  /// Of those as near, the one with a header counts, and then the latest.
  bool is_within_reach(const SourceFile& user, const SourceFile& other) const {
    const auto rank = [&](const SourceFile& helper) {
      const fs::path way = helper.file->name.lexically_relative(user.file->name.parent_path());
      const bool has_header = std::ranges::any_of(sources_, [&](const SourceFile& header) {
        return header.language == nullptr && header.stem() == helper.stem();
      });
      return std::pair(std::distance(way.begin(), way.end()), !has_header);
    };
    return std::ranges::none_of(sources_, [&](const SourceFile& rival) {
      const bool is_namesake = rival.file->name.filename() == other.file->name.filename();
      if (&rival == &other ||
          !(is_namesake ? other.stem() != "__init__" : rival.is_version_of(other)))
        return false;
      if (rank(rival) != rank(other)) return rank(rival) < rank(other);
      return rival.file->name.parent_path() == other.file->name.parent_path() &&
             is_later(&rival, &other);
    });
  }

  Sources parts_of(const SourceFile& start) const {
    Sources parts{&start};
    for (std::size_t next = 0; next < parts.size(); ++next) {
      for (const SourceFile& other : sources_) {
        if (std::ranges::count(parts, &other) == 0 && parts[next]->needs(other) &&
            is_within_reach(start, other))
          parts.push_back(&other);
      }
    }
    return parts;
  }

  std::vector<FileNote>& left_out_;
  std::vector<SourceFile> sources_;
};

}  // namespace

std::vector<Submission> attempts_among(const std::vector<StudentFile>& files,
                                       std::vector<FileNote>& left_out) {
  return AttemptFinder(files, left_out).find();
}

}  // namespace tiltjudge::classroom
