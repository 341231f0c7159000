// The state of the snapshot runtime, which is linked into a C or C++ solution.
#pragma once

#include <setjmp.h>
#include <stdbool.h>

#include "harness/run/warm/native/batches.h"
#include "harness/run/warm/native/pages.h"

struct Runtime {
  struct Job* job;  ///< Null while no solution code runs.
  size_t input_position;
  enum ReplyStatus status;
  struct Pages pages;
  jmp_buf solution_start;
  jmp_buf job_end;
  char** arguments;
  char** environment;
  int success_status;
};

/// At a fixed address and not in a global variable: the snapshot does not roll it back, a write
/// past the end of an array does not reach it, and the solution's globals keep their neighbours.
/// A solution that does input or output before it is mapped crashes, and is run in another mode.
static inline struct Runtime* runtime(void) { return (struct Runtime*)0x2000000000; }

/// Leaves the solution, from however deep inside it.
static inline _Noreturn void end_job(enum ReplyStatus status) {
  runtime()->status = status;
  _longjmp(runtime()->job_end, 1);
}
