#include "harness/run/warm/warm.h"

#include <algorithm>
#include <cmath>

#include "harness/run/warm/session.h"
#include "harness/support/embedded.h"

namespace tiltjudge {

EmbeddedFiles worker_sources();
EmbeddedFiles worker_binaries();

namespace run {
namespace {

/// The library functions that native/streams.c stands in for.
constexpr std::string_view kWrapped[] = {
    "read",      "__read", "write",   "__write",   "writev",           "fstat", "fstat64",
    "__fstat64", "lseek",  "lseek64", "__lseek64", "__close_nocancel", "_exit", "_Exit"};

/// Likewise for native/rust_start.c.
constexpr std::string_view kRustWrapped[] = {"poll", "signal", "sigaction", "pthread_getattr_np"};

BuildFile copy_of(const EmbeddedFile& file) {
  return {fs::path(file.name).filename(), std::string(file.bytes)};
}

BuildStep step_with(const Built& built, EmbeddedFiles files, std::string_view name) {
  BuildStep step = built.blank_step;
  step.files.push_back(copy_of({name, embedded_bytes(files, name)}));
  return step;
}

/// A worker that is confined, and so far also started, like a cold run.
std::optional<Worker> build_worker(const Built& built, const BuildStep& step) {
  auto result = run_build_step(step);
  Artefact* artefact = std::get_if<Artefact>(&result);
  if (artefact == nullptr) return std::nullopt;
  Worker worker{built.run, std::move(*artefact)};
  worker.command.readable.push_back(worker.artefact.folder());
  return worker;
}

std::string path_in(const Worker& worker, std::string_view name) {
  return worker.artefact.folder() / name;
}

std::optional<Worker> script_worker(const Built& built, std::string_view script) {
  const BuildStep step = step_with(built, worker_sources(), script);
  std::optional<Worker> worker = build_worker(built, step);
  if (!worker) return std::nullopt;
  std::vector<std::string>& arguments = worker->command.arguments;
  arguments.insert(arguments.end() - 1, path_in(*worker, step.files.front().name));
  return worker;
}

/// The user's own JDK compiles the worker, so that building tiltjudge needs none.
std::optional<Worker> jvm_worker(const Built& built, const std::string& mode) {
  const fs::path javac = built.tool.parent_path() / "javac";
  if (std::error_code ignored; !fs::exists(javac, ignored)) return std::nullopt;
  BuildStep step = step_with(built, worker_binaries(), "asm.jar");
  std::vector<std::string>& compile = step.commands.emplace_back();
  compile = {javac, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-cp", "asm.jar", "-d", "."};
  for (const EmbeddedFile& file : worker_sources()) {
    if (!file.name.ends_with(".java")) continue;
    compile.push_back(step.files.emplace_back(copy_of(file)).name);
  }
  std::optional<Worker> worker = build_worker(built, step);
  if (!worker) return std::nullopt;

  const std::string class_path =
      path_in(*worker, ".") + ":" + path_in(*worker, "asm.jar") + ":" + built.class_path;
  std::vector<std::string>& arguments = worker->command.arguments;
  arguments.resize(arguments.size() - 2);
  // Instrumented methods are huge, and would otherwise stay interpreted.
  arguments.insert(arguments.end() - 1,
                   {"-XX:TieredStopAtLevel=1", "-XX:-DontCompileHugeMethods", "-Xmn16m"});
  arguments.insert(arguments.end(), {class_path, "tiltjudge.Worker", mode, built.artefact.folder(),
                                     built.main_class});
  return worker;
}

/// `step` makes a program called "worker" with the snapshot runtime in it.
std::optional<Worker> snapshot_from(const Built& built, const BuildStep& step) {
  // The snapshot runtime lets no file be opened.
  const std::string& input_file = built.settings.input_file;
  if (!input_file.empty() && built.text.find(input_file) != std::string::npos) return std::nullopt;
  std::optional<Worker> worker = build_worker(built, step);
  if (!worker) return std::nullopt;
  worker->command.arguments = {path_in(*worker, "worker")};
  // Otherwise the kernel writes to the thread's storage, which the snapshot makes read-only.
  worker->command.environment.emplace_back("GLIBC_TUNABLES=glibc.pthread.rseq=0");
  return worker;
}

std::optional<Worker> snapshot_worker(const Built& built) {
  BuildStep step = step_with(built, worker_binaries(), "libsnapshot.a");
  step.compiler.readable.push_back(built.object.parent_path());
  // The runtime comes first, so that its constructor runs before the solution's.
  std::vector<std::string>& link = step.commands.emplace_back();
  link = {built.tool,   "-static", "-s",
          "-o",         "worker",  "-Wl,--whole-archive,libsnapshot.a,--no-whole-archive",
          built.object, "-lm"};
  for (const std::string_view name : kWrapped) link.push_back("-Wl,--wrap=" + std::string(name));
  return snapshot_from(built, step);
}

/// Only rustc knows how to link its object files, so the source is compiled again, for a static
/// program.
std::optional<Worker> rust_snapshot_worker(const Built& built) {
  BuildStep step = step_with(built, worker_binaries(), "libsnapshot.a");
  step.files.push_back(step_with(built, worker_binaries(), "librust_start.a").files.front());
  step.files.push_back({built.source.filename(), built.text});
  std::string link =
      "-Clink-arg=-Wl,--whole-archive,libsnapshot.a,librust_start.a,--no-whole-archive";
  for (const std::string_view name : kWrapped) link += ",--wrap=" + std::string(name);
  for (const std::string_view name : kRustWrapped) link += ",--wrap=" + std::string(name);
  std::vector<std::string>& compile = step.commands.emplace_back(built.compile);
  *++std::ranges::find(compile, "-o") = "worker";
  compile.insert(compile.end(),
                 {"-Ctarget-feature=+crt-static", "-Crelocation-model=static", link,
                  "-Clink-arg=-Wl,-Bstatic,--start-group,-lm,-lc,-lgcc,-lgcc_eh,--end-group"});
  return snapshot_from(built, step);
}

std::optional<Worker> fork_server_worker(const Built& built) {
  std::optional<Worker> worker =
      build_worker(built, step_with(built, worker_binaries(), "fork_server"));
  if (!worker) return std::nullopt;
  // The supervisor sees a child's time only once it has ended; this ends it just past the limit.
  const long cpu_seconds = std::lround(std::ceil(built.limits.cpu_seconds + 0.1));
  const long unsure_above_kb = std::lround(kSureShareOfLimit * built.limits.memory_mb * 1024);
  Command& command = worker->command;
  command.role = Role::kForkServer;
  command.arguments.insert(
      command.arguments.begin(),
      {path_in(*worker, "fork_server"), std::to_string(cpu_seconds),
       std::to_string(unsure_above_kb), command.isolated ? "isolated" : "open"});
  return worker;
}

}  // namespace

constexpr WarmMode kSnapshot{"snapshot", snapshot_worker};
constexpr WarmMode kRustSnapshot{"snapshot", rust_snapshot_worker};
constexpr WarmMode kForkServer{"fork-server", fork_server_worker, false};
constexpr WarmMode kFreshGlobals{
    "fresh-globals", [](const Built& built) { return script_worker(built, "script/worker.py"); }};
constexpr WarmMode kStaticReset{
    "static-reset", [](const Built& built) { return jvm_worker(built, "static-reset"); }, true,
    false};
constexpr WarmMode kClassLoader{
    "class-loader", [](const Built& built) { return jvm_worker(built, "class-loader"); }, true,
    false};
constexpr WarmMode kFreshScope{
    "fresh-scope", [](const Built& built) { return script_worker(built, "script/worker.js"); },
    true, false};

std::unique_ptr<Runner> warm_runner(const Built& built, const WarmMode& mode) {
  const int success = built.settings.success_status;
  if (success != 0 && !mode.takes_success_status) return nullptr;
  std::optional<Worker> worker = mode.prepare(built);
  if (!worker) return nullptr;
  if (success != 0)
    worker->command.environment.push_back("TILTJUDGE_SUCCESS=" + std::to_string(success));
  // A last argument tells a worker to pass each input on in its place.
  if (built.settings.input_is_argument)
    worker->command.arguments.emplace_back(kLongestArgument, '0');
  return supervise(std::move(*worker), built);
}

}  // namespace run
}  // namespace tiltjudge
