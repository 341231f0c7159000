// The worker's side of the protocol, for the workers written in C.
#pragma once

#include <stddef.h>
#include <stdlib.h>

#include "harness/run/warm/protocol.h"

/// One run of the solution.
struct Job {
  const char* note;
  const char* input;
  size_t input_size;
  char* output;  ///< Has room for `output_limit` bytes.
  size_t output_size;
  size_t output_limit;
};

/// `argument` is the worker's last, which is as long as any input that is passed this way.
static inline void pass_as_argument(const struct Job* job, char* argument) {
  __builtin_memcpy(argument, job->input, job->input_size);
  argument[job->input_size] = '\0';
}

/// See `Settings::success_status`.
static inline int success_status(void) {
  const char* text = getenv("TILTJUDGE_SUCCESS");
  return text == NULL ? 0 : (int)strtol(text, NULL, 10);
}

typedef enum ReplyStatus JobRunner(struct Job* job, void* context);

/// The request and reply files, mapped into memory. A forked child does not inherit the mappings.
struct Exchange {
  const char* requests;
  char* replies;
};

struct Exchange tiltjudge_open_exchange(void);

/// Calls `run` for every input that the harness sends.
_Noreturn void tiltjudge_serve(struct Exchange exchange, JobRunner* run, void* context);
