#include "harness/run/warm/native/pages.h"

#include <string.h>

#include "harness/run/warm/native/system.h"

enum {
  kBlockPages = 16,
  kWholeBlock = 0xFFFF,
  // A fault costs as much as some fifty restores of its page, so the list is emptied seldom.
  kRestoresPerList = 4096,
  kTolerableExtraPages = 256,
};

static size_t page_count(const struct Pages* pages, const struct Region* region) {
  return (region->end - region->start) / pages->page_size;
}

static void protect_regions(const struct Pages* pages) {
  for (const struct Region* region = pages->regions; region < pages->regions + kRegionCount;
       ++region) {
    require(mprotect(region->start, region->end - region->start, PROT_READ) == 0);
  }
}

static bool is_written(const struct Region* region, size_t page) {
  return (region->written[page / kBlockPages] >> page % kBlockPages & 1) != 0;
}

static void list_page(struct Pages* pages, struct Region* region, size_t page) {
  const size_t size = pages->page_size;
  char* address = region->start + page * size;
  char* original = NULL;
  if (address[0] != 0 || memcmp(address, address + 1, size - 1) != 0) {
    original = memcpy(pages->originals + pages->original_count++ * size, address, size);
  }
  pages->written[pages->written_count++] = (struct WrittenPage){address, original};
  region->written[page / kBlockPages] |= 1 << page % kBlockPages;
}

/// A sweep through a large array, or a deep recursion, gets a block at a time.
static bool continues_sweep(const struct Region* region, size_t page) {
  const uint16_t* block = region->written + page / kBlockPages;
  return block[-1] == kWholeBlock || block[1] == kWholeBlock;
}

static void open_pages(struct Pages* pages, struct Region* region, size_t faulted) {
  const bool sweep = continues_sweep(region, faulted);
  const size_t first = sweep ? faulted - faulted % kBlockPages : faulted;
  size_t end = first + (sweep ? kBlockPages : 1);
  if (end > page_count(pages, region)) end = page_count(pages, region);
  for (size_t page = first; page < end; ++page) {
    if (!is_written(region, page)) list_page(pages, region, page);
  }
  require(mprotect(region->start + first * pages->page_size, (end - first) * pages->page_size,
                   PROT_READ | PROT_WRITE) == 0);
}

static struct Region* region_of(struct Pages* pages, const char* address) {
  for (struct Region* region = pages->regions; region < pages->regions + kRegionCount; ++region) {
    if (address >= region->start && address < region->end) return region;
  }
  return NULL;
}

/// So that the pages of one demanding input do not slow all the inputs after it.
static void empty_list(struct Pages* pages) {
  for (size_t index = 0; index < pages->written_count; ++index) {
    const char* address = pages->written[index].address;
    struct Region* region = region_of(pages, address);
    region->written[(address - region->start) / pages->page_size / kBlockPages] = 0;
  }
  pages->written_count = pages->original_count = pages->restores = 0;
  protect_regions(pages);
}

void tiltjudge_watch_pages(struct Pages* pages) {
  const size_t size = pages->page_size;
  size_t total = 0;
  for (struct Region* region = pages->regions; region < pages->regions + kRegionCount; ++region) {
    region->start -= (uintptr_t)region->start % size;
    region->end += -(uintptr_t)region->end % size;
    // With a spare block at either end, every block has two neighbours.
    const size_t blocks = page_count(pages, region) / kBlockPages + 3;
    region->written = (uint16_t*)reserve(blocks * sizeof(uint16_t)) + 1;
    total += page_count(pages, region);
  }
  pages->written = reserve(total * sizeof(struct WrittenPage));
  pages->originals = reserve(total * size);
  protect_regions(pages);
}

bool tiltjudge_allow_write(struct Pages* pages, const char* address) {
  struct Region* region = region_of(pages, address);
  if (region == NULL) return false;
  const size_t page = (address - region->start) / pages->page_size;
  if (is_written(region, page)) return false;
  open_pages(pages, region, page);
  return true;
}

void tiltjudge_restore_pages(struct Pages* pages) {
  for (size_t index = 0; index < pages->written_count; ++index) {
    const struct WrittenPage page = pages->written[index];
    if (page.original != NULL) {
      memcpy(page.address, page.original, pages->page_size);
    } else {
      memset(page.address, 0, pages->page_size);
    }
  }
  if (pages->restores++ == 0) pages->first_count = pages->written_count;
  const bool outgrown = pages->written_count > 2 * pages->first_count + kTolerableExtraPages;
  if (outgrown || pages->restores == kRestoresPerList) empty_list(pages);
}
