// The sandbox, build steps and the cache, driven with the system's shell.
#include "harness/run/sandbox/sandbox.h"

#include <gmock/gmock.h>
#include <seccomp.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "harness/report/catalogue/catalogue.h"
#include "harness/run/build/access.h"
#include "harness/run/build/build_step.h"
#include "harness/run/doctor/probes.h"
#include "harness/run/program.h"
#include "harness/run/sandbox/capture.h"
#include "harness/support/errors.h"
#include "harness/support/parallel.h"

namespace tiltjudge::run {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Keeps the tests out of the user's cache.
const TempFolder kCacheHome;
const int kCacheHomeSet = setenv("XDG_CACHE_HOME", kCacheHome.path().c_str(), 1);

Command shell(const std::string& script, Role role = Role::kCompiler) {
  Command command = confined(role, {"/bin"}, "");
  command.arguments = {"/bin/sh", "-c", script};
  command.quota.wall_seconds = 60;
  return command;
}

Capture run_alone(const Command& command) {
  Sandbox sandbox;
  return capture(sandbox, command);
}

TEST(Sandbox, PeakMemoryIsTheCommandsOwn) {
  const std::string ballast(64 << 20, 'x');
  const Capture run = run_alone(shell("true", Role::kSolution));
  EXPECT_TRUE(run.exit.succeeded());
  EXPECT_THAT(run.exit.peak_kb, testing::AllOf(testing::Gt(0), testing::Lt(ballast.size() >> 13)));
}

TEST(Sandbox, TellsReadInputFromUnreadInput) {
  Sandbox sandbox;
  EXPECT_FALSE(capture(sandbox, shell("true"), "text").read_input);
  const Capture run = capture(sandbox, shell("cat /dev/stdin"), "text");
  EXPECT_TRUE(run.read_input);
  EXPECT_EQ(run.output, "text");
}

TEST(Sandbox, ACommandThatCannotStartIsOurFaultNotItsOwn) {
  Command command = shell("");
  command.arguments = {"/no/such/program"};
  EXPECT_THAT([&] { run_alone(command); }, ThrowsMessage<HarnessError>(HasSubstr("/no/such")));
}

TEST(Sandbox, DescendantsEndWithTheCommand) {
  const Capture run = run_alone(shell("sleep 50 & echo $!"));
  EXPECT_EQ(kill(std::stoi(run.output), 0), -1);
}

TEST(Sandbox, OnlyTheGivenDescriptorsAreInherited) {
  const Descriptor leaky(dup2(STDERR_FILENO, 9));
  EXPECT_EQ(run_alone(shell("for n in 2 3 4 5 6 7 8 9; do true >&$n && echo $n; done")).output,
            "2\n");
}

TEST(Sandbox, OutlivesTheThreadsThatUsedIt) {
  std::optional<Sandbox> sandbox;
  Pipe input = make_pipe();
  std::thread([&] {
    const int end = input.read_end.get();
    sandbox.emplace().start(shell("read line; exit 7"), std::array{end, end, end});
  }).join();
  input.write_end.close();
  EXPECT_EQ(sandbox->wait().status, 7);
}

TEST(Sandbox, SubmissionsStayClosedInsideAToolchain) {
  const TempFolder toolchain;
  require_folder(toolchain.path() / "class/kim");
  write_file(toolchain.path() / "library", "library\n");
  write_file(toolchain.path() / "class/lee.py", "rival\n");
  Command command =
      confined(Role::kCompiler, {toolchain.path()}, toolchain.path() / "class/kim/a.py");
  command.arguments = {"/bin/cat", toolchain.path() / "library", toolchain.path() / "class/lee.py"};
  const Capture run = run_alone(command);
  EXPECT_EQ(run.output, "library\n");
  EXPECT_THAT(run.errors, HasSubstr("Permission denied"));
}

[[noreturn]] void validate_without_landlock() {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
  seccomp_load(filter);
  Settings settings;
  settings.sandbox = false;
  validate(settings);
  try {
    validate(Settings());
  } catch (const InputError& error) {
    std::fputs(words_for(error.message()).c_str(), stderr);
  }
  _exit(0);
}

TEST(SandboxDeathTest, RefusesWhereTheKernelCannotIsolate) {
  EXPECT_EXIT(validate_without_landlock(), testing::ExitedWithCode(0), "Landlock.*--no-sandbox");
}

TEST(Probes, EveryGuardHoldsAndOnlyTimeAndMemoryDoWithoutTheSandbox) {
  for (const Probe& probe : probe_guards(true)) EXPECT_TRUE(probe.works) << probe.name.id();
  for (const Probe& probe : probe_guards(false)) {
    EXPECT_EQ(probe.works, probe.name.id() == "guard.memory" || probe.name.id() == "guard.time")
        << probe.name.id();
  }
}

BuildStep step_of(const std::string& script) {
  BuildStep step;
  step.compiler = shell("");
  step.files = {{"in", "text"}};
  step.commands = {shell(script).arguments};
  return step;
}

std::string failure_of(const BuildStep& step) {
  return words_for(std::get<BuildFailure>(run_build_step(step)).stopped_by);
}

TEST(BuildStep, RunsAgainOnlyIfSourceFlagsCompilerOrIsolationDiffer) {
  const auto made_by = [](const BuildStep& step) {
    return read_file(std::get<Artefact>(run_build_step(step)).folder() / "out");
  };
  const BuildStep step = step_of("pwd > out");
  std::vector others(4, step);
  others[0].files[0].bytes += ' ';
  others[1].commands[0].emplace_back("-O3");
  others[2].toolchain_identity = "newer";
  others[3].compiler.isolated = false;
  const std::string first = made_by(step);
  for (const BuildStep& other : others) EXPECT_NE(made_by(other), first);
  EXPECT_EQ(made_by(step), first);
}

TEST(BuildStep, ACompilersChildrenCountAgainstItsQuota) {
  BuildStep spinning = step_of("(while :; do :; done); true");
  spinning.compiler.quota.cpu_seconds = 0.1;
  EXPECT_THAT(failure_of(spinning), HasSubstr("more than 0.1 s of CPU time"));
  BuildStep swelling = step_of("{ yes | head -c 40000000; sleep 50; } | tail -n 100000000");
  swelling.compiler.quota.memory_mb = 16;
  EXPECT_THAT(failure_of(swelling), HasSubstr("more than 16 MB of memory"));
  BuildStep littering = step_of("touch $(seq 200); sleep 50");
  littering.compiler.quota.disk_mb = 1;
  EXPECT_THAT(failure_of(littering), HasSubstr("more than 1 MB of disk"));
}

class CacheTest : public testing::Test {
 protected:
  static constexpr std::size_t kEntryBytes = 100 << 10;

  CacheTest() { write_file(build_.path() / "file", std::string(kEntryBytes, 'x')); }

  Artefact store(const std::string& key) const { return cache_.store(key, build_.path()); }
  bool holds(const std::string& key) const { return fs::exists(root_.path() / key); }

  void age(const std::string& key, int minutes) const {
    fs::last_write_time(root_.path() / key,
                        fs::file_time_type::clock::now() - std::chrono::minutes(minutes));
  }

  TempFolder build_;
  TempFolder root_;
  Cache cache_{root_.path(), kEntryBytes * 5 / 2};
};

TEST_F(CacheTest, EvictsTheLeastRecentlyUsed) {
  store("old");
  store("older");
  age("old", 1);
  age("older", 2);
  ASSERT_TRUE(cache_.find("older"));
  store("new");
  EXPECT_TRUE(holds("new") && holds("older"));
  EXPECT_FALSE(holds("old"));
}

TEST_F(CacheTest, NeverEvictsWhatIsInUse) {
  const Artefact used = store("used");
  age("used", 1);
  for (const char* key : {"a", "b", "c"}) store(key);
  EXPECT_EQ(fs::file_size(used.folder() / "file"), kEntryBytes);
}

TEST_F(CacheTest, DropsADamagedEntry) {
  fs::resize_file(store("key").folder() / "file", 1);
  EXPECT_FALSE(cache_.find("key"));
  EXPECT_EQ(fs::file_size(store("key").folder() / "file"), kEntryBytes);
}

TEST_F(CacheTest, ThreadsThatStoreAndEvictAtOnceAllGetWholeEntries) {
  run_on_threads(4, [&](int /*thread*/) {
    for (int round = 0; round < 100; ++round) {
      const std::string key = std::to_string(round % 5);
      const auto found = cache_.find(key);
      const Artefact stored = found ? Artefact() : store(key);
      EXPECT_EQ(fs::file_size((found ? *found : stored).folder() / "file"), kEntryBytes);
    }
  });
}

}  // namespace
}  // namespace tiltjudge::run
