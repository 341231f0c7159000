#include "harness/run/languages/languages.h"

#include "harness/run/languages/csharp.h"
#include "harness/run/languages/jvm.h"
#include "harness/source/adapt.h"
#include "harness/source/definitions.h"

namespace tiltjudge::run {
namespace {

Tool gnu_compiler(std::string_view name, std::string_view install) {
  return {.name = name,
          .install = install,
          .needs = "include/c++ lib/gcc lib64 libexec/gcc",
          .compiler_needs = "bin include lib libexec"};
}

/// Distributions link a JDK's settings to files under /etc, so those are named one by one.
Tool jdk(std::string_view name, std::string_view program, const char* show_settings) {
  return {.name = name,
          .install = "apt install default-jdk-headless",
          .question = {show_settings, "-version"},
          .answer_label = "java.home = ",
          .program = program,
          .needs =
              "bin/java lib conf release lib/jvm.cfg lib/tzdb.dat conf/logging.properties "
              "conf/security/java.security"};
}

Tool python(std::string_view name, std::string_view install) {
  return {.name = name, .install = install, .question = {"-I", "-c", R"(import os, sys
homes = sys.prefix, sys.base_prefix, "/usr/local/lib"
print(sys.executable if sys.prefix != sys.base_prefix else os.path.realpath(sys.executable))
print(*(path for path in sys.path if path.startswith(homes)), sep="\n")
print(sys.prefix + "/pyvenv.cfg", os.path.dirname(os.__file__) + "/sitecustomize.py", sep="\n"))"}};
}

/// Contest code compiles in a few seconds, and a macro or a template can take for ever.
Quota native_compile_quota(double cpu_seconds) {
  Quota quota = Language().compile_quota;
  quota.cpu_seconds = cpu_seconds;
  return quota;
}

Language c() {
  return {
      .id = "c",
      .name = "C",
      .sample = R"(
#include <stdio.h>
int main(void) { int a, b; return scanf("%d %d", &a, &b) != 2 || printf("%d\n", a + b) < 0; })",
      .extensions = "c",
      .standards = "11 89 90 99 17 2x",
      .tools = {gnu_compiler("gcc", "apt install gcc libc6-dev")},
      .entry_point = "main",
      .compiles_companions = true,
      .adapt = source::with_ordinary_start,
      .compile = {"{tool} -O2 -std=gnu{standard} -DONLINE_JUDGE -DBOJ -c {source} -o program.o",
                  "{tool} -static program.o -o program -lm"},
      .quick_flags = "-O0 -pipe -w -fmax-errors=0",
      // GCC 14 and clang 16 made errors of what older compilers only warn about.
      .fallbacks = {{.signs = {"[-Wimplicit-", "[-Wint-conversion", "[-Wincompatible-",
                               "[-Wreturn-mismatch", "[-Wdeclaration-missing"},
                     .flags =
                         "-fpermissive -Wno-implicit-function-declaration -Wno-implicit-int "
                         "-Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type"}},
      .compile_sanitized =
          "{tool} -g1 -std=gnu{standard} -DONLINE_JUDGE -DBOJ -fsanitize=address,undefined "
          "-fno-sanitize-recover=all -no-pie {source} -o program -lm",
      .compile_quota = native_compile_quota(10),
      .object = "program.o",
      .warm_modes = {kSnapshot, kForkServer}};
}

Language cpp() {
  return {
      .id = "c++",
      .name = "C++",
      .sample = R"(
#include <iostream>
int main() { int a, b; std::cin >> a >> b; std::cout << a + b << '\n'; })",
      .extensions = "cpp cc cxx c++ cp",
      .aliases = "gnu++ g++",
      .standards = "17 98 03 11 14 20 23",
      .tools = {gnu_compiler("g++", "apt install g++")},
      .entry_point = "main",
      .compiles_companions = true,
      .adapt = source::with_ordinary_start,
      .compile = {"{tool} -O2 -std=gnu++{standard} -DONLINE_JUDGE -DBOJ -c {source} -o program.o",
                  "{tool} -static program.o -o program"},
      .quick_flags = "-O0 -pipe -w -fmax-errors=0 -Wno-narrowing",
      // Later standards took names such as `visit` and `size` into std, and dropped `gets`.
      .fallbacks = {{.signs = {"ambiguous", "C++17", "random_shuffle", "auto_ptr"},
                     .standard = "14",
                     .warning = "older-standard"},
                    {.signs = {"gets"}, .standard = "11", .warning = "older-standard"}},
      .compile_sanitized =
          "{tool} -g1 -std=gnu++{standard} -DONLINE_JUDGE -DBOJ -D_GLIBCXX_ASSERTIONS "
          "-fsanitize=address,undefined -fno-sanitize-recover=all -no-pie {source} -o program",
      .compile_quota = native_compile_quota(20),
      .object = "program.o",
      .warm_modes = {kSnapshot, kForkServer}};
}

/// Without -Xmx the heap is sized by the machine, and garbage alone could pass the limit.
constexpr std::string_view kRunOnJvm =
    "{home}/bin/java -Xss{stack}m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData "
    "-Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 -cp {classpath} {main}";

Language java() {
  return {.id = "java",
          .name = "Java",
          .sample = R"(
class Main {
  public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
})",
          .extensions = "java",
          .tools = {jdk("javac", "bin/javac", "-J-XshowSettings:properties")},
          .cpu = {2, 1},
          .memory = {2, 16},
          .runtime_mb = 48,
          .entry_point = "main",
          .compiles_companions = true,
          .stem = source::java_file_stem,
          .compile = {"{tool} -J-Xss64m -J-Xmx768m -J-XX:+UseSerialGC -J-XX:-UsePerfData "
                      "-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -nowarn -d . {source}"},
          .flags = "--release 11",
          .quick_flags = "-Xmaxerrs 2000 -g:none",
          .fallbacks = {{.signs = {"invalid flag", "version 11 not supported"}},
                        {.signs = {"error"}, .warning = "newer-java"}},
          .class_path = "{folder}",
          .run = kRunOnJvm,
          .warm_modes = {kStaticReset, kClassLoader},
          .warnings = jvm_warnings};
}

/// The compiler is started directly: the kotlinc script starts a second JVM to ask its version.
Language kotlin() {
  Language language{
      .id = "kotlin",
      .name = "Kotlin",
      .sample = R"(fun main() { println(readLine()!!.split(" ").map { it.toInt() }.sum()) })",
      .extensions = "kt",
      .tools = {jdk("java", "bin/java", "-XshowSettings:properties"),
                {.name = "kotlinc",
                 .install = "conda install -c conda-forge kotlin",
                 .needs = "lib build.txt",
                 .landmark = "lib/kotlin-compiler.jar",
                 .homes = ". libexec/kotlin libexec share/kotlin share/kotlin/kotlinc"}},
      .cpu = {2, 1},
      .memory = {2, 16},
      .runtime_mb = 48,
      .entry_point = "main",
      .compiles_companions = true,
      .compile = {"{tool} -Xss64m -Xmx1g -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 "
                  "-Djava.io.tmpdir=. -Dkotlin.colors.enabled=false "
                  "-cp {home2}/lib/kotlin-compiler.jar org.jetbrains.kotlin.cli.jvm.K2JVMCompiler "
                  "-kotlin-home {home2} -no-reflect -nowarn -d . {source}"},
      .class_path = "{folder}:{home2}/lib/kotlin-stdlib.jar",
      .run = kRunOnJvm,
      .warm_modes = {kStaticReset, kClassLoader},
      .warnings = jvm_warnings};
  language.compile_quota.cpu_seconds = 120;
  language.compile_quota.wall_seconds = 480;
  language.compile_quota.memory_mb = 2048;
  return language;
}

Language cpython() {
  return {
      .id = "python",
      .name = "Python",
      .sample = "print(sum(map(int, input().split())))",
      .extensions = "py",
      .aliases = "python3",
      .tools = {python("python3", "apt install python3")},
      .cpu = {3, 2},
      .memory = {2, 32},
      .runtime_mb = 12,
      .adapt = source::with_utf8_declared,
      .compile = {"{tool} -I -S -W ignore -m py_compile {source}"},
      .run = "{tool} -W ignore {folder}/{source}",
      .environment = "PYTHONHASHSEED=0 PYTHONUTF8=1 PYTHONDONTWRITEBYTECODE=1 PYTHONNOUSERSITE=1",
      .warm_modes = {kFreshGlobals}};
}

Language pypy() {
  Language language = cpython();
  language.id = "pypy";
  language.name = "PyPy";
  language.extensions = "pypy";
  language.aliases = "pypy3";
  language.tools = {python("pypy3", "apt install pypy3")};
  language.memory = {2, 128};
  language.runtime_mb = 64;
  // Its nursery is otherwise sized by the processor's cache, which can be hundreds of megabytes.
  language.environment =
      "PYTHONHASHSEED=0 PYTHONUTF8=1 PYTHONDONTWRITEBYTECODE=1 PYTHONNOUSERSITE=1 "
      "PYPY_GC_NURSERY=4MB";
  return language;
}

Language javascript() {
  return {.id = "javascript",
          .name = "JavaScript",
          .sample = R"(
const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);
console.log(a + b);)",
          .extensions = "js cjs",
          .aliases = "node nodejs node.js",
          .tools = {{.name = "node",
                     .install = "apt install nodejs",
                     .question = {"-p", "process.execPath"}}},
          .also_reads = "/usr/share/nodejs",
          .cpu = {3, 2},
          .memory = {2, 0},
          .runtime_mb = 56,
          .compile = {"{tool} --check {source}"},
          .run = "{tool} --stack-size=65536 --max-old-space-size={memory} {folder}/{source}",
          .environment = "OPENSSL_CONF=/dev/null",
          .warm_modes = {kFreshScope}};
}

Language javascript_module() {
  Language language = javascript();
  language.id = language.extensions = "mjs";
  language.name = "JavaScript module";
  language.sample = R"(
import {readFileSync} from 'node:fs';
const [a, b] = readFileSync(0, 'utf8').split(' ').map(Number);
console.log(a + b);)";
  language.warm_modes = {};
  language.aliases = "";
  return language;
}

Language rust() {
  return {
      .id = "rust",
      .name = "Rust",
      .sample = R"(
fn main() {
  let mut line = String::new();
  std::io::stdin().read_line(&mut line).unwrap();
  println!("{}", line.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());
})",
      .extensions = "rs",
      .tools = {{.name = "rustc",
                 .install = "apt install rustc",
                 .question = {"--print", "sysroot"},
                 .program = "bin/rustc",
                 .needs = "lib"}},
      .memory = {1, 16},
      .entry_point = "main",
      .compile = {"{tool} --edition 2021 -O -A warnings -C strip=debuginfo {source} -o program"},
      .warm_modes = {kRustSnapshot}};
}

/// Go 1.20 and later compile the standard library on demand, so its common part is the seed.
Language go() {
  return {.id = "go",
          .name = "Go",
          .sample = R"(
package main
import "fmt"
func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) })",
          .extensions = "go",
          .aliases = "golang",
          .tools = {{.name = "go",
                     .install = "apt install golang-go",
                     .question = {"env", "GOROOT"},
                     .program = "bin/go",
                     .needs = "pkg pkg/include pkg/tool src lib VERSION go.env"}},
          .cpu = {1, 2},
          .memory = {1, 512},
          .entry_point = "main",
          .compiles_companions = true,
          .seed =
              "{tool} build bufio bytes "
              "container/heap container/list fmt io/ioutil math os sort strconv strings",
          .compile = {"{tool} build "
                      "-buildmode=exe -o program {source}"},
          .environment =
              "GOROOT={home} GOCACHE= GO111MODULE=off GOENV=off GOFLAGS= "
              "GOTOOLCHAIN=local GO_TELEMETRY_CHILD=2 CGO_ENABLED=0",
          .warm_modes = {kForkServer}};
}

/// It may be a script, whose interpreter is among the system's programs. Or it may be built with
/// ASan, whose search for leaks needs ptrace and would turn every run into a failure.
Language executable() {
  return {.id = kExecutable,
          .name = "executable",
          .sample = "#!/bin/sh\nread -r a b\necho $((a + b))\n",
          .aliases = "exe binary",
          .also_reads = "/bin /usr/bin /usr/share/perl /usr/share/perl5",
          .run = "{folder}/{source}",
          .environment = "ASAN_OPTIONS=detect_leaks=0",
          .warm_modes = {kForkServer}};
}

std::vector<Language>& table() {
  static std::vector<Language> all{c(),       cpp(),  java(),       kotlin(),
                                   cpython(), pypy(), javascript(), javascript_module(),
                                   rust(),    go(),   csharp(),     executable()};
  return all;
}

}  // namespace

std::span<const Language> languages() { return table(); }

void add_language(Language language) { table().push_back(std::move(language)); }

}  // namespace tiltjudge::run
