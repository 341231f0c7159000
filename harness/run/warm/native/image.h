// A statically linked program, mapped into this process as the kernel would map it, but not run.
#pragma once

#include <stddef.h>
#include <stdint.h>

struct Image {
  uintptr_t entry;
  uintptr_t segment_table;
  size_t segment_count;
};

/// Ends the worker unless `path` is a static executable for a fixed address on this machine.
struct Image load_image(const char* path);

/// Becomes the program. `arguments` is this process's own `argv`, as the kernel laid it out; the
/// first `skipped` of them, an even number, are hidden from the program.
_Noreturn void enter_image(struct Image image, char** arguments, int skipped);
