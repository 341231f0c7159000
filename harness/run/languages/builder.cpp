#include "harness/run/languages/builder.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/run/build/access.h"
#include "harness/run/build/precompiled.h"
#include "harness/run/cold/causes.h"
#include "harness/run/languages/companions.h"
#include "harness/run/languages/compile_errors.h"
#include "harness/run/languages/executable.h"
#include "harness/run/languages/jvm.h"
#include "harness/source/encoding.h"
#include "harness/source/imports.h"
#include "harness/source/pastes.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

constexpr std::uintmax_t kMostSourceBytes = 512 << 10;
constexpr int kMostJvmStackMb = 1024;
constexpr double kSeedTimeFactor = 10;

/// GCC before 12 does not know it, and then builds without it.
constexpr std::string_view kFillVariables = "-ftrivial-auto-var-init=pattern";
/// Catching abort gives a failed library assertion a stack trace, and so a line of the source.
constexpr const char* kAsanOptions =
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:print_legend=0:max_"
    "malloc_fill_size=1048576";

/// Compilers never see the user's file name, so no name can confuse them or split the cache.
constexpr std::string_view kStoredStem = "submitted";

Limits limits_for(const Language& language, const Settings& settings) {
  Limits limits;
  const double seconds = settings.time_limit.value_or(limits.cpu_seconds);
  const int megabytes = settings.memory_limit.value_or(limits.memory_mb);
  const Allowance cpu = settings.scales_limits ? language.cpu : Allowance();
  const Allowance memory = settings.scales_limits ? language.memory : Allowance();
  const int usual = memory.times * limits.memory_mb + memory.plus;
  const int allowed = memory.times * megabytes + memory.plus;
  limits.cpu_seconds = cpu.times * seconds + cpu.plus;
  limits.memory_mb = std::max(allowed, std::min(allowed + language.runtime_mb, usual));
  limits.input_bytes = settings.input_bytes;
  limits.output_bytes = settings.output_bytes;
  return limits;
}

std::string stored_name(const Language& language, std::string_view text) {
  const auto extensions = split_tokens(language.extensions);
  const std::string stem =
      language.stem != nullptr ? language.stem(text) : std::string(kStoredStem);
  return fmt::format("{}.{}", stem, extensions.empty() ? "run" : extensions[0]);
}

std::string first_error(std::string_view words) {
  const std::vector<std::string_view> lines = split_lines(words);
  const auto found = std::ranges::find_if(
      lines, [](std::string_view line) { return line.find("error") != std::string_view::npos; });
  return found == lines.end() ? "" : excerpt(*found, 1, 200);
}

}  // namespace

Builder::Builder(fs::path source, const Dialect& dialect, const Settings& settings)
    : path_(std::move(source)), dialect_(dialect), flags_(language().flags) {
  built_.language = language().id;
  built_.settings = settings;
  built_.limits = limits_for(language(), settings);
  built_.file_name = path_ == "-" ? "stdin" : path_.filename();
  const int base_memory = settings.memory_limit.value_or(Limits().memory_mb);
  values_ = {{"{memory}", std::to_string(built_.limits.memory_mb)},
             {"{stack}", std::to_string(std::min(base_memory, kMostJvmStackMb))}};
  find_tools();
  built_.blank_step.compiler = confined_as(Role::kCompiler);
  built_.blank_step.compiler.quota = language().compile_quota;
}

std::optional<CompileError> Builder::build_file() {
  if (language().id == kExecutable) {
    Executable executable = read_executable(path_);
    file_.bytes = std::move(executable.bytes);
    needs_.push_back(executable.interpreter);
    return finish();
  }
  const std::optional<std::string>& given = built_.settings.text;
  if (const auto size = given ? given->size() : fs::file_size(path_); size > kMostSourceBytes) {
    return CompileError{Message(
        "compile.too-large",
        {{"file", built_.file_name}, {"bytes", size}, {"kilobytes", kMostSourceBytes >> 10}})};
  }
  std::string text = given ? *given : source::decode(read_file(path_));
  opens_with_library_ = language().id == "c++" && built_.settings.companions.empty() &&
                        source::opens_with_whole_library(text);
  const Dialect first_dialect = dialect_;
  std::optional<CompileError> error = build_text(text);
  // Only what does not compile is cleaned, since a comment may hold anything.
  source::CleanedPaste paste =
      error && !error->words.empty() ? source::cleaned_paste(text) : source::CleanedPaste();
  if (paste.removed.empty()) return error;
  dialect_ = first_dialect;
  flags_ = language().flags;
  warnings_ = {{"pasted", Message("warning.pasted", {{"removed", paste.removed}})}};
  return build_text(std::move(paste.text));
}

std::optional<CompileError> Builder::build_text(std::string text) {
  text_ = std::move(text);
  file_.bytes = built_.text = language().adapt != nullptr ? language().adapt(text_) : text_;
  return finish();
}

Builder Builder::sibling(const Rebuild& how) const {
  Builder other(path_, dialect_, built_.settings);
  other.flags_ = flags_;
  other.warnings_ = warnings_;
  other.opens_with_library_ = opens_with_library_;
  other.had_header_ = had_header_;
  other.built_.flavour = how.flavour;
  other.finds_lines_ = how.finds_lines;
  other.explains_errors_ = how.explains_errors;
  other.built_.limits.cpu_seconds = how.cpu_seconds.value_or(built_.limits.cpu_seconds);
  return other;
}

Builder Builder::alone() const {
  Builder other = sibling({});
  other.built_.settings.companions.clear();
  return other;
}

void Builder::find_tools() {
  // Last first: the last is the language's own, and installing it brings the others.
  for (std::size_t index = language().tools.size(); index-- > 0;) {
    const Toolchain toolchain = locate(language().tools[index], language().name);
    const std::string number = index == 0 ? "" : std::to_string(index + 1);
    values_["{tool" + number + "}"] = toolchain.program;
    values_["{home" + number + "}"] = toolchain.home;
    std::ranges::copy(toolchain.needs, std::back_inserter(needs_));
    std::ranges::copy(toolchain.compiler_needs, std::back_inserter(compiler_needs_));
    built_.blank_step.toolchain_identity += toolchain.identity;
    if (index == 0) built_.tool = toolchain.program;
  }
  for (const std::string& path : expand(language().also_reads)) needs_.emplace_back(path);
  if (language().compiler != nullptr)
    values_["{compiler}"] = language().compiler(values_.at("{home}"));
}

std::optional<CompileError> Builder::finish() {
  values_["{source}"] = file_.name = stored_name(language(), built_.text);
  const bool is_ordinary = built_.flavour == Flavour::kOrdinary;
  if (const auto failure = is_ordinary && explains_errors_ ? compile_with_fallbacks() : compile()) {
    return compile_error(*failure, file_.name, built_);
  }
  const fs::path& folder = built_.artefact.folder();
  values_["{folder}"] = folder;
  built_.source = folder / file_.name;
  if (!language().object.empty()) built_.object = folder / language().object;
  if (auto error = find_entry_point()) return error;
  prepare_to_run();
  return std::nullopt;
}

std::optional<BuildFailure> Builder::compile_with_fallbacks() {
  const std::string& newer = built_.settings.cpp_standard;
  if (language().id == "c++" && !newer.empty() && !dialect_.is_chosen &&
      dialect_.standard == "17") {
    dialect_.standard = newer;
    std::optional<BuildFailure> first = compile();
    if (!first || !first->stopped_by.empty()) return first;
    dialect_.standard = "17";
    return compile_in_usual_ways() ? first : std::nullopt;
  }
  return compile_in_usual_ways();
}

/// If all fail, the errors are those of the last way that changed no standard, which asks least.
std::optional<BuildFailure> Builder::compile_in_usual_ways() {
  std::optional<BuildFailure> failure = compile();
  for (const Fallback& fallback : language().fallbacks) {
    if (!failure || !failure->stopped_by.empty()) break;
    const auto shows = [&](std::string_view sign) {
      return failure->words.find(sign) != std::string::npos;
    };
    const bool is_other_standard = !fallback.standard.empty();
    if (std::ranges::none_of(fallback.signs, shows) || (is_other_standard && dialect_.is_chosen))
      continue;
    flags_ = fallback.flags;
    if (is_other_standard) dialect_.standard = fallback.standard;
    std::optional<BuildFailure> next = compile();
    if (!next && !fallback.warning.empty()) {
      const std::string kind(fallback.warning);
      const std::string error =
          first_error(with_users_name(failure->words, "", file_.name, built_.file_name));
      warnings_.push_back(
          {kind, Message("warning." + kind, {{"standard", dialect_.standard}, {"error", error}})});
    }
    if (!next || !is_other_standard) failure = std::move(next);
  }
  return failure;
}

std::optional<BuildFailure> Builder::compile() {
  values_["{standard}"] = dialect_.standard;
  const bool is_sanitized = built_.flavour == Flavour::kSanitized;
  BuildStep step = built_.blank_step;
  step.files = {file_};
  const Settings& settings = built_.settings;
  if (language().prepare != nullptr)
    std::ranges::move(language().prepare(values_.at("{home}")), std::back_inserter(step.files));
  for (const std::string_view command :
       is_sanitized ? std::vector{language().compile_sanitized} : language().compile) {
    step.commands.push_back(expand(command));
  }
  add_companions(settings.companions, language(), step);
  const std::string own = language().id == "c++" ? settings.cpp_flags : "";
  const std::string_view more = built_.flavour == Flavour::kQuick ? language().quick_flags
                                : is_sanitized                    ? kFillVariables
                                                                  : "";
  for (std::string& flag : expand(fmt::format("{} {} {}", flags_, own, more))) {
    step.commands.front().push_back(std::move(flag));
  }
  const Artefact seed = language().seed.empty() ? Artefact() : build_seed();
  if (!language().seed.empty()) step.seed = seed.folder() / kCompilerCache;
  // A first command waits for one header at most, so the other kinds are left to a later one.
  const bool is_ordinary = built_.flavour == Flavour::kOrdinary;
  const std::optional<Artefact> header =
      opens_with_library_ ? use_precompiled_header(step, is_ordinary || had_header_) : std::nullopt;
  if (is_ordinary) had_header_ = header.has_value();
  step.fails_plainly = built_.flavour != Flavour::kQuick && explains_errors_;
  if (!explains_errors_ && language().run.ends_with("{source}")) step.commands.clear();
  auto result = run_build_step(step);
  if (const auto* failure = std::get_if<BuildFailure>(&result);
      failure != nullptr && is_sanitized &&
      failure->words.find(kFillVariables) != std::string::npos) {
    step.commands.front().pop_back();
    result = run_build_step(step);
  }
  if (auto* failure = std::get_if<BuildFailure>(&result)) return std::move(*failure);
  built_.artefact = std::move(std::get<Artefact>(result));
  if (!step.commands.empty()) built_.compile = step.commands.front();
  return std::nullopt;
}

std::optional<CompileError> Builder::find_entry_point() {
  if (language().class_path.empty()) return std::nullopt;
  values_["{classpath}"] = built_.class_path = expand(language().class_path).at(0);
  values_["{main}"] = built_.main_class =
      find_main_class(built_.artefact.folder(), built_.source.stem());
  if (!built_.main_class.empty()) return std::nullopt;
  return CompileError{Message("compile.no-main-class", {{"file", built_.file_name}})};
}

void Builder::prepare_to_run() {
  Command& run = built_.run = confined_as(Role::kSolution);
  run.arguments = expand(language().run);
  built_.runs_in_scratch = !built_.settings.input_file.empty() && run.arguments.size() > 1 &&
                           run.arguments.back() == built_.source;
  if (built_.runs_in_scratch) run.arguments.back() = file_.name;
  run.readable.push_back(built_.artefact.folder());
  run.quota.cpu_seconds = built_.limits.cpu_seconds;
  run.quota.wall_seconds = built_.limits.wall_seconds();
  run.quota.memory_mb = run.quota.stack_mb = built_.limits.memory_mb;
  if (built_.flavour != Flavour::kSanitized) return;
  run.environment = {kAsanOptions, "UBSAN_OPTIONS=print_stacktrace=1"};
  for (std::string& options : run.environment) options += finds_lines_ ? "" : ":symbolize=0";
  run.quota.memory_mb = 2 * run.quota.memory_mb + 256;
}

Command Builder::confined_as(Role role) const {
  std::vector<fs::path> needs = needs_;
  if (role == Role::kCompiler) std::ranges::copy(compiler_needs_, std::back_inserter(needs));
  Command command = confined(role, std::move(needs), path_);
  command.environment = expand(language().environment);
  command.isolated = built_.settings.sandbox;
  return command;
}

Artefact Builder::build_seed() const {
  BuildStep step = built_.blank_step;
  step.commands = {expand(language().seed)};
  step.compiler.quota.cpu_seconds *= kSeedTimeFactor;
  step.compiler.quota.wall_seconds *= kSeedTimeFactor;
  auto result = run_build_step(step);
  if (auto* artefact = std::get_if<Artefact>(&result)) return std::move(*artefact);
  throw HarnessError(fmt::format("cannot build the standard library of {}: {}", language().name,
                                 std::get<BuildFailure>(result).words));
}

/// Splits first, so that a path with spaces stays one word, and never looks into a value.
std::vector<std::string> Builder::expand(std::string_view words) const {
  std::vector<std::string> expanded;
  for (std::string_view word : split_tokens(words)) {
    expanded.push_back(with_fields(
        word, [&](std::string_view name) { return values_.at(fmt::format("{{{}}}", name)); }));
  }
  return expanded;
}

}  // namespace tiltjudge::run
