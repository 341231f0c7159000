#include "harness/run/warm/native/batches.h"

#include <stdatomic.h>
#include <string.h>
#include <time.h>

#include "harness/run/warm/native/system.h"

static char* map_whole_file(int descriptor, int protection) {
  const long size = syscall(SYS_lseek, descriptor, 0L, SEEK_END);
  require(size > 0);
  char* bytes = mmap(NULL, size, protection, MAP_SHARED, descriptor, 0);
  require(bytes != MAP_FAILED && madvise(bytes, size, MADV_DONTFORK) == 0);
  return bytes;
}

static uint64_t microseconds_now(void) {
  struct timespec now;
  require(clock_gettime(CLOCK_MONOTONIC, &now) == 0);
  return now.tv_sec * UINT64_C(1000000) + now.tv_nsec / 1000;
}

static void wait_for_request(uint32_t process_id) {
  uint32_t request_size = 0;
  require(syscall(SYS_write, kIdlePipe, &process_id, sizeof process_id) == sizeof process_id);
  require(syscall(SYS_read, kWakePipe, &request_size, sizeof request_size) == sizeof request_size);
}

/// The serial goes last, so that a worker killed halfway leaves no reply that looks whole.
static void store_reply(char* place, struct ReplyHeader reply) {
  const size_t serial_size = sizeof reply.serial;
  memcpy(place + serial_size, (char*)&reply + serial_size, sizeof reply - serial_size);
  atomic_signal_fence(memory_order_release);
  memcpy(place, &reply.serial, serial_size);
}

static void run_batch(struct Exchange exchange, JobRunner* run, void* context) {
  struct RequestHeader request;
  memcpy(&request, exchange.requests, sizeof request);
  const uint64_t deadline = microseconds_now() + request.microseconds;
  const char* note = exchange.requests + sizeof request;
  const char* next = note + request.note_size;
  size_t used = 0;
  for (uint32_t index = 0; index < request.count; ++index) {
    uint32_t input_size = 0;
    memcpy(&input_size, next, sizeof input_size);
    struct Job job = {.note = note,
                      .input = next + sizeof input_size,
                      .input_size = input_size,
                      .output = exchange.replies + used + sizeof(struct ReplyHeader),
                      .output_limit = request.output_limit};
    const enum ReplyStatus status = run(&job, context);
    store_reply(exchange.replies + used,
                (struct ReplyHeader){request.first_serial + index, status, job.output_size});
    next += sizeof input_size + input_size;
    used += sizeof(struct ReplyHeader) + job.output_size;
    if (status != kReplyFinished || used > request.reply_room) return;
    if (microseconds_now() > deadline) return;
  }
}

struct Exchange tiltjudge_open_exchange(void) {
  return (struct Exchange){map_whole_file(kRequestFile, PROT_READ),
                           map_whole_file(kReplyFile, PROT_READ | PROT_WRITE)};
}

void tiltjudge_serve(struct Exchange exchange, JobRunner* run, void* context) {
  const uint32_t process_id = getpid();
  for (;;) {
    wait_for_request(process_id);
    run_batch(exchange, run, context);
  }
}
