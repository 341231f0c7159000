#include "harness/run/languages/builder.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/run/build/access.h"
#include "harness/run/build/source_text.h"
#include "harness/run/cold/causes.h"
#include "harness/run/languages/executable.h"
#include "harness/run/languages/jvm.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

constexpr std::uintmax_t kMostSourceBytes = 512 << 10;
constexpr int kMostJvmStackMb = 1024;
constexpr double kSeedTimeFactor = 10;

/// Compilers never see the user's file name, so no name can confuse them or split the cache.
constexpr std::string_view kStoredStem = "submitted";

Limits limits_for(const Language& language, const Settings& settings) {
  Limits limits;
  const double seconds = settings.time_limit.value_or(limits.cpu_seconds);
  const int megabytes = settings.memory_limit.value_or(limits.memory_mb);
  limits.cpu_seconds = language.cpu.times * seconds + language.cpu.plus;
  limits.memory_mb = language.memory.times * megabytes + language.memory.plus;
  return limits;
}

std::string stored_name(const Language& language, std::string_view text) {
  const auto extensions = split_tokens(language.extensions);
  const std::string stem =
      language.stem != nullptr ? language.stem(text) : std::string(kStoredStem);
  return fmt::format("{}.{}", stem, extensions.empty() ? "run" : extensions[0]);
}

CompileError compile_error(const BuildFailure& failure, const std::string& stored_name,
                           const std::string& file_name) {
  const std::string words = with_users_name(failure.words, "", stored_name, file_name);
  if (!failure.stopped_by.empty()) {
    return {Message("compile.stopped", {{"cause", failure.stopped_by}, {"words", words}})};
  }
  // A linker's way of saying it is long and starts in the C library.
  if (words.find("undefined reference to `main'") != std::string::npos) {
    return {Message("compile.no-main", {{"file", file_name}, {"words", words}})};
  }
  return {verbatim(words)};
}

}  // namespace

Builder::Builder(fs::path source, const Dialect& dialect, const Settings& settings)
    : path_(std::move(source)), language_(*dialect.language) {
  built_.language = language_.id;
  built_.settings = settings;
  built_.limits = limits_for(language_, settings);
  built_.file_name = path_.filename();
  const int base_memory = settings.memory_limit.value_or(Limits().memory_mb);
  values_ = {{"{standard}", dialect.standard},
             {"{memory}", std::to_string(built_.limits.memory_mb)},
             {"{stack}", std::to_string(std::min(base_memory, kMostJvmStackMb))}};
  find_tools();
  built_.blank_step.compiler = confined_as(Role::kCompiler);
  built_.blank_step.compiler.quota = language_.compile_quota;
}

std::optional<CompileError> Builder::build() {
  if (auto error = read_source()) return error;
  if (auto error = compile()) return error;
  if (auto error = find_entry_point()) return error;
  prepare_to_run();
  return std::nullopt;
}

std::optional<Artefact> Builder::build_sanitized() const {
  if (language_.compile_sanitized.empty()) return std::nullopt;
  auto result = run_build_step(step_of(language_.compile_sanitized));
  if (auto* artefact = std::get_if<Artefact>(&result)) return std::move(*artefact);
  return std::nullopt;
}

void Builder::find_tools() {
  for (const std::string_view path : split_tokens(language_.also_reads)) needs_.emplace_back(path);
  // Last first: the last is the language's own, and installing it brings the others.
  for (std::size_t index = language_.tools.size(); index-- > 0;) {
    const Toolchain toolchain = locate(language_.tools[index], language_.name);
    const std::string number = index == 0 ? "" : std::to_string(index + 1);
    values_["{tool" + number + "}"] = toolchain.program;
    values_["{home" + number + "}"] = toolchain.home;
    needs_.insert(needs_.end(), toolchain.needs.begin(), toolchain.needs.end());
    built_.blank_step.toolchain_identity += toolchain.identity;
    if (index == 0) built_.tool = toolchain.program;
  }
}

std::optional<CompileError> Builder::read_source() {
  if (language_.id == kExecutable) {
    Executable executable = read_executable(path_);
    file_.bytes = std::move(executable.bytes);
    needs_.push_back(executable.interpreter);
  } else if (const auto size = fs::file_size(path_); size > kMostSourceBytes) {
    return CompileError{Message(
        "compile.too-large",
        {{"file", built_.file_name}, {"bytes", size}, {"kilobytes", kMostSourceBytes >> 10}})};
  } else {
    built_.text = decode_source(read_file(path_));
    if (language_.adapt != nullptr) built_.text = language_.adapt(built_.text);
    file_.bytes = built_.text;
  }
  values_["{source}"] = file_.name = stored_name(language_, built_.text);
  return std::nullopt;
}

std::optional<CompileError> Builder::compile() {
  BuildStep step = step_of(language_.compile);
  const Artefact seed = language_.seed.empty() ? Artefact() : build_seed();
  if (!language_.seed.empty()) step.seed = seed.folder() / kCompilerCache;
  auto result = run_build_step(step);
  if (const auto* failure = std::get_if<BuildFailure>(&result)) {
    return compile_error(*failure, file_.name, built_.file_name);
  }
  built_.artefact = std::move(std::get<Artefact>(result));
  const fs::path& folder = built_.artefact.folder();
  values_["{folder}"] = folder;
  built_.source = folder / file_.name;
  if (!language_.object.empty()) built_.object = folder / language_.object;
  return std::nullopt;
}

std::optional<CompileError> Builder::find_entry_point() {
  if (language_.class_path.empty()) return std::nullopt;
  values_["{classpath}"] = built_.class_path = expand(language_.class_path).at(0);
  values_["{main}"] = built_.main_class =
      find_main_class(built_.artefact.folder(), built_.source.stem());
  if (!built_.main_class.empty()) return std::nullopt;
  return CompileError{Message("compile.no-main-class", {{"file", built_.file_name}})};
}

void Builder::prepare_to_run() {
  Command& run = built_.run = confined_as(Role::kSolution);
  run.arguments = expand(language_.run);
  run.readable.push_back(built_.artefact.folder());
  run.quota.cpu_seconds = built_.limits.cpu_seconds;
  run.quota.wall_seconds = built_.limits.wall_seconds();
  run.quota.memory_mb = run.quota.stack_mb = built_.limits.memory_mb;
}

Command Builder::confined_as(Role role) const {
  Command command = confined(role, needs_, path_);
  command.environment = expand(language_.environment);
  command.isolated = built_.settings.sandbox;
  return command;
}

BuildStep Builder::step_of(const std::vector<std::string_view>& commands) const {
  BuildStep step = built_.blank_step;
  step.files = {file_};
  for (const std::string_view command : commands) step.commands.push_back(expand(command));
  return step;
}

Artefact Builder::build_seed() const {
  BuildStep step = built_.blank_step;
  step.commands = {expand(language_.seed)};
  step.compiler.quota.cpu_seconds *= kSeedTimeFactor;
  step.compiler.quota.wall_seconds *= kSeedTimeFactor;
  auto result = run_build_step(step);
  if (auto* artefact = std::get_if<Artefact>(&result)) return std::move(*artefact);
  throw HarnessError(fmt::format("cannot build the standard library of {}: {}", language_.name,
                                 std::get<BuildFailure>(result).words));
}

/// Splits first, so that a path with spaces stays one word, and never looks into a value.
std::vector<std::string> Builder::expand(std::string_view words) const {
  std::vector<std::string> expanded;
  for (std::string_view word : split_tokens(words)) {
    std::string& result = expanded.emplace_back();
    for (auto open = word.find('{'); open != std::string_view::npos; open = word.find('{')) {
      const auto end = word.find('}') + 1;
      result += word.substr(0, open);
      result += values_.at(std::string(word.substr(open, end - open)));
      word.remove_prefix(end);
    }
    result += word;
  }
  return expanded;
}

}  // namespace tiltjudge::run
