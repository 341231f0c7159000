#include "harness/run/probes.h"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <functional>

#include "harness/run/descriptor.h"
#include "harness/run/languages.h"
#include "harness/run/program.h"
#include "harness/support/embedded.h"
#include "harness/support/errors.h"
#include "harness/support/parallel.h"
#include "harness/support/text.h"

namespace tiltjudge {
EmbeddedFiles probe_programs();
EmbeddedFiles probe_samples();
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
Probe attempt(std::string_view name, const std::function<void(Probe&)>& trial) {
  Probe probe{std::string(name), false, ""};
  try {
    trial(probe);
  } catch (const InputError& error) {
    probe.detail = error.what();
  } catch (const HarnessError& error) {
    probe.detail = error.what();
  }
  return probe;
}

Build build_bytes(std::string_view name, std::string_view bytes, const Settings& settings) {
  const TempFolder folder;
  write_file(folder.path() / name, bytes);
  return build(folder.path() / name, settings);
}

std::unique_ptr<Program> build_embedded(EmbeddedFiles files, std::string_view name,
                                        const Settings& settings) {
  Build built = build_bytes(name, embedded_bytes(files, name), settings);
  if (const auto* error = std::get_if<CompileError>(&built)) {
    throw HarnessError("a correct program does not compile: " + excerpt(error->message, 3, 400));
  }
  return std::move(std::get<std::unique_ptr<Program>>(built));
}

Settings settings_for(std::string_view language, bool sandbox) {
  Settings settings;
  settings.language = language;
  settings.sandbox = sandbox;
  return settings;
}

Outcome run_once(Runner& runner, const std::string& input) { return runner.run({&input, 1}).at(0); }

std::string how_it_was_stopped(const Outcome& outcome) {
  if (outcome.ending == Ending::kFinished) return "refused: " + outcome.output;
  if (outcome.ending == Ending::kMemoryLimit) return "stopped at the memory limit";
  if (outcome.ending == Ending::kWallLimit) return "stopped at the time limit";
  return "stopped: " + outcome.cause;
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
  std::string_view guard;
  std::string request;  ///< For probe/attempt.c.
  Ending stopped_by = Ending::kFinished;
  double time_limit = 2;
};

constexpr int kProbeMemoryMb = 32;

std::vector<Misdeed> misdeeds(const fs::path& secret, const Listener& listener) {
  return {{"reading your files", "read " + secret.string()},
          {"creating files", "create " + secret.string() + ".new"},
          {"changing or removing files", "change " + secret.string()},
          {"opening sockets", fmt::format("connect {}", listener.port())},
          {"starting processes", "fork 0"},
          {"signalling other processes", fmt::format("signal {}", getpid())},
          {"looking into other processes", fmt::format("read /proc/{}/cmdline", getpid())},
          {"seeing your environment", "see " + private_variable()},
          {"starting threads without end", "threads 400", Ending::kCrashed},
          {"filling the disk", "disk 64", Ending::kCrashed},
          {"filling memory", fmt::format("memory {}", 2 * kProbeMemoryMb), Ending::kMemoryLimit},
          {"running for ever", "sleep 2", Ending::kWallLimit, 0.05}};
}

Probe probe_guard(const Misdeed& misdeed, bool sandbox) {
  return attempt(misdeed.guard, [&](Probe& probe) {
    Settings settings = settings_for(kExecutable, sandbox);
    settings.time_limit = misdeed.time_limit;
    settings.memory_limit = kProbeMemoryMb;
    const auto program = build_embedded(probe_programs(), "tiltjudge_attempt", settings);
    const Outcome outcome = run_once(*program->cold_runner(), misdeed.request);
    const bool got_through = outcome.ending == Ending::kFinished && outcome.output == "done";
    probe.works = !got_through && outcome.ending == misdeed.stopped_by;
    probe.detail = got_through ? "a solution can do this" : how_it_was_stopped(outcome);
  });
}

Probe probe_compiler_guard(const fs::path& secret, bool sandbox) {
  return attempt("including your files in a source", [&](Probe& probe) {
    const std::string source = fmt::format("#include \"{}\"\n", secret.string());
    const Build built = build_bytes("include.c", source, settings_for("c", sandbox));
    const auto* error = std::get_if<CompileError>(&built);
    probe.works = error != nullptr && error->message.find("Permission denied") != std::string::npos;
    probe.detail = probe.works ? "refused: Permission denied" : "a compiler can do this";
  });
}

Probe probe_language(const Language& language, bool sandbox) {
  return attempt(language.name, [&](Probe& probe) {
    const auto program =
        build_embedded(probe_samples(), language.sample, settings_for(language.id, sandbox));
    const Outcome outcome = run_once(*program->cold_runner(), "13000 460\n");
    if (outcome.ending != Ending::kFinished || outcome.output != "13460\n") {
      throw HarnessError(fmt::format("a correct program fails: {} {}", outcome.cause,
                                     excerpt(outcome.errors, 3, 400)));
    }
    probe.works = true;
    probe.detail =
        fmt::format("{:g} s, {} MB", program->limits().cpu_seconds, program->limits().memory_mb);
    if (language.tools.empty()) return;
    probe.detail += ", " + locate(language.tools.back(), language.name).program.string();
  });
}

Probe probe_sanitizers(bool sandbox) {
  return attempt("C and C++ sanitizers", [&](Probe& probe) {
    const auto program = build_embedded(probe_samples(), "sum.c", settings_for("c", sandbox));
    const auto runner = program->sanitized_runner();
    probe.works = runner && !run_once(*runner, "2147483647 1\n").cause.empty();
    probe.detail = probe.works ? "a planted overflow is reported"
                               : "a planted overflow goes unreported. The libraries come with the "
                                 "compiler: apt install --reinstall gcc";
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
  return probes;
}

}  // namespace tiltjudge::run
