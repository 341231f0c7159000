#include "harness/run/warm/native/image.h"

#include <elf.h>
#include <fcntl.h>
#include <string.h>

#include "harness/run/warm/native/system.h"

enum { kMostSegments = 32 };

/// This program's own header, supplied by the linker.
extern const Elf64_Ehdr __ehdr_start;

static uintptr_t page_start(uintptr_t address) { return address - address % getpagesize(); }
static uintptr_t page_end(uintptr_t address) { return page_start(address + getpagesize() - 1); }

static int protection_of(const Elf64_Phdr* segment) {
  return ((segment->p_flags & PF_R) != 0 ? PROT_READ : 0) |
         ((segment->p_flags & PF_W) != 0 ? PROT_WRITE : 0) |
         ((segment->p_flags & PF_X) != 0 ? PROT_EXEC : 0);
}

/// Never over an existing mapping: the program's bytes must not replace this one's.
static void map_range(uintptr_t start, uintptr_t end, int protection, int file, off_t offset) {
  if (end <= start) return;
  const int flags = MAP_PRIVATE | MAP_FIXED_NOREPLACE | (file < 0 ? MAP_ANONYMOUS : 0);
  require(mmap((void*)start, end - start, protection, flags, file, offset) == (void*)start);
}

static void map_segment(const Elf64_Phdr* segment, int file) {
  const uintptr_t stored_end = segment->p_vaddr + segment->p_filesz;
  require(stored_end > segment->p_vaddr);
  map_range(page_start(segment->p_vaddr), page_end(stored_end), protection_of(segment), file,
            (off_t)page_start(segment->p_offset));
  if (segment->p_memsz <= segment->p_filesz) return;
  require((segment->p_flags & PF_W) != 0 && page_end(stored_end) >= stored_end);
  memset((void*)stored_end, 0, page_end(stored_end) - stored_end);
  map_range(page_end(stored_end), page_end(segment->p_vaddr + segment->p_memsz),
            protection_of(segment), -1, 0);
}

static Elf64_Ehdr read_header(int file) {
  Elf64_Ehdr header;
  require(pread(file, &header, sizeof header, 0) == sizeof header);
  require(memcmp(header.e_ident, __ehdr_start.e_ident, EI_VERSION) == 0);
  require(header.e_machine == __ehdr_start.e_machine && header.e_type == ET_EXEC);
  require(header.e_phentsize == sizeof(Elf64_Phdr) && header.e_phnum <= kMostSegments);
  return header;
}

struct Image load_image(const char* path) {
  const int file = open(path, O_RDONLY);
  const Elf64_Ehdr header = read_header(file);
  Elf64_Phdr segments[kMostSegments];
  const ssize_t table_size = (ssize_t)(header.e_phnum * sizeof *segments);
  require(pread(file, segments, table_size, (off_t)header.e_phoff) == table_size);

  struct Image image = {.entry = header.e_entry, .segment_count = header.e_phnum};
  for (const Elf64_Phdr* segment = segments; segment < segments + header.e_phnum; ++segment) {
    require(segment->p_type != PT_INTERP);
    require(segment->p_type != PT_GNU_STACK || (segment->p_flags & PF_X) == 0);
    if (segment->p_type != PT_LOAD) continue;
    map_segment(segment, file);
    if (segment->p_offset == 0) image.segment_table = segment->p_vaddr + header.e_phoff;
  }
  require(image.segment_table != 0 && close(file) == 0);
  return image;
}

static char** after_null(char** strings) {
  while (*strings != NULL) ++strings;
  return strings + 1;
}

void enter_image(struct Image image, char** arguments, int skipped) {
  // The kernel's stack holds argc, then the arguments, the environment and the auxiliary vector.
  for (Elf64_auxv_t* fact = (Elf64_auxv_t*)after_null(after_null(arguments));
       fact->a_type != AT_NULL; ++fact) {
    if (fact->a_type == AT_ENTRY) fact->a_un.a_val = image.entry;
    if (fact->a_type == AT_PHDR) fact->a_un.a_val = image.segment_table;
    if (fact->a_type == AT_PHNUM) fact->a_un.a_val = image.segment_count;
  }
  long* stack = (long*)arguments - 1;
  stack[skipped] = stack[0] - skipped;
  stack += skipped;
  // The zeroed register would otherwise be taken for a function to call at exit.
#if defined(__x86_64__)
  __asm__ volatile("mov %0, %%rsp; jmp *%1" : : "S"(stack), "c"(image.entry), "d"(0L) : "memory");
#elif defined(__aarch64__)
  __asm__ volatile("mov sp, %0; mov x0, 0; br %1"
                   :
                   : "r"(stack), "r"(image.entry)
                   : "x0", "memory");
#endif
  end_worker();
}
