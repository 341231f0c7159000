// The worker's side of the protocol, for the workers written in C.
#pragma once

#include <stddef.h>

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

typedef enum ReplyStatus JobRunner(struct Job* job, void* context);

/// The request and reply files, mapped into memory. A forked child does not inherit the mappings.
struct Exchange {
  const char* requests;
  char* replies;
};

struct Exchange tiltjudge_open_exchange(void);

/// Calls `run` for every input that the harness sends.
_Noreturn void tiltjudge_serve(struct Exchange exchange, JobRunner* run, void* context);
