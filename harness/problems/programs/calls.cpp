#include "harness/problems/programs/calls.h"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "harness/problems/programs/packages/reading.h"
#include "harness/run/languages/executable.h"
#include "harness/run/languages/languages.h"
#include "harness/source/comments.h"
#include "harness/source/encoding.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr std::string_view kInterpreters = "python python3 pypy pypy3 java node wine";
constexpr std::string_view kChores =
    "set cd mkdir rm cp mv echo @echo rem chmod make gcc g++ cc c++ clang clang++ javac rustc exit";

/// Sources come first, since `gen` beside `gen.cpp` is a build of it for some other machine.
std::vector<fs::path> programs_near(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::path& place : {folder, folder / "files", folder / "generators", folder / "gen"}) {
    if (!is_folder(place / ".")) continue;
    for (const fs::path& file : entries_of(place / ".")) {
      if (run::is_solution(file)) files.push_back(place / file.filename());
    }
  }
  std::stable_partition(files.begin(), files.end(), is_source);
  return files;
}

/// Without its comment, and without Polygon's `<#-- -->`.
std::string_view command_of(std::string_view line) {
  line = trimmed(line);
  return line.starts_with('#') || line.starts_with("<#--") ? "" : line.substr(0, line.find(" #"));
}

std::optional<Call> call_in_script(std::string_view command, const fs::path& script) {
  const std::string_view call = command.substr(0, command.find('>'));
  Arguments words = words_of(call);
  const bool has_interpreter = words.size() > 1 && source::is_one_of(words[0], kInterpreters);
  if (words.empty()) return std::nullopt;
  const fs::path named = script.parent_path() / words[has_interpreter ? 1 : 0];
  return call_among(call, programs_near(named.lexically_normal().parent_path()));
}

/// Nothing for a line that makes no test.
std::optional<Call> read_line(std::string_view line, const fs::path& script) {
  const std::string_view command = command_of(line);
  const std::size_t arrow = std::min(command.find('>'), command.size());
  const std::string_view call = command.substr(0, arrow);
  const Arguments words = words_of(call);
  if (words.empty() || source::is_one_of(words[0], kChores)) return std::nullopt;
  if (holds_any(call, {"$", "`", "<#", "</#"}) || holds_any(command, {"|", ";", "&"}) ||
      source::is_one_of(words[0], "for while if"))
    throw InputError("script.not-plain");
  if (holds_any(command, {"<"})) return std::nullopt;  // It answers or validates a test.
  if (trimmed(command.substr(std::min(arrow + 1, command.size()))).starts_with('{'))
    throw InputError("script.several-tests");
  if (std::optional<Call> found = call_in_script(command, script)) return found;
  throw InputError("script.no-program", {{"call", trimmed(call)}});
}

std::string script_text(const fs::path& script) {
  return source::decode(read_small_file(script, kLargestMetadata));
}

/// A shell script that calls no program beside it is a generator itself.
bool is_script_of_calls(const fs::path& file) {
  const std::optional<run::Dialect> dialect = run::dialect_of(file);
  const std::string start = run::first_bytes(file);
  if (!dialect)
    return source::is_one_of('.' + file.extension().native(), ". ..txt ..sh ..bat ..script");
  if (dialect->language->id != run::kExecutable || !start.starts_with("#!")) return false;
  const std::string text = script_text(file);
  return std::ranges::any_of(split_lines(text), [&](std::string_view line) {
    const std::string_view command = command_of(line);
    const std::optional<Call> call =
        holds_any(command, {">"}) ? call_in_script(command, file) : std::nullopt;
    return call && is_source(call->file);
  });
}

/// The longest start of `given` that is a file names the program, so its path may hold spaces.
Call call_given(const std::string& given) {
  for (std::size_t end = given.size(); end != std::string::npos && end > 0;
       end = given.rfind(' ', end - 1)) {
    const fs::path file = given.substr(0, end);
    if (is_present(file) && (end == given.size() || !is_folder(file)))
      return {file, words_of(given.substr(end))};
  }
  return call_in_script(given, "").value_or(Call{given});
}

}  // namespace

Arguments words_of(std::string_view line) {
  Arguments words;
  char quote = 0;
  bool is_in_word = false;
  for (const char symbol : line) {
    const bool is_gap = quote == 0 && std::isspace(static_cast<unsigned char>(symbol)) != 0;
    if (!std::exchange(is_in_word, !is_gap) && !is_gap) words.emplace_back();
    if (quote == 0 ? symbol == '"' || symbol == '\'' : symbol == quote) {
      quote = quote == 0 ? symbol : '\0';
    } else if (!is_gap) {
      words.back() += symbol;
    }
  }
  return words;
}

std::optional<Call> call_among(std::string_view line, std::span<const fs::path> sources) {
  Arguments words = words_of(line);
  if (words.size() > 1 && source::is_one_of(words[0], kInterpreters)) words.erase(words.begin());
  if (words.empty()) return std::nullopt;
  fs::path name = fs::path(words[0]).filename();
  if (name.extension() == ".exe") name = name.stem();
  const auto found = std::ranges::find_if(sources, [&](const fs::path& file) {
    return file.filename() == name || file.stem() == name;
  });
  if (found == sources.end()) return std::nullopt;
  return Call{*found, {words.begin() + 1, words.end()}};
}

void add_generated_test(const Call& call, const fs::path& answer, Parts& parts) {
  parts.single_generators.push_back({call.file, answer, call.arguments});
  parts.possible_generators.push_back(call);
}

void add_script(const fs::path& script, Parts& parts) {
  const std::string text = script_text(script);
  std::size_t number = 0;
  bool has_calls = false;
  for (const std::string_view line : split_lines(text)) try {
      ++number;
      const std::optional<Call> call = read_line(line, script);
      if (!call) continue;
      has_calls = true;
      if (holds_any(call->text(), {kSeedField})) {
        parts.generators.push_back(*call);
      } else {
        add_generated_test(*call, {}, parts);
      }
    } catch (const InputError& error) {
      throw InputError("at-place", {{"place", script.native() + ':' + std::to_string(number)},
                                    {"what", error.message()}});
    }
  if (!has_calls) throw InputError("script.no-calls", {{"file", script.native()}});
}

void add_generator(const std::string& given, Parts& parts) {
  Call call = call_given(given);
  if (access(call.file.c_str(), R_OK) != 0) throw cannot_read(call.file);
  if (call.arguments.empty() && !is_folder(call.file) && is_script_of_calls(call.file))
    return add_script(call.file, parts);
  parts.generators.push_back(std::move(call));
}

}  // namespace tiltjudge::programs
