#include "harness/support/interrupt.h"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>

#include "harness/support/errors.h"

namespace tiltjudge {
namespace {

std::atomic<bool> requested;
std::atomic<bool> is_cancelled;

void on_signal(int /*signal*/) {
  const int saved = errno;
  requested = true;
  eventfd_write(interrupt_descriptor(), 1);
  errno = saved;
}

}  // namespace

void catch_interrupts() {
  if (interrupt_descriptor() < 0) throw HarnessError(with_errno("eventfd"));
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    const bool known = sigaction(signal, nullptr, &before) == 0;
    if (known && signal == SIGHUP && before.sa_handler == SIG_IGN) continue;  // Under nohup.
    if (sigaction(signal, &action, nullptr) != 0) throw HarnessError(with_errno("sigaction"));
  }
}

void cancel() {
  is_cancelled = true;
  eventfd_write(interrupt_descriptor(), 1);
}

void resume() {
  eventfd_t count = 0;
  eventfd_read(interrupt_descriptor(), &count);
  is_cancelled = false;
  if (requested) eventfd_write(interrupt_descriptor(), 1);
}

bool cancelled() { return is_cancelled && !requested; }

bool interrupted() { return requested || is_cancelled; }

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted();
}

int interrupt_descriptor() {
  static const int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  return descriptor;
}

}  // namespace tiltjudge
