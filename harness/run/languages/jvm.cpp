#include "harness/run/languages/jvm.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "harness/source/comments.h"
#include "harness/support/errors.h"
#include "harness/support/text.h"

namespace tiltjudge::run {
namespace {

using std::string_view;

/// Reads just enough of a class file (JVM specification, chapter 4) to find its methods.
class ClassFile {
 public:
  explicit ClassFile(string_view bytes) : rest_(bytes) {}

  bool has_main() {
    take(8);  // Magic number and version.
    read_constants();
    take(6);  // Flags, class and superclass.
    take(2 * number(2));
    read_members();  // Fields come before methods.
    return read_members();
  }

 private:
  string_view take(std::size_t count) {
    if (count > rest_.size()) throw HarnessError("the compiler wrote a class file cut short");
    const string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::size_t number(std::size_t bytes) {
    std::size_t value = 0;
    for (const char byte : take(bytes)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  }

  void read_constants() {
    constexpr std::size_t kText = 1;
    constexpr std::size_t kWideBytes = 8;
    constexpr std::array<std::size_t, 21> kBytesByTag{0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                                      4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    constants_.resize(number(2));
    for (std::size_t index = 1; index < constants_.size(); ++index) {
      const std::size_t tag = number(1);
      constants_[index] = take(tag == kText ? number(2) : kBytesByTag.at(tag));
      if (kBytesByTag.at(tag) == kWideBytes) ++index;
    }
  }

  /// Whether `main` is among them.
  bool read_members() {
    constexpr std::size_t kPublicStatic = 0x9;
    bool found = false;
    for (std::size_t members = number(2); members > 0; --members) {
      const std::size_t flags = number(2);
      const string_view name = constants_.at(number(2));
      const string_view type = constants_.at(number(2));
      found |= (flags & kPublicStatic) == kPublicStatic && name == "main" &&
               type == "([Ljava/lang/String;)V";
      for (std::size_t attributes = number(2); attributes > 0; --attributes) {
        take(2);
        take(number(4));
      }
    }
    return found;
  }

  string_view rest_;
  std::vector<string_view> constants_;
};

/// "FILE:LINE" of the first line of code that holds `word`, or just "FILE".
std::string place_of(const Built& built, string_view word) {
  const std::string code = source::code_only(built.text, source::Syntax::kJava);
  const auto at = code.find(word);
  if (at == std::string::npos) return built.file_name;
  return fmt::format("{}:{}", built.file_name, std::count(&code[0], &code[at], '\n') + 1);
}

}  // namespace

std::string find_main_class(const fs::path& folder, const std::string& source_stem) {
  std::set<std::tuple<bool, bool, bool, std::string>> ranked;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const fs::path& file = entry.path();
    if (file.extension() != ".class" || !ClassFile(read_file(file)).has_main()) continue;
    std::string name = file.lexically_relative(folder).replace_extension();
    std::replace(name.begin(), name.end(), '/', '.');
    const bool nested = name.find('$') != std::string::npos;
    ranked.emplace(file.stem() != "Main", file.stem() != source_stem, nested, name);
  }
  return ranked.empty() ? "" : std::get<std::string>(*ranked.begin());
}

std::vector<Warning> jvm_warnings(const Built& built) {
  std::vector<Warning> warnings;
  const auto dot = built.main_class.rfind('.');
  if (dot != std::string::npos) {
    warnings.push_back(
        {"package", Message("warning.package", {{"place", place_of(built, "package")},
                                                {"package", built.main_class.substr(0, dot)}})});
  }
  const std::string name = built.main_class.substr(dot + 1);
  const std::string stem = built.source.stem();
  if (built.language == "java" && (name != "Main" || stem != "Main")) {
    const std::string& wrong = name != "Main" ? name : stem;
    warnings.push_back(
        {"class-name", Message("warning.class-name",
                               {{"place", place_of(built, "class " + wrong)}, {"class", wrong}})});
  }
  return warnings;
}

}  // namespace tiltjudge::run
