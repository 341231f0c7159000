// Runs a statically linked C or C++ solution again and again in one process.
//
// A constructor that comes just before the solution's own takes a snapshot of memory and never
// returns. For each input it runs the remaining constructors, `main` and `exit` on a separate
// stack, catches `_exit`, and puts the memory back.

#include <fenv.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <ucontext.h>

#include "harness/run/warm/native/filter.h"
#include "harness/run/warm/native/runtime.h"

enum { kSignalStackBytes = 1 << 16, kStackGuardBytes = 1 << 20 };

typedef void Constructor(int count, char** arguments, char** environment);

extern Constructor* const __init_array_start[];
extern Constructor* const __init_array_end[];
extern char __data_start[];
extern char _end[];
extern int main(int count, char** arguments, char** environment);

// Weak, and so null unless the solution itself uses them.
extern void construct_iostreams(void* unused) __asm__("_ZNSt8ios_base4InitC1Ev")
    __attribute__((weak));
extern void destroy_iostreams(void* unused) __asm__("_ZNSt8ios_base4InitD1Ev")
    __attribute__((weak));
extern const void* _Unwind_Find_FDE(void* address, void* bases) __attribute__((weak));

static Constructor take_over;

static void run_solution(void) {
  char** arguments = runtime()->arguments;
  char** environment = runtime()->environment;
  const int count = arguments[1] == NULL ? 1 : 2;
  if (count == 2) pass_as_argument(runtime()->job, arguments[1]);
  Constructor* const* constructor = __init_array_start;
  while (*constructor != take_over) ++constructor;
  while (++constructor != __init_array_end) (*constructor)(count, arguments, environment);
  exit(main(count, arguments, environment));
}

/// Marks a place on the solution's stack to jump to. `setcontext` would cost a system call a time.
static void mark_start(void) {
  if (_setjmp(runtime()->solution_start) == 0) _longjmp(runtime()->job_end, 1);
  run_solution();
}

static enum ReplyStatus run_job(struct Job* job, void* context) {
  struct Runtime* state = context;
  state->job = job;
  state->input_position = 0;
  if (_setjmp(state->job_end) == 0) _longjmp(state->solution_start, 1);
  state->job = NULL;
  if (fegetround() != FE_TONEAREST) require(fesetround(FE_TONEAREST) == 0);
  tiltjudge_restore_pages(&state->pages);
  return state->status;
}

static void on_fault(int signal, siginfo_t* details, void* context) {
  (void)context;
  const bool refused_access = signal == SIGSEGV && details->si_code == SEGV_ACCERR;
  if (refused_access && tiltjudge_allow_write(&runtime()->pages, details->si_addr)) return;
  require(runtime()->job != NULL);
  end_job(kReplyCrashed);
}

static void catch_faults(void) {
  const stack_t stack = {.ss_sp = reserve(kSignalStackBytes), .ss_size = kSignalStackBytes};
  require(sigaltstack(&stack, NULL) == 0);
  const struct sigaction action = {.sa_sigaction = on_fault,
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
  for (size_t index = 0; index < sizeof signals / sizeof *signals; ++index) {
    require(sigaction(signals[index], &action, NULL) == 0);
  }
}

static void flush_iostreams(void) { destroy_iostreams(&(char){0}); }

/// Does once what the libraries would otherwise do anew for every input.
static void warm_libraries(void) {
  if (construct_iostreams != NULL) {
    construct_iostreams(&(char){0});
    require(atexit(flush_iostreams) == 0);
  }
  // The first exception sorts the unwinding tables.
  void* bases[3];
  if (_Unwind_Find_FDE != NULL) _Unwind_Find_FDE((char*)run_solution + 1, bases);
}

/// Grows the heap once and for all. The region includes the thread's own storage, just below it.
static struct Region prepare_heap(size_t bytes, size_t page_size) {
  require(mallopt(M_MMAP_MAX, 0) == 1 && mallopt(M_TRIM_THRESHOLD, -1) == 1);
  char* volatile block = malloc(bytes);
  require(block != NULL);
  char* start = block - (uintptr_t)block % page_size;
  free(block);
  while (start - page_size >= _end && msync(start - page_size, page_size, MS_ASYNC) == 0) {
    start -= page_size;
  }
  return (struct Region){.start = start, .end = sbrk(0)};
}

static void visit_stack(char* stack, size_t bytes) {
  ucontext_t visit;
  require(getcontext(&visit) == 0);
  visit.uc_stack = (stack_t){.ss_sp = stack, .ss_size = bytes};
  visit.uc_link = NULL;
  makecontext(&visit, mark_start, 0);
  if (_setjmp(runtime()->job_end) == 0) require(setcontext(&visit) == 0);
}

static struct Region prepare_stack(size_t bytes) {
  char* guard = reserve(kStackGuardBytes + bytes);
  require(mprotect(guard, kStackGuardBytes, PROT_NONE) == 0);
  char* stack = guard + kStackGuardBytes;
  visit_stack(stack, bytes);
  return (struct Region){.start = stack, .end = stack + bytes};
}

/// A snapshot undoes nothing in the kernel. So a thread, an open file, a new mapping or a signal
/// handler ends the worker, rather than leak into the next input.
static void forbid_lasting_effects(void) {
#define ALLOW(call) FILTER_IF_EQUAL(SYS_##call, SECCOMP_RET_ALLOW)
  const struct sock_filter steps[] = {
      FILTER_LOAD(nr),
      ALLOW(rt_sigprocmask),
      ALLOW(rt_sigreturn),
      ALLOW(mprotect),
      ALLOW(futex),
      ALLOW(clock_gettime),
      ALLOW(clock_nanosleep),
      ALLOW(gettimeofday),
      ALLOW(getrandom),
      ALLOW(sysinfo),
      ALLOW(prlimit64),
      ALLOW(getpid),
      ALLOW(gettid),
      ALLOW(tgkill),
      ALLOW(exit_group),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_read, 2, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_write, 1, 0),
      FILTER_RETURN(SECCOMP_RET_KILL_PROCESS),
      FILTER_LOAD(args[0]),
      FILTER_IF_EQUAL(kWakePipe, SECCOMP_RET_ALLOW),
      FILTER_IF_EQUAL(kIdlePipe, SECCOMP_RET_ALLOW),
      FILTER_RETURN(SECCOMP_RET_KILL_PROCESS),
  };
#undef ALLOW
  install_filter(steps, sizeof steps);
}

static struct Runtime* map_runtime(void) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE;
  require(mmap(runtime(), sizeof *runtime(), PROT_READ | PROT_WRITE, flags, -1, 0) == runtime());
  return runtime();
}

__attribute__((constructor)) static void take_over(int count, char** arguments,
                                                   char** environment) {
  // The stack limit is the memory limit, and so a fit size for the heap as well.
  struct rlimit memory;
  require(count <= 2 && getrlimit(RLIMIT_STACK, &memory) == 0);
  struct Runtime* state = map_runtime();
  state->arguments = arguments;
  state->success_status = success_status();
  state->environment = environment;
  const struct Exchange exchange = tiltjudge_open_exchange();
  warm_libraries();
  catch_faults();

  struct Pages* pages = &state->pages;
  pages->page_size = getpagesize();
  pages->regions[0] = (struct Region){.start = __data_start, .end = _end};
  pages->regions[1] = prepare_heap(memory.rlim_cur, pages->page_size);
  pages->regions[2] = prepare_stack(memory.rlim_cur);
  tiltjudge_watch_pages(pages);
  forbid_lasting_effects();
  tiltjudge_serve(exchange, run_job, state);
}
