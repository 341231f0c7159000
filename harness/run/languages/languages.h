// The languages, as data: how each is recognised, built and run, and how its limits scale.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/run/build/toolchain.h"
#include "harness/run/sandbox/quota.h"
#include "harness/run/warm/warm.h"

namespace tiltjudge::run {

/// A language's limit is `times` the base limit, `plus` this.
struct Allowance {
  int times = 1;
  int plus = 0;
};

/// Another way to build a source that the ordinary way refuses.
struct Fallback {
  /// It is tried if the compiler's words hold one of these.
  std::vector<std::string_view> signs;
  std::string_view standard = {};  ///< If set, it is tried only if the user chose none.
  std::string_view flags = {};     ///< In place of the language's own.
  std::string_view warning = {};   ///< Its kind; the catalogue has "warning.KIND".
};

/// Lists are separated by spaces, and so are the words of a command. In a word:
///   {tool} {home}    the program and home of the first tool; {tool2} {home2}, of the second
///   {source}         the source's name in the build folder
///   {standard}       the chosen one of `standards`
///   {folder}         the finished build, when running
///   {memory} {stack} the limits in MB; {main} and {classpath}, for the JVM
struct Language {
  std::string_view id;
  std::string_view name;
  std::string_view sample;  ///< A program that adds two numbers, with which `doctor` tries it.
  std::string_view extensions = {};  ///< They also serve as names for --lang.
  std::string_view aliases = {};
  std::string_view standards = {};  ///< Suffixes for its names; the first is the default.
  std::vector<Tool> tools = {};
  std::string_view also_reads = {};  ///< Paths of the system that it needs beside its tools.
  Allowance cpu = {};
  Allowance memory = {};
  int runtime_mb = 0;  ///< What the runtime takes for itself, which a small limit does not count.

  std::string_view entry_point = {};  ///< The function in which a program starts, if it has one.
  bool compiles_companions = false;   ///< Whether its compiler must be given every source.
  /// Releases before this language judged a folder without its files, so they are skipped there if
  /// its toolchain is missing.
  bool is_optional = false;
  /// For a toolchain with versions in its paths: `{compiler}`, and files that every build needs.
  std::string (*compiler)(const fs::path& home) = nullptr;
  std::vector<BuildFile> (*prepare)(const fs::path& home) = nullptr;

  /// Makes the text fit for the compiler, keeping its line numbers.
  std::string (*adapt)(std::string text) = nullptr;
  /// The stem that the compiler demands of the source's name, if it demands one.
  std::string (*stem)(std::string_view text) = nullptr;
  /// Run once for all submissions. What it leaves in `kCompilerCache` is their `BuildStep::seed`.
  std::string_view seed = {};
  std::vector<std::string_view> compile = {};
  std::string_view flags = {};        ///< Added to the first command,
  std::string_view quick_flags = {};  ///< and then these, for a build that need not run fast.
  std::vector<Fallback> fallbacks = {};
  std::string_view compile_sanitized = {};
  Quota compile_quota = {.cpu_seconds = 30,
                         .wall_seconds = 120,
                         .memory_mb = 1024,
                         .stack_mb = 64,
                         .disk_mb = 256,
                         .threads = 1024};
  std::string_view object = {};      ///< The object file that `compile` leaves, if any.
  std::string_view class_path = {};  ///< Set for languages of the JVM.
  std::string_view run = "{folder}/program";
  std::string_view environment = {};      ///< For compiling and for running.
  std::vector<WarmMode> warm_modes = {};  ///< Fastest first; none where only a cold run is safe.
  /// What a real judge would object to.
  std::vector<Warning> (*warnings)(const Built& built) = nullptr;
};

inline constexpr std::string_view kExecutable = "executable";

std::span<const Language> languages();

/// For a language that a user describes. Call it before any other thread starts, and before any
/// language is looked up for use.
void add_language(Language language);

struct Dialect {
  const Language* language = nullptr;
  std::string standard;
  bool is_chosen = false;  ///< Whether the user named the standard.
};

/// For a name such as "python" or "C++20". Throws `InputError`, listing the names.
Dialect dialect_named(std::string_view name);

std::optional<Dialect> dialect_by_extension(const fs::path& file);

/// By its extension, or else by its first bytes.
std::optional<Dialect> dialect_of(const fs::path& file);

/// Whether a file met in a folder is a source file of a known language, or an executable.
bool is_solution(const fs::path& file);

}  // namespace tiltjudge::run
