// Before `main`, Rust's runtime asks the kernel about its streams, its signals and its stack. The
// snapshot runtime allows none of that, so the linker's --wrap sends the calls here; `kRustWrapped`
// in warm.cpp lists the names.

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>

#include "harness/run/warm/native/runtime.h"
#include "harness/run/warm/native/system.h"

int __real_sigaction(int number, const struct sigaction* action, struct sigaction* before);

/// It only asks whether the standard streams are open.
int __wrap_poll(struct pollfd* streams, nfds_t count, int milliseconds) {
  require(milliseconds == 0);
  for (nfds_t index = 0; index < count; ++index) streams[index].revents = 0;
  return 0;
}

sighandler_t __wrap_signal(int number, sighandler_t handler) {
  require(number == SIGPIPE && handler == SIG_IGN);
  return SIG_DFL;
}

/// Told that faults are handled already, it sets up no handler and no stack of its own.
int __wrap_sigaction(int number, const struct sigaction* action, struct sigaction* before) {
  if (runtime()->job == NULL) return __real_sigaction(number, action, before);
  require(action == NULL);
  *before = (struct sigaction){.sa_handler = SIG_IGN};
  return 0;
}

int __wrap_pthread_getattr_np(pthread_t thread, pthread_attr_t* attributes) {
  (void)thread;
  require(pthread_attr_init(attributes) == 0);
  return ENOSYS;
}
