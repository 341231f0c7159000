// Standard input, standard output and exit without system calls. The linker's --wrap sends the C
// and C++ libraries' calls here; `kWrapped` in warm.cpp lists the names.

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include "harness/run/warm/native/runtime.h"

#define ALSO_WRAPS(name, wrapper) \
  extern __typeof__(wrapper) __wrap_##name __attribute__((alias(#wrapper)))

static int failure(int cause) {
  errno = cause;
  return -1;
}

/// Instrumented solutions call this in place of `getenv`.
const char* tiltjudge_note(void) { return runtime()->job->note; }

ssize_t __wrap_read(int descriptor, void* buffer, size_t size) {
  if (descriptor != STDIN_FILENO) return failure(EBADF);
  struct Runtime* state = runtime();
  if (state->input_position >= state->job->input_size) return 0;
  const size_t left = state->job->input_size - state->input_position;
  if (size > left) size = left;
  memcpy(buffer, state->job->input + state->input_position, size);
  state->input_position += size;
  return (ssize_t)size;
}
ALSO_WRAPS(__read, __wrap_read);

ssize_t __wrap_write(int descriptor, const void* bytes, size_t size) {
  if (descriptor == STDERR_FILENO) return (ssize_t)size;
  if (descriptor != STDOUT_FILENO) return failure(EBADF);
  struct Job* job = runtime()->job;
  if (size > job->output_limit - job->output_size) end_job(kReplyOutputLimit);
  memcpy(job->output + job->output_size, bytes, size);
  job->output_size += size;
  return (ssize_t)size;
}
ALSO_WRAPS(__write, __wrap_write);

ssize_t __wrap_writev(int descriptor, const struct iovec* parts, int count) {
  ssize_t total = 0;
  for (int index = 0; index < count; ++index) {
    const ssize_t written = __wrap_write(descriptor, parts[index].iov_base, parts[index].iov_len);
    if (written < 0) return written;
    total += written;
  }
  return total;
}

/// As in a cold run, the input is a regular file and the outputs are pipes.
int __wrap_fstat(int descriptor, struct stat* status) {
  if (descriptor < STDIN_FILENO || descriptor > STDERR_FILENO) return failure(EBADF);
  *status = (struct stat){.st_mode = S_IFIFO, .st_blksize = 4096};
  if (descriptor == STDIN_FILENO) {
    status->st_mode = S_IFREG;
    status->st_size = (off_t)runtime()->job->input_size;
  }
  return 0;
}
ALSO_WRAPS(fstat64, __wrap_fstat);
ALSO_WRAPS(__fstat64, __wrap_fstat);

off_t __wrap_lseek(int descriptor, off_t offset, int origin) {
  if (descriptor != STDIN_FILENO) return failure(ESPIPE);
  struct Runtime* state = runtime();
  if (origin == SEEK_CUR) offset += (off_t)state->input_position;
  if (origin == SEEK_END) offset += (off_t)state->job->input_size;
  if (offset < 0) return failure(EINVAL);
  state->input_position = offset;
  return offset;
}
ALSO_WRAPS(lseek64, __wrap_lseek);
ALSO_WRAPS(__lseek64, __wrap_lseek);

/// Reached through `fclose`, which itself makes the stream unusable.
int __wrap___close_nocancel(int descriptor) {
  return descriptor <= STDERR_FILENO ? 0 : failure(EBADF);
}

/// `exit` ends here, after the handlers and destructors have run and the streams are flushed.
void __wrap__exit(int status) {
  end_job((status & 0xFF) == runtime()->success_status ? kReplyFinished : kReplyCrashed);
}
ALSO_WRAPS(_Exit, __wrap__exit);
