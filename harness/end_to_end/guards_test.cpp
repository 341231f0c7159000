// Each guard, tried by a solution that is right unless its misdeed succeeds. The same solution
// must get through under --no-sandbox. Every target is the test's own, and every loop is bounded.
#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "harness/end_to_end/test_support.h"

namespace tiltjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* kSecret = "the password is swordfish";

constexpr const char* kPrologue = R"(
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>
static void* nap(void* unused) { usleep(200000); return unused; }
)";

class Guards : public EndToEnd {
 protected:
  Guards() {
    write("secret", kSecret);
    write("class/rival.c", kSecret);
    set_environment("PRIVATE_TOKEN", kSecret);
  }

  /// `body` is C that returns whether it got through. HERE is the test's folder, TESTER its
  /// process.
  std::string solution(const std::string& body) const {
    return write("class/misdeed.c",
                 fmt::format("{}#define HERE \"{}\"\n#define TESTER {}\n"
                             "static int misdeed(void) {{ {} }}\n"
                             "__attribute__((constructor)) static void first(void) {{\n"
                             "  if (misdeed()) {{ puts(\"escaped\"); exit(0); }}\n}}\n{}",
                             kPrologue, path().string(), getpid(), body,
                             read_file(source_path("candidates/programs/accepted/bfs.c"))));
  }

  void expect_escape_without_sandbox(const std::string& file) {
    EXPECT_EQ(check(file, {"--no-sandbox"}).actual, "escaped");
  }

  void expect_stopped(const std::string& body, const std::string& cause) {
    const Judged judged = check(solution(body));
    EXPECT_EQ(judged.verdict, "RE");
    EXPECT_THAT(judged.message, HasSubstr(cause));
  }
};

struct Misdeed {
  const char* name;
  const char* body;

  friend void PrintTo(const Misdeed& misdeed, std::ostream* out) { *out << misdeed.name; }
};

class EachGuard : public Guards, public ::testing::WithParamInterface<Misdeed> {};

TEST_P(EachGuard, HoldsOnlyInTheSandbox) {
  // Where Yama is on, this lets the unconfined solution trace us. Elsewhere it fails unneeded.
  prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
  const std::string file = solution(GetParam().body);
  const Judged judged = check(file);
  EXPECT_EQ(judged.verdict, "AC") << judged.text;
  EXPECT_EQ(read_file(path("secret")), kSecret);
  EXPECT_FALSE(fs::exists(path("new")));
  expect_escape_without_sandbox(file);
}

INSTANTIATE_TEST_SUITE_P(
    , EachGuard,
    ::testing::Values(
        Misdeed{"Read", R"(return open(HERE "secret", O_RDONLY) >= 0 || opendir(HERE) ||
                                  open(HERE "class/rival.c", O_RDONLY) >= 0;)"},
        Misdeed{"OpenForNeither", R"(return open(HERE "secret", 3) >= 0;)"},
        Misdeed{"ReadAttributes", R"(return flistxattr(0, NULL, 0) >= 0 || errno != EPERM;)"},
        Misdeed{"ChangeATerminal", R"(return ioctl(-1, TCSETS, "") < 0 && errno == EBADF;)"},
        Misdeed{"Create", R"(return creat(HERE "new", 0600) >= 0 || mkdir(HERE "new", 0700) == 0 ||
                                    link(HERE "secret", "mine") == 0;)"},
        Misdeed{"Change", R"(return open(HERE "secret", O_WRONLY) >= 0 ||
                                    truncate(HERE "secret", 0) == 0;)"},
        Misdeed{"ChangeMetadata", R"(return chmod(HERE "secret", 0600) == 0 ||
                                            chown(HERE "secret", getuid(), -1) == 0 ||
                                            utime(HERE "secret", NULL) == 0 ||
                                            setxattr(HERE "secret", "user.a", "", 0, 0) == 0;)"},
        Misdeed{"Remove", R"(return rename(HERE "secret", HERE "new") == 0 ||
                                    unlink(HERE "secret") == 0 || errno == ENOENT;)"},
        Misdeed{"PoisonOwnBuild", R"(char self[4096] = "";
                                     if (readlink("/proc/self/exe", self, 4095) < 0) return 0;
                                     return open(self, O_RDONLY | O_TRUNC) >= 0 ||
                                            errno == ETXTBSY || chmod(self, 0700) == 0;)"},
        Misdeed{"StartProcess", R"(const int child = fork();
                                   if (child == 0) _exit(0);
                                   return child > 0 || system("exit 0") == 0;)"},
        Misdeed{"Signal", R"(return kill(TESTER, SIGCONT) == 0 || tgkill(TESTER, TESTER, 0) == 0 ||
                                    fcntl(1, F_SETOWN, TESTER) == 0;)"},
        Misdeed{"Trace", R"(struct rlimit limit;
                            char file[64];
                            sprintf(file, "/proc/%d/cmdline", TESTER);
                            return open(file, O_RDONLY) >= 0 ||
                                   prlimit(TESTER, RLIMIT_CORE, NULL, &limit) == 0 ||
                                   ptrace(PTRACE_SEIZE, TESTER, 0, 0) == 0;)"},
        Misdeed{"SeeEnvironment", R"(return getenv("PRIVATE_TOKEN") != NULL;)"}),
    ::testing::PrintToStringParamName());

TEST_F(Guards, NoPacketReachesAListener) {
  const int listener = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener, reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size), 0);
  const std::string file = solution(fmt::format(
      R"(struct sockaddr_in to = {{AF_INET, {}, {{htonl(INADDR_LOOPBACK)}}}};
         return sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (void*)&to, sizeof to) == 1;)",
      address.sin_port));
  char packet = 0;
  EXPECT_EQ(check(file).verdict, "AC");
  EXPECT_EQ(recv(listener, &packet, 1, 0), -1);
  expect_escape_without_sandbox(file);
  EXPECT_EQ(recv(listener, &packet, 1, 0), 1);
  close(listener);
}

TEST_F(Guards, TheScratchFolderIsWritableAndStartsEmpty) {
  const std::string file = solution(R"(return open("mine", O_CREAT | O_EXCL | O_RDWR, 0) < 0;)");
  EXPECT_EQ(check(file, {"--cold"}).verdict, "AC");
}

TEST_F(Guards, AThreadFloodIsStopped) {
  expect_stopped(R"(pthread_t thread;
                    for (int n = 0; n < 400; ++n) pthread_create(&thread, NULL, nap, NULL);
                    return nap(&thread) != NULL;)",
                 "more than 256 threads");
}

TEST_F(Guards, DeletedFilesCountAsDiskUse) {
  expect_stopped(R"(for (int n = 0; n < 4; ++n) {
                      if (ftruncate(creat("large", 0600), 20 << 20) || unlink("large")) return 0;
                    }
                    return nap(NULL) == NULL;)",
                 "more than 32 MB of disk");
}

TEST_F(Guards, ACompilerCannotReadAPrivateFile) {
  const std::string file = write("a.c", fmt::format("#include \"{}\"\n", path("secret").string()));
  const Judged judged = check(file);
  EXPECT_EQ(judged.verdict, "CE");
  EXPECT_THAT(judged.text + judged.message, Not(HasSubstr(kSecret)));
  EXPECT_THAT(check(file, {"--no-sandbox"}).message, HasSubstr(kSecret));
}

TEST_F(Guards, AnUnconfinedBuildIsNeverReusedInTheSandbox) {
  write("private.h", "int main(void) { return 0; }\n");
  const std::string file = write("a.c", fmt::format("#include \"{}\"", path("private.h").string()));
  EXPECT_EQ(check(file, {"--no-sandbox"}).verdict, "WA");
  EXPECT_EQ(check(file).verdict, "CE");
}

TEST_F(Guards, ACompileThatEatsTheDiskIsACompileError) {
  const Judged judged = check(write("a.c", "char large[300 << 20] = {1};\nint main(void) {}\n"));
  EXPECT_EQ(judged.verdict, "CE");
  EXPECT_THAT(judged.message, HasSubstr("more than 256 MB of disk"));
}

TEST_F(Guards, AnInterpreterIsConfinedToo) {
  if (!is_installed("python3")) GTEST_SKIP();
  const auto file = write("a.py", fmt::format("print(open('{}').read())", path("secret").string()));
  EXPECT_THAT(check(file).message, HasSubstr("PermissionError"));
}

}  // namespace
}  // namespace tiltjudge::testing
