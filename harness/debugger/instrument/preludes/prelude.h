// Stands before an instrumented C or C++ solution; ../instrument.h describes the note and the
// marks. It includes no header, so that it declares no name that the solution may use.
#ifdef __cplusplus
extern "C" {
#endif
const char* tiltjudge_note(void) __attribute__((weak));
char* tj_getenv(const char* name) __asm__("getenv");
long tj_write(int descriptor, const void* bytes, unsigned long size) __asm__("write");
void tj_exit(int status) __asm__("_exit");
#ifdef __cplusplus
}
#endif

enum { tj_size = 1000000 };  // Replaced by a number above all sites and blocks.
static long tj_edit, tj_most_ticks, tj_traces, tj_fill_byte, tj_argument, tj_ticks;
static long tj_visits, tj_outcomes, tj_sightings;
static long tj_rounds[tj_size], tj_calls[tj_size];
static char tj_chosen[tj_size], tj_idle[tj_size], tj_has_read;

static long tj_next_number(const char** text) {
  long number = 0;
  for (; **text >= '0'; ++*text) number = number * 10 + (**text - '0');
  if (**text != 0) ++*text;
  return number;
}

// On first use, as the solution's own constructors may come before any other.
static void tj_read_note(void) {
  const char* text = tiltjudge_note ? tiltjudge_note() : tj_getenv("TILTJUDGE_NOTE");
  tj_has_read = 1;
  tj_edit = tj_next_number(&text);
  tj_most_ticks = tj_next_number(&text);
  tj_traces = tj_next_number(&text);
  tj_fill_byte = tj_next_number(&text);
  tj_argument = tj_next_number(&text);
  while (*text != 0) tj_chosen[tj_next_number(&text)] = 1;
}

static void tj_mark(char letter, long number) {
  char text[24];
  char* start = text + sizeof text;
  *--start = 2;
  do {
    *--start = (char)('0' + number % 10);
    number /= 10;
  } while (number > 0);
  *--start = letter;
  *--start = 1;
  tj_write(1, start, text + sizeof text - start);
}

static int tj_visit(int site) {
  if (!tj_has_read) tj_read_note();
  if (tj_chosen[site]) return 1;
  if (tj_traces) tj_mark('h', site);
  if (tj_traces < 2 || ++tj_visits > 50000) tj_idle[site] = 1;
  return 0;
}

static int tj_busiest(const long* counts) {
  int best = 0;
  int block = 0;
  for (; block < tj_size; ++block) best = counts[block] > counts[best] ? block : best;
  return best;
}

static void tj_tick(int block, int is_loop) {
  if (!tj_has_read) tj_read_note();
  ++(is_loop ? tj_rounds : tj_calls)[block];
  ++tj_ticks;
  if ((tj_ticks & (tj_ticks - 1)) == 0 && (tj_traces || tj_ticks >= 1024)) tj_mark('t', tj_ticks);
  if (tj_ticks <= tj_most_ticks) return;
  tj_mark('x', tj_busiest(tj_rounds[tj_busiest(tj_rounds)] > 100 ? tj_rounds : tj_calls));
  tj_exit(1);
}

static int tj_force(int outcome) {
  return tj_argument <= 2 ? tj_argument == 2 : outcome != (++tj_outcomes + 2 == tj_argument);
}

static int tj_sight(void) {
  if (++tj_sightings > tj_argument) return 0;
  tj_mark('w', tj_ticks);
  return 1;
}

static void tj_number(int operand, long number) {
  tj_mark('o', operand);
  tj_mark('v', number < -1 || number > 9999 ? 0 : number + 2);
}

// A struct is read as numbers of four bytes.
static void tj_words(int operand, const void* memory, unsigned long size) {
  unsigned long at = 0;
  for (; at + 4 <= size && at < 160; at += 4) {
    int word = 0;
    __builtin_memcpy(&word, (const char*)memory + at, 4);
    tj_number(operand, word);
  }
}

static int tj_filler(int unset) {
  if (!tj_has_read) tj_read_note();
  return tj_argument == 0 || tj_argument == unset ? (int)tj_fill_byte : 0;
}

static void* tj_fill(int unset, void* memory, unsigned long size) {
  const unsigned long most = 1 << 22;
  return memory ? __builtin_memset(memory, tj_filler(unset), size < most ? size : most) : memory;
}

static void* tj_malloc(int unset, unsigned long size) {
  return tj_fill(unset, __builtin_malloc(size), size);
}

#define tj_at(site) (!tj_idle[site] && tj_visit(site))
#define tj_enter(block) (tj_rounds[block] = 0)

#ifdef __cplusplus
struct tj_unset {
  explicit tj_unset(int number) : number(number) {}
  int number;
};
inline void* operator new(unsigned long size, tj_unset unset) {
  return tj_fill(unset.number, operator new(size), size);
}
inline void* operator new[](unsigned long size, tj_unset unset) {
  return tj_fill(unset.number, operator new[](size), size);
}
#define tj_fill_variable(unset, name) \
  if (__has_trivial_constructor(__typeof__(name))) tj_fill(unset, (void*)&(name), sizeof(name))
#else
#define tj_fill_variable(unset, name) tj_fill(unset, (void*)&(name), sizeof(name))
#endif
