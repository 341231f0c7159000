// What the native workers share for calling the system. A worker has nobody to tell of a failure:
// it ends, and the harness turns to a slower mode.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/// Not through `_exit`, which the snapshot runtime redirects.
static inline _Noreturn void end_worker(void) {
  for (;;) syscall(SYS_exit_group, 1);
}

static inline void require(bool condition) {
  if (!condition) end_worker();
}

/// Zeroed memory that costs nothing until it is touched.
static inline void* reserve(size_t bytes) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void* memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
  require(memory != MAP_FAILED);
  return memory;
}
