#include "harness/submissions/finding.h"

#include <fmt/format.h>

#include <iostream>
#include <set>

#include "harness/run/languages/languages.h"
#include "harness/source/encoding.h"
#include "harness/source/language.h"
#include "harness/source/prose.h"
#include "harness/submissions/attachments.h"
#include "harness/submissions/posts.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::submissions {
namespace {

constexpr std::size_t kLargestPost = 32 << 20;
constexpr std::size_t kMostProgramsInAPost = 20;

std::string read_standard_input() {
  std::string bytes(kLargestPost, '\0');
  bytes.resize(std::cin.rdbuf()->sgetn(bytes.data(), std::ssize(bytes)));
  return bytes;
}

/// With a language, a text that neither starts nor ends with prose is all program, as any file is.
bool is_all_code(std::string_view text) {
  const std::vector<std::string_view> lines = split_lines(trimmed(text));
  return lines.empty() || (!source::is_prose(lines.front()) && !source::is_prose(lines.back()) &&
                           !holds_any(text, {"```", "</pre>"}));
}

std::vector<Submission> programs_of(const Submission& whole, const std::string& text,
                                    const Search& search) {
  const std::string extension = lower_case(whole.file.extension().native());
  const std::string language =
      search.language.empty() ? "" : std::string(run::dialect_named(search.language).language->id);
  const bool is_bare = whole.text || whole.file.extension() == ".txt";
  if (is_bare && is_all_code(text)) {
    Submission all = whole;
    all.language = source::guess_language(text);
    if (!language.empty() || (whole.text && !all.language.empty())) return {all};
  }
  std::vector<Block> blocks = extension == ".ipynb" ? programs_in_notebook(text, whole.name)
                              : extension.starts_with(".htm") && trimmed(text).starts_with('<')
                                  ? programs_in_page(text, language)
                                  : programs_in_text(text, language);
  if (blocks.empty()) throw InputError("error.no-program", {{"file", whole.name}});
  if (blocks.size() > kMostProgramsInAPost)
    throw InputError("error.many-programs", {{"file", whole.name}, {"most", kMostProgramsInAPost}});
  std::vector<Submission> programs;
  for (const Block& block : blocks) {
    Submission& program = programs.emplace_back(whole);
    program.text = block.text();
    program.language = block.language;
    if (blocks.size() > 1)
      program.name += fmt::format(":{}-{}", block.first_line, block.last_line());
    program.notes = {{"note.part", {{"first", block.first_line}, {"last", block.last_line()}}}};
  }
  return programs;
}

void note_all(const std::vector<fs::path>& paths, const char* why, std::vector<FileNote>& skipped) {
  for (const fs::path& path : paths) skipped.push_back({path, Message(why)});
}

std::vector<fs::path> solutions_below(const fs::path& folder, const Search& search,
                                      std::vector<FileNote>& skipped) {
  const Listing listing = list_below(folder);
  std::set<fs::path> attached;
  for (const Attachment& each : attachments_of(folder, search.also))
    attached.insert(fs::weakly_canonical(each.file));
  for (const auto& [path, reason] : listing.unlisted)
    skipped.push_back(unlisted_folder(path, reason));
  std::vector<fs::path> files;
  for (const fs::path& file : listing.files) {
    std::error_code ignored;
    Message why = attached.contains(fs::weakly_canonical(file, ignored))
                      ? Message("skipped.attached")
                      : reason_to_skip(file);
    why.empty() ? files.push_back(file) : skipped.push_back({file, std::move(why)});
  }
  if (files.empty() && !skipped.empty() && !listing.files.empty()) {
    throw InputError("error.no-solution-because", {{"folder", folder.native()},
                                                   {"file", skipped.back().file},
                                                   {"why", skipped.back().message}});
  }
  if (files.empty()) throw InputError("error.no-solution", {{"folder", folder.native()}});
  note_all(listing.linked_folders, "skipped.linked-folder", skipped);
  note_all(listing.hidden, "skipped.hidden", skipped);
  return files;
}

}  // namespace

Message reason_to_skip(const fs::path& file) try {
  if (std::error_code ignored; !fs::is_regular_file(file, ignored))
    return Message("skipped.irregular");
  if (!run::is_solution(file)) {
    if (run::dialect_by_extension(file)) return Message("skipped.not-a-program");
    return Message(is_post(file) ? "skipped.post" : "skipped.language");
  }
  const run::Language& language = *run::dialect_of(file).value().language;
  if (language.is_optional) run::locate(language.tools.back(), language.name);
  return {};
} catch (const InputError& error) {
  return error.message();
}

std::vector<Submission> submissions_in(const fs::path& file, const Search& search) {
  Submission whole{file, file};
  whole.attachments = attachments_of(file, search.also);
  if (file == "-") whole.text = source::decode(read_standard_input());
  if (!whole.text && !is_post(file)) return {whole};
  try {
    return programs_of(
        whole, whole.text ? *whole.text : source::decode(read_small_file(file, kLargestPost)),
        search);
  } catch (const InputError& error) {
    whole.obstacle = error.message();
    return {whole};
  }
}

std::vector<Submission> find_submissions(const std::vector<std::string>& paths,
                                         const Search& search, std::vector<FileNote>& skipped) {
  std::vector<Submission> all;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    std::error_code error;
    const bool is_folder = path != "-" && fs::is_directory(path, error);
    if (error) throw cannot_read(path, error);
    for (const fs::path& file :
         is_folder ? solutions_below(path, search, skipped) : std::vector<fs::path>{path}) {
      if (seen.insert(fs::absolute(file).lexically_normal()).second)
        std::ranges::move(submissions_in(file, search), std::back_inserter(all));
    }
  }
  // A post that is named beside its folder is judged.
  std::erase_if(skipped, [&](const FileNote& note) {
    return seen.contains(fs::absolute(note.file).lexically_normal());
  });
  return all;
}

}  // namespace tiltjudge::submissions
