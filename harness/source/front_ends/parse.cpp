#include "harness/source/front_ends/parse.h"

#include <array>

#include "harness/run/build/built.h"
#include "harness/support/embedded.h"

namespace tiltjudge {

EmbeddedFiles front_end_sources();
EmbeddedFiles front_end_programs();

namespace source {
namespace {

constexpr const char* kTreeFile = "tiltjudge.tree";
constexpr std::size_t kLargestTree = 64 << 20;

using Words = std::vector<std::string>;

std::optional<run::Artefact> outcome_of(const run::BuildStep& step) {
  auto result = run::run_build_step(step);
  auto* artefact = std::get_if<run::Artefact>(&result);
  return artefact != nullptr ? std::optional(std::move(*artefact)) : std::nullopt;
}

/// A command that lacks the source and the tree as its last words, and what it needs in the cache.
class FrontEnd {
 public:
  explicit FrontEnd(const run::Built& built) : built_(built) {}

  /// Empty if it cannot be set up.
  Words command_for(Syntax syntax) {
    const std::string source = built_.source.filename();
    if (is_native(syntax)) return clang(source, syntax);
    if (syntax == Syntax::kJava) return java(source);
    if (syntax == Syntax::kPython) {
      const fs::path script = stored(front_end_sources(), "python_tree.py");
      return {built_.tool, "-I", "-S", "-W", "ignore", script, source, kTreeFile};
    }
    step_.compiler.environment.emplace_back("NODE_PATH=/usr/share/nodejs");
    return {built_.tool, stored(front_end_sources(), "javascript_tree.js"), source, kTreeFile};
  }

  /// Confined like the language's compiler, and able to read what has been set up.
  const run::BuildStep& step() const { return step_; }

 private:
  /// The folder of what `commands` make of `files`. Empty if they fail.
  fs::path prepared(std::vector<run::BuildFile> files, std::vector<Words> commands) {
    run::BuildStep step = step_;
    step.files = std::move(files);
    step.commands = std::move(commands);
    std::optional<run::Artefact> artefact = outcome_of(step);
    if (!artefact) return {};
    step_.compiler.readable.push_back(artefact->folder());
    return artefacts_.emplace_back(std::move(*artefact)).folder();
  }

  fs::path stored(EmbeddedFiles files, const std::string& name, std::vector<Words> commands = {}) {
    return prepared({{name, std::string(embedded_bytes(files, name))}}, std::move(commands)) / name;
  }

  Words java(const std::string& source) {
    const fs::path folder = stored(front_end_sources(), "JavaTree.java",
                                   {{built_.tool, "-J-XX:TieredStopAtLevel=1", "JavaTree.java"}})
                                .parent_path();
    if (folder.empty()) return {};
    return {built_.tool.parent_path() / "java",
            "-Xss64m",
            "-Xmx768m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            folder,
            "JavaTree",
            source,
            kTreeFile};
  }

  Words clang(const std::string& source, Syntax syntax) {
    if (front_end_programs().empty()) return {};
    const std::string program = stored(front_end_programs(), "clang_tree");
    // What GCC has let through is no error here either.
    Words flags{"-w", "-Wno-c++11-narrowing", "-Wno-register", "-Wno-return-type",
                "-ferror-limit=0"};
    for (const std::string& word : built_.compile) {
      if (word.starts_with("-std=") || word.starts_with("-D") || word.starts_with("-I") ||
          word.starts_with("-iquote") || word.starts_with("-idirafter"))
        flags.push_back(word == "-std=gnu++23" ? "-std=gnu++2b" : word);
    }
    const auto with_flags = [&](Words words, const char* language) {
      words.insert(words.end(), {"-x", language});
      words.insert(words.end(), flags.begin(), flags.end());
      return words;
    };
    if (syntax == Syntax::kC) return with_flags({program, source, kTreeFile, ""}, "c");
    // A precompiled header needs its source to stay where it was.
    const fs::path header =
        prepared({{"library.hpp", "#include <bits/stdc++.h>\n"}}, {}) / "library.hpp";
    const fs::path folder =
        prepared({}, {with_flags({program, header, "library.pch", "--precompile"}, "c++-header")});
    return with_flags({program, source, kTreeFile, folder.empty() ? "" : folder / "library.pch"},
                      "c++");
  }

  const run::Built& built_;
  run::BuildStep step_ = built_.blank_step;
  std::vector<run::Artefact> artefacts_;
};

}  // namespace

std::unique_ptr<Tree> parse(const run::Program& program, std::string text) {
  const run::Built* built = program.as_built();
  const std::optional<Syntax> syntax = syntax_of(program.language_id());
  if (built == nullptr || !syntax) return nullptr;
  FrontEnd front_end(*built);
  Words command = front_end.command_for(*syntax);
  if (command.empty()) return nullptr;
  run::BuildStep step = front_end.step();
  step.commands = {std::move(command)};
  step.files = {{built->source.filename(), text}};
  for (const run::Companion& companion : built->settings.companions) {
    if (companion.name != step.files[0].name)
      step.files.push_back({companion.name, companion.bytes});
  }
  const std::optional<run::Artefact> artefact = outcome_of(step);
  if (!artefact) return nullptr;
  return Tree::read(std::move(text), *syntax,
                    read_small_file(artefact->folder() / kTreeFile, kLargestTree));
}

std::string_view front_end_package(Syntax syntax) {
  constexpr std::array kPackages{"libclang-dev", "libclang-dev", "default-jdk-headless",
                                 "node-acorn", "python3"};
  return kPackages.at(static_cast<int>(syntax));
}

}  // namespace source
}  // namespace tiltjudge
