// fork_server CPU_SECONDS UNSURE_ABOVE_KB isolated|open PROGRAM [ROOM_FOR_AN_ARGUMENT]
//
// Runs a static executable in a forked child for each input, which saves the `exec` and the
// setting up of a sandbox. This process is allowed to fork, so it never runs an instruction of the
// solution: it only maps the file, and each child gives up that right before it jumps in.

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "harness/run/warm/native/batches.h"
#include "harness/run/warm/native/filter.h"
#include "harness/run/warm/native/image.h"

enum { kProgramArgument = 4 };

struct Server {
  char** arguments;
  rlim_t cpu_seconds;
  long unsure_above_kb;
  bool isolated;
  struct Image image;
};

/// Denies what the sandbox allows to a fork server and not to a solution.
static void become_solution(void) {
  const int denied = SECCOMP_RET_ERRNO | EPERM;
  const struct sock_filter steps[] = {
      FILTER_LOAD(nr),
#ifdef SYS_fork
      FILTER_IF_EQUAL(SYS_fork, denied),
      FILTER_IF_EQUAL(SYS_vfork, denied),
#endif
      FILTER_IF_EQUAL(SYS_clone3, SECCOMP_RET_ERRNO | ENOSYS),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 0, 4),
      FILTER_LOAD(args[0]),
      BPF_STMT(BPF_ALU | BPF_AND | BPF_K, CLONE_THREAD),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 0, 5, 0),
      FILTER_RETURN(SECCOMP_RET_ALLOW),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_mmap, 0, 4),
      FILTER_LOAD(args[3]),
      BPF_STMT(BPF_ALU | BPF_AND | BPF_K, MAP_SHARED | MAP_ANONYMOUS),
      FILTER_IF_EQUAL(MAP_SHARED | MAP_ANONYMOUS, denied),
      FILTER_RETURN(SECCOMP_RET_ALLOW),
  };
  install_filter(steps, sizeof steps);
}

static _Noreturn void run_child(const struct Server* server) {
  for (int descriptor = kRequestFile; descriptor <= kIdlePipe; ++descriptor) {
    require(close(descriptor) == 0);
  }
  const struct rlimit cpu = {server->cpu_seconds, server->cpu_seconds};
  require(setrlimit(RLIMIT_CPU, &cpu) == 0);
  if (server->isolated) become_solution();
  enter_image(server->image, server->arguments, kProgramArgument);
}

static void offer_input(const struct Job* job) {
  require(pwrite(kInputFile, job->input, job->input_size, 0) == (ssize_t)job->input_size);
  require(ftruncate(kInputFile, (off_t)job->input_size) == 0);
  require(lseek(kInputFile, 0, SEEK_SET) == 0);
}

/// False if there is too much of it.
static bool collect_output(struct Job* job) {
  const off_t size = lseek(kOutputFile, 0, SEEK_END);
  const bool fits = size >= 0 && (size_t)size <= job->output_limit;
  job->output_size = fits ? size : 0;
  require(pread(kOutputFile, job->output, job->output_size, 0) == (ssize_t)job->output_size);
  require(ftruncate(kOutputFile, 0) == 0 && lseek(kOutputFile, 0, SEEK_SET) == 0);
  return fits;
}

static enum ReplyStatus run_job(struct Job* job, void* context) {
  const struct Server* server = context;
  offer_input(job);
  char* argument = server->arguments[kProgramArgument + 1];
  if (argument != NULL) pass_as_argument(job, argument);
  const pid_t child = fork();
  if (child == 0) run_child(server);
  int status = 0;
  struct rusage usage;
  require(child > 0 && wait4(child, &status, 0, &usage) == child);
  if (!collect_output(job)) return kReplyOutputLimit;
  if (usage.ru_maxrss > server->unsure_above_kb) return kReplyUnsure;
  return WIFEXITED(status) && WEXITSTATUS(status) == success_status() ? kReplyFinished
                                                                      : kReplyCrashed;
}

int main(int count, char** arguments) {
  require(count > kProgramArgument);
  struct Server server = {.arguments = arguments,
                          .cpu_seconds = strtoul(arguments[1], NULL, 10),
                          .unsure_above_kb = strtol(arguments[2], NULL, 10),
                          .isolated = strcmp(arguments[3], "open") != 0,
                          .image = load_image(arguments[kProgramArgument])};
  tiltjudge_serve(tiltjudge_open_exchange(), run_job, &server);
}
