#include "harness/run/languages/csharp.h"

#include <fmt/format.h>

#include <cstring>

#include "harness/support/errors.h"

namespace tiltjudge::run {
namespace {

fs::path newest_version_in(const fs::path& folder) {
  fs::path newest;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    if (strverscmp(it->path().c_str(), newest.c_str()) > 0) newest = it->path();
  }
  if (newest.empty()) throw InputError("error.no-dotnet", {{"folder", folder.native()}});
  return newest;
}

/// It is started directly: `dotnet build` takes seconds, and wants a project and a network.
std::string csharp_compiler(const fs::path& home) {
  return newest_version_in(home / "sdk") / "Roslyn/bincore/csc.dll";
}

std::vector<BuildFile> csharp_files(const fs::path& home) {
  const fs::path runtime = newest_version_in(home / "shared/Microsoft.NETCore.App");
  std::string references;
  for (const fs::path& file : files_below(runtime)) {
    const std::string name = file.filename();
    if (file.extension() == ".dll" &&
        (name.starts_with("System.") || name == "Microsoft.CSharp.dll"))
      references += fmt::format("-r:\"{}\"\n", file.native());
  }
  // A project of today has these without a word.
  std::string usings;
  for (const char* space :
       {"", ".Collections.Generic", ".IO", ".Linq", ".Threading", ".Threading.Tasks"})
    usings += fmt::format("global using global::System{};\n", space);
  return {
      {"references.rsp", references},
      {"implicit.usings", usings},
      {"program.runtimeconfig.json",
       fmt::format(
           R"({{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", "version": "{}"}}}}}})",
           runtime.filename().native())}};
}

}  // namespace

Language csharp() {
  Language language{
      .id = "c#",
      .name = "C#",
      .sample = R"(
class Program {
  static void Main() { Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse)); }
})",
      .extensions = "cs",
      .aliases = "csharp",
      .tools = {{.name = "dotnet",
                 .install = "conda install -c conda-forge dotnet-sdk",
                 .needs = "host shared sdk",
                 .landmark = "sdk",
                 .homes = "dotnet .dotnet lib/dotnet share/dotnet ."}},
      // A build from conda-forge finds the C++ library of its environment there.
      .also_reads =
          "{home}/../libstdc++.so.6 {home}/../libgcc_s.so.1 {home}/../libssl.so.3 "
          "{home}/../libcrypto.so.3",
      .cpu = {2, 1},
      .memory = {2, 16},
      .runtime_mb = 40,
      .entry_point = "Main",
      .compiles_companions = true,
      .is_optional = true,
      .compiler = csharp_compiler,
      .prepare = csharp_files,
      // No -debug: optimised code blames an index out of range on the first line of its method.
      .compile = {"{tool} exec {compiler} -nologo -noconfig -optimize -unsafe -warn:0 "
                  "-define:ONLINE_JUDGE;BOJ @references.rsp -out:program.dll {source}"},
      .flags = "implicit.usings",
      .fallbacks = {{.signs = {"CS0104", "implicit.usings"}}},
      .run = "{tool} exec {folder}/program.dll",
      .environment =
          "DOTNET_EnableDiagnostics=0 DOTNET_EnableWriteXorExecute=0 DOTNET_gcConcurrent=0 "
          "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_GCgen0size=1000000"};
  language.compile_quota.cpu_seconds = 60;
  return language;
}

}  // namespace tiltjudge::run
