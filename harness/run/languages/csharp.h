// C#, with the compiler and the runtime of the .NET SDK.
#pragma once

#include "harness/run/languages/languages.h"

namespace tiltjudge::run {

Language csharp();

}  // namespace tiltjudge::run
