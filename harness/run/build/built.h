// All that is known of a solution once it is built: what every kind of runner starts from.
#pragma once

#include <string>

#include "harness/run/build/build_step.h"
#include "harness/run/runner.h"
#include "harness/run/settings.h"

namespace tiltjudge::run {

struct Built {
  std::string language;  ///< Its id in the table of languages.
  Settings settings;
  Limits limits;
  Flavour flavour = Flavour::kOrdinary;

  std::string file_name;  ///< The user's name for the source, without its folder.
  std::string text;       ///< The source as UTF-8 with LF line ends; empty for an executable.

  Artefact artefact;  ///< For Java and Kotlin, also the root of the class files.
  fs::path source;    ///< The copy of `text` in the artefact.
  /// A script runs from a copy in its working folder, so that an input file is beside it too.
  bool runs_in_scratch = false;
  fs::path object;         ///< C and C++: the object file from which the program is linked.
  std::string main_class;  ///< Java and Kotlin: with dots, such as "boj.Main".
  std::string class_path;  ///< Java and Kotlin: the artefact, and Kotlin's library after a colon.

  /// gcc, g++, javac, rustc or go; for Kotlin, java; for a script, its interpreter. No shim.
  fs::path tool;
  std::vector<std::string> compile;  ///< The first command of the build.
  /// The toolchain's confinement and identity, with no files or commands: copy it and add them.
  BuildStep blank_step;

  /// One cold run. For the JVM: java, options, "-cp", `class_path`, `main_class`. For a script:
  /// the interpreter, options, `source`. A worker copies it, and changes the arguments and times.
  Command run;
};

}  // namespace tiltjudge::run
