#include "harness/source/language.h"

#include "harness/support/text.h"

namespace tiltjudge::source {

std::string guess_language(std::string_view code) {
  const auto has = [&](std::initializer_list<std::string_view> signs) {
    return holds_any(code, signs);
  };
  if (has({"#include", "# include<", "# include <", "# include \""}))
    return has_signs_of_cpp(code) ||
                   (has({"bool ", "struct "}) && !has({"stdbool", "typedef struct"}))
               ? "c++"
               : "c";
  if (has({"using System", "Console.ReadLine", "Console.Write", "Console.OpenStandard"}))
    return "c#";
  if (has({"fun main"})) return "kotlin";
  if (has({"static void main", "import java."})) return "java";
  if (has({"fn main"})) return "rust";
  if (has({"func main"})) return "go";
  if (has({"console.log", "require(", "process.std"})) return "javascript";
  if (has({"int main"})) return "c++";
  return has({"def ", "input(", "import ", "print(", "sys.stdin"}) ? "python" : "";
}

bool has_signs_of_cpp(std::string_view code) {
  return holds_any(code, {"using namespace", "std::", "<iostream>", "<bits/", "<cstd", "<queue>",
                          "<vector>", "<algorithm>"});
}

}  // namespace tiltjudge::source
