// How the harness talks to a warm worker. Valid as C and as C++; the workers in other languages
// repeat these few numbers.
//
// Inputs and replies travel in two files in memory, and two pipes say whose turn it is:
//
//  1. The worker writes its process id to the idle pipe, and reads from the wake pipe.
//  2. The harness fills the request file, and writes the size of the request to the wake pipe.
//  3. The worker runs the inputs in order. It stores each reply before it starts the next input,
//     so whatever becomes of it, the first input without a reply is the one to blame.
//  4. It goes back to 1 after the last input, after a reply that is not `kReplyFinished`, or once
//     the batch has used its time or its room.
//
// Every number is a 32-bit word in the machine's byte order, with no padding before it.
#pragma once

#include <stdint.h>

enum WorkerDescriptor {
  kInputFile = 0,   ///< The worker may put the current input here, for the solution to read.
  kOutputFile = 1,  ///< Empty again by the time the worker is idle.
  kErrorSink = 2,
  kRequestFile = 3,
  kReplyFile = 4,
  kWakePipe = 5,
  kIdlePipe = 6,
};

/// The start of the request file. The note follows, with its NUL, and then each input as its
/// size and its bytes.
struct RequestHeader {
  uint32_t first_serial;  ///< Inputs are numbered across batches, so a stale reply never fits.
  uint32_t count;
  uint32_t microseconds;  ///< Start no further input after this long,
  uint32_t reply_room;    ///< nor once the replies take this many bytes.
  uint32_t output_limit;
  uint32_t note_size;  ///< See `Runner::set_note`.
};

enum ReplyStatus {
  kReplyFinished = 0,
  kReplyCrashed = 1,
  kReplyOutputLimit = 2,
  kReplyUnsure = 3,  ///< The solution did something that this worker cannot imitate or undo.
};

/// The reply file holds these one after another, each followed by `size` bytes of output.
struct ReplyHeader {
  uint32_t serial;
  uint32_t status;
  uint32_t size;
};
