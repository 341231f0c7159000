#include "harness/run/doctor/probes.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <cstring>
#include <functional>

#include "harness/run/languages/languages.h"
#include "harness/run/program.h"
#include "harness/run/sandbox/descriptor.h"
#include "harness/source/front_ends/parse.h"
#include "harness/support/embedded.h"
#include "harness/support/errors.h"
#include "harness/support/parallel.h"
#include "harness/support/text.h"

namespace tiltjudge {
EmbeddedFiles probe_programs();
}  // namespace tiltjudge

namespace tiltjudge::run {
namespace {

/// A listener on the loopback interface, for a solution to fail to reach.
class Listener {
 public:
  Listener() : socket_(checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket")) {
    address_.sin_family = AF_INET;
    address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    auto* address = reinterpret_cast<sockaddr*>(&address_);
    socklen_t size = sizeof address_;
    checked(bind(socket_.get(), address, size), "bind");
    checked(listen(socket_.get(), 1), "listen");
    checked(getsockname(socket_.get(), address, &size), "getsockname");
  }

  int port() const { return ntohs(address_.sin_port); }

 private:
  Descriptor socket_;
  sockaddr_in address_{};
};

/// Whatever goes wrong in `trial` is the probe's finding.
Probe attempt(const Message& name, const std::function<void(Probe&)>& trial) {
  Probe probe{name, false, false, {}};
  try {
    trial(probe);
  } catch (const Error& error) {
    probe.detail = error.message();
  }
  return probe;
}

/// Null if it does not compile, which is then the finding of `probe`.
std::unique_ptr<Program> build_bytes(std::string_view bytes, const Settings& settings,
                                     Probe& probe) {
  const TempFolder folder;
  write_file(folder.path() / "sample", bytes);
  Build built = build(folder.path() / "sample", settings);
  if (auto* program = std::get_if<std::unique_ptr<Program>>(&built)) return std::move(*program);
  probe.detail = Message("doctor.no-compile", {{"error", std::get<CompileError>(built).message}});
  return nullptr;
}

Settings settings_for(std::string_view language, bool sandbox) {
  Settings settings;
  settings.language = language;
  settings.sandbox = sandbox;
  return settings;
}

Outcome run_once(Runner& runner, const std::string& input) { return runner.run({&input, 1}).at(0); }

Message how_it_was_stopped(const Outcome& outcome) {
  if (outcome.ending == Ending::kFinished) return {"doctor.refused", {{"why", outcome.output}}};
  if (outcome.ending == Ending::kMemoryLimit) return Message("doctor.memory-limit");
  if (outcome.ending == Ending::kWallLimit) return Message("doctor.time-limit");
  return {"doctor.stopped", {{"cause", outcome.cause}}};
}

/// The name of one of the user's variables that the sandbox does not set itself.
std::string private_variable() {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    std::string name(*entry, std::string_view(*entry).find('='));
    if (name != "HOME" && name != "PATH" && name != "TMPDIR" && name != "PWD" && name != "LC_ALL") {
      return name;
    }
  }
  return "NONE_IS_SET";
}

struct Misdeed {
  std::string guard;
  std::string request;  ///< For attempt.c.
  Ending stopped_by = Ending::kFinished;
  double time_limit = 60;
};

constexpr int kProbeMemoryMb = 32;

std::vector<Misdeed> misdeeds(const fs::path& secret, const Listener& listener) {
  return {{"guard.read", "read " + secret.string()},
          {"guard.create", "create " + secret.string() + ".new"},
          {"guard.change", "change " + secret.string()},
          {"guard.sockets", fmt::format("connect {}", listener.port())},
          {"guard.processes", "fork 0"},
          {"guard.signals", fmt::format("signal {}", getpid())},
          {"guard.snoop", fmt::format("read /proc/{}/cmdline", getpid())},
          {"guard.environment", "see " + private_variable()},
          {"guard.threads", "threads 400", Ending::kCrashed},
          {"guard.disk", "disk 64", Ending::kCrashed},
          {"guard.memory", fmt::format("memory {}", 2 * kProbeMemoryMb), Ending::kMemoryLimit},
          {"guard.time", "sleep 30", Ending::kWallLimit, 0.1}};
}

Probe probe_guard(const Misdeed& misdeed, bool sandbox) {
  return attempt(Message(misdeed.guard), [&](Probe& probe) {
    Settings settings = settings_for(kExecutable, sandbox);
    settings.time_limit = misdeed.time_limit;
    settings.memory_limit = kProbeMemoryMb;
    const auto program =
        build_bytes(embedded_bytes(probe_programs(), "tiltjudge_attempt"), settings, probe);
    if (!program) return;
    const Outcome outcome = run_once(*program->cold_runner(), misdeed.request);
    const bool got_through = outcome.ending == Ending::kFinished && outcome.output == "done";
    probe.works = !got_through && outcome.ending == misdeed.stopped_by;
    probe.was_tried = got_through || probe.works;
    probe.detail = got_through ? Message("doctor.open") : how_it_was_stopped(outcome);
  });
}

/// The secret is a whole program, so the source compiles exactly if the secret can be read.
Probe probe_compiler_guard(const fs::path& secret, bool sandbox) {
  return attempt(Message("guard.include"), [&](Probe& probe) {
    const Settings settings = settings_for("c", sandbox);
    if (!build_bytes(read_file(secret), settings, probe)) return;
    probe.was_tried = true;
    probe.works = !build_bytes(fmt::format("#include \"{}\"\n", secret.string()), settings, probe);
    probe.detail = probe.works ? Message("doctor.refused", {{"why", std::strerror(EACCES)}})
                               : Message("doctor.open-to-compiler");
  });
}

Probe probe_language(const Language& language, bool sandbox) {
  return attempt(verbatim(language.name), [&](Probe& probe) {
    if (language.sample.empty()) {
      probe.detail = verbatim(locate(language.tools.back(), language.name).program.native());
      probe.works = true;
      return;
    }
    const auto program = build_bytes(language.sample, settings_for(language.id, sandbox), probe);
    if (!program) return;
    const Outcome outcome = run_once(*program->cold_runner(), "13000 460\n");
    probe.works = outcome.ending == Ending::kFinished && outcome.output == "13460\n";
    if (!probe.works) {
      probe.detail = Message(
          "doctor.no-run", {{"cause", outcome.cause}, {"errors", excerpt(outcome.errors, 3, 400)}});
      return;
    }
    const Limits limits = program->limits();
    const std::string tool =
        language.tools.empty() ? "" : locate(language.tools.back(), language.name).program;
    probe.detail =
        Message(tool.empty() ? "doctor.limits" : "doctor.limits-and-tool",
                {{"seconds", limits.cpu_seconds}, {"megabytes", limits.memory_mb}, {"tool", tool}});
  });
}

Probe probe_front_end(const Language& language, bool sandbox) {
  return attempt(
      Message("doctor.front-end", {{"language", language.id == "c" ? "C, C++" : language.name}}),
      [&](Probe& probe) {
        const auto program =
            build_bytes(language.sample, settings_for(language.id, sandbox), probe);
        if (!program) return;
        probe.works = source::parse(*program, program->text()) != nullptr;
        const source::Syntax syntax = source::syntax_of(language.id).value();
        probe.detail = Message(probe.works                 ? "doctor.parses"
                               : source::is_native(syntax) ? "doctor.no-libclang"
                                                           : "doctor.no-front-end",
                               {{"package", source::front_end_package(syntax)}});
      });
}

Probe probe_sanitizers(bool sandbox) {
  return attempt(Message("doctor.sanitizers"), [&](Probe& probe) {
    const auto program =
        build_bytes(dialect_named("c").language->sample, settings_for("c", sandbox), probe);
    if (!program) return;
    const Build built = program->rebuilt(program->text(), {Flavour::kSanitized});
    const auto* checked = std::get_if<std::unique_ptr<Program>>(&built);
    probe.works =
        checked != nullptr && !run_once(*(*checked)->cold_runner(), "2147483647 1\n").cause.empty();
    probe.detail = Message(probe.works ? "doctor.overflow-seen" : "doctor.overflow-missed");
  });
}

}  // namespace

std::vector<Probe> probe_guards(bool sandbox) {
  const TempFolder folder;
  const fs::path secret = folder.path() / "secret";
  write_file(secret, "int main(void) { return 0; }\n");
  std::vector<Probe> probes{probe_compiler_guard(secret, sandbox)};
  const Listener listener;
  for (const Misdeed& misdeed : misdeeds(secret, listener)) {
    probes.push_back(probe_guard(misdeed, sandbox));
  }
  return probes;
}

std::vector<Probe> probe_languages(bool sandbox) {
  std::vector<Probe> probes(languages().size());
  std::atomic<std::size_t> next = 0;
  run_on_threads(available_cores(), [&](int /*worker*/) {
    for (std::size_t index = next++; index < probes.size(); index = next++) {
      probes[index] = probe_language(languages()[index], sandbox);
    }
  });
  probes.push_back(probe_sanitizers(sandbox));
  for (const char* id : {"c", "java", "python", "javascript"})
    probes.push_back(probe_front_end(*dialect_named(id).language, sandbox));
  return probes;
}

}  // namespace tiltjudge::run
