#include "harness/run/build/build_step.h"

#include <fmt/format.h>

#include "harness/run/build/digest.h"
#include "harness/run/sandbox/capture.h"
#include "harness/run/sandbox/exit_cause.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

constexpr std::size_t kMessageLines = 60;
constexpr std::size_t kMessageBytes = 8 << 10;

/// What an unconfined compiler made may hold anything, so it is never mistaken for a confined one.
std::string key_of(const BuildStep& step) {
  std::string recipe = step.compiler.isolated ? "isolated" : "open";
  const auto add = [&](char kind, std::string_view part) {
    recipe += fmt::format("{}{}:{}", kind, part.size(), part);
  };
  add('t', step.toolchain_identity);
  for (const std::string& entry : step.compiler.environment) add('v', entry);
  for (const BuildFile& file : step.files) add('f', file.name + sha256(file.bytes));
  for (const auto& command : step.commands) {
    add('c', "");
    for (const std::string& argument : command) add('a', argument);
  }
  return sha256(recipe);
}

void lay_out(const BuildStep& step, const fs::path& folder) try {
  for (const BuildFile& file : step.files) {
    fs::create_directories((folder / file.name).parent_path());
    write_file(folder / file.name, file.bytes);
  }
  if (!step.seed.empty()) fs::copy(step.seed, folder / kCompilerCache, fs::copy_options::recursive);
} catch (const std::runtime_error& error) {
  throw HarnessError(std::string("cannot prepare a build: ") + error.what());
}

BuildFailure failure_of(const Capture& run, const BuildStep& step) {
  const std::string words = excerpt(run.errors + run.output, kMessageLines, kMessageBytes);
  if (words.find("No space left on device") != std::string::npos &&
      fs::space(fs::temp_directory_path()).available < std::uintmax_t{1} << 20) {
    throw HarnessError("the disk is full, so the compiler failed: " + words);
  }
  if (run.exit.excess == Excess::kNone && !words.empty()) return {words};
  return {words, cause_of_exit(run.exit, step.compiler.quota)};
}

}  // namespace

std::variant<Artefact, BuildFailure> run_build_step(const BuildStep& step) {
  const std::string key = key_of(step);
  if (auto cached = user_cache().find(key)) return std::move(*cached);
  Sandbox sandbox;
  lay_out(step, sandbox.scratch());
  Command compiler = step.compiler;
  for (const auto& arguments : step.commands) {
    compiler.arguments = arguments;
    const Capture run = capture(sandbox, compiler);
    if (!run.exit.succeeded()) return failure_of(run, step);
  }
  if (!step.seed.empty()) remove_tree(sandbox.scratch() / kCompilerCache);
  return user_cache().store(key, sandbox.scratch());
}

}  // namespace tiltjudge::run
