// Mechanical changes to the text of a C or C++ program, one change to a mutant.
#pragma once

#include <string>
#include <vector>

namespace tiltjudge {

struct Mutant {
  std::string change;  ///< What was done and where, for people.
  std::string source;  ///< It may not compile.
};

/// Changes operators, constants and names, drops statements, shrinks tables and caps queues.
std::vector<Mutant> mutants_of(const std::string& source);

}  // namespace tiltjudge
