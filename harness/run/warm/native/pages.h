// A snapshot of memory that restores only the pages that were written.
//
// Watched memory is read-only. The first write to a page faults; the page is then copied, listed
// and made writable. From there on it costs one copy per input and no system call.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { kRegionCount = 3 };

struct Region {
  char* start;
  char* end;
  uint16_t* written;  ///< One bit for each page, so one element for each block of sixteen.
};

struct WrittenPage {
  char* address;
  const char* original;  ///< Null for a page of zeros.
};

struct Pages {
  size_t page_size;
  struct Region regions[kRegionCount];
  struct WrittenPage* written;
  size_t written_count;
  char* originals;
  size_t original_count;
  size_t restores;     ///< Since the list was last emptied.
  size_t first_count;  ///< The length of the list at the first of those.
};

/// Takes the snapshot of `pages->regions`, whose bounds are widened to whole pages.
void tiltjudge_watch_pages(struct Pages* pages);

/// Handles a fault at `address`. False if it was not a first write to a watched page.
bool tiltjudge_allow_write(struct Pages* pages, const char* address);

void tiltjudge_restore_pages(struct Pages* pages);
