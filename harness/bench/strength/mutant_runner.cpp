#include "harness/bench/strength/mutant_runner.h"

#include <dlfcn.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csetjmp>
#include <csignal>
#include <iostream>
#include <sstream>
#include <utility>

#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge {
namespace {

constexpr long kNotStarted = -1;

/// The board that the child is on, in memory that it shares with its parent.
std::atomic<long>* progress;
std::jmp_buf after_main;

void require(bool worked, const char* action) {
  if (!worked) throw HarnessError(with_errno(action));
}

bool run_command(const std::string& command) {
  const int status = std::system((command + " >/dev/null 2>&1").c_str());
  require(status != -1, "cannot start the compiler");
  if (WIFSIGNALED(status)) throw Interrupted();
  return status == 0;
}

void end_if_stuck(int) {
  static long last = kNotStarted;
  if (std::exchange(last, progress->load()) == last) _exit(1);
}

void impose_limits() {
  const rlimit memory{1UL << 30, 1UL << 30};
  const rlimit no_core{0, 0};
  const itimerval tick{{0, 50'000}, {0, 50'000}};
  require(setrlimit(RLIMIT_AS, &memory) == 0 && setrlimit(RLIMIT_CORE, &no_core) == 0, "setrlimit");
  require(std::signal(SIGPROF, end_if_stuck) != SIG_ERR, "signal");
  require(setitimer(ITIMER_PROF, &tick, nullptr) == 0, "setitimer");
  require(std::freopen("/dev/null", "w", stderr) != nullptr, "cannot silence a mutant");
}

class LoadedMutant {
 public:
  explicit LoadedMutant(const fs::path& library) {
    void* handle = dlopen(library.c_str(), RTLD_NOW);
    require(handle != nullptr, "cannot load a mutant");
    main_ = reinterpret_cast<int (*)()>(dlsym(handle, "main"));
    char* begin = static_cast<char*>(dlsym(handle, "globals_begin"));
    char* end = static_cast<char*>(dlsym(handle, "globals_end"));
    require(main_ != nullptr && begin != nullptr && end != nullptr, "a mutant lacks a symbol");
    globals_ = {begin, end};
    snapshot_.assign(begin, end);
    std::ios::sync_with_stdio(false);  // Later calls by the mutant then leave the buffers alone.
  }

  bool passes(const Case& item) {
    std::ranges::copy(snapshot_, globals_.begin());
    const std::string output = output_for(to_text(item.board));
    const std::string expected = std::to_string(expected_number(item.fewest, Variant::kCount));
    return status_ == 0 && split_tokens(output) == std::vector<std::string_view>{expected};
  }

  static inline int status_ = 0;

 private:
  std::string output_for(std::string input) {
    std::array<char, 64> printed{};
    std::stringbuf stream_in(input);
    std::stringbuf stream_out;
    std::cin.rdbuf(&stream_in);
    std::cout.rdbuf(&stream_out);
    stdin = fmemopen(input.data(), input.size(), "r");
    stdout = fmemopen(printed.data(), printed.size() - 1, "w");
    require(stdin != nullptr && stdout != nullptr, "fmemopen");
    if (setjmp(after_main) == 0) status_ = main_();
    if (std::fclose(stdin) != 0 || std::fclose(stdout) != 0) status_ = 1;
    return printed.data() + stream_out.str();
  }

  int (*main_)();
  std::span<char> globals_;
  std::vector<char> snapshot_;
};

[[noreturn]] void run_child(const fs::path& library, std::span<const Case> cases) try {
  LoadedMutant mutant(library);
  impose_limits();
  for (*progress = 0; *progress < std::ssize(cases) && mutant.passes(cases[*progress]);)
    ++*progress;
  _exit(0);
} catch (...) {
  _exit(1);  // It must not unwind into the parent's code.
}

}  // namespace

/// Mutants are linked to call this for `exit`.
extern "C" [[noreturn]] void __wrap_exit(int status) {
  LoadedMutant::status_ = status;
  std::longjmp(after_main, 1);
}

MutantBuilder::MutantBuilder(fs::path cache, const fs::path& original) : cache_(std::move(cache)) {
  require_folder(cache_);
  const std::string language = original.extension() == ".c" ? "c" : "c++";
  const std::string driver = (language == "c" ? "gcc" : "g++") + std::string(" -O1 -fPIC -pipe -w");
  // Parsing the headers is most of the work, so it is done once.
  const std::string source = read_file(original);
  std::string includes;
  for (const std::string_view line : split_lines(source)) {
    if (line.starts_with("#include")) includes += std::string(line) + '\n';
  }
  const fs::path header = cache_ / (original.filename().string() + ".h");
  write_file(header, includes);
  if (!run_command(
          fmt::format("{} -x {}-header {}", driver, language, shell_quoted(header.string())))) {
    throw InputError(verbatim("cannot compile the headers of " + original.string()));
  }
  compiler_ = fmt::format(
      "{} -shared -fno-semantic-interposition -include {} -Wl,-Bsymbolic,--wrap=exit "
      "'-Wl,--defsym=globals_begin=ADDR(.data),--defsym=globals_end=ADDR(.bss)+SIZEOF(.bss)' -x {}",
      driver, shell_quoted(header.string()), language);
}

std::optional<fs::path> MutantBuilder::build(const std::string& source) const {
  const fs::path stem =
      cache_ / fmt::format("{:016x}", std::hash<std::string>{}(compiler_ + source));
  const std::string library = stem.string() + ".so";
  const std::string done = stem.string() + ".txt";
  if (!fs::exists(done)) {
    write_file(stem, source);
    run_command(
        fmt::format("{} {} -o {}", compiler_, shell_quoted(stem.string()), shell_quoted(library)));
    fs::rename(stem, done);
  }
  return fs::exists(library) ? std::optional<fs::path>(library) : std::nullopt;
}

std::optional<std::size_t> first_failure_of(const fs::path& library, std::span<const Case> cases) {
  if (progress == nullptr) {
    void* page =
        mmap(nullptr, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(page != MAP_FAILED, "mmap");
    progress = new (page) std::atomic<long>;
  }
  *progress = kNotStarted;
  require(std::fflush(stdout) == 0, "cannot write the results");
  const pid_t child = fork();
  require(child >= 0, "fork");
  if (child == 0) run_child(library, cases);
  require(waitpid(child, nullptr, 0) == child, "waitpid");
  if (*progress == kNotStarted) throw HarnessError("cannot load " + library.string());
  return *progress < std::ssize(cases) ? std::optional<std::size_t>(*progress) : std::nullopt;
}

}  // namespace tiltjudge
