#include "harness/problems/programs/kits.h"

#include <algorithm>

#include "harness/problems/programs/packages/reading.h"
#include "harness/run/languages/languages.h"
#include "harness/source/adapt.h"
#include "harness/source/comments.h"
#include "harness/source/encoding.h"
#include "harness/source/imports.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr std::size_t kLargestHeader = 4 << 20;
constexpr std::size_t kMostInAKit = 500;
constexpr std::string_view kSourceExtensions =
    ".h .hh .hpp .hxx .inc .inl .ipp .tcc .c .cc .cpp .cxx .py .java .js .cjs";

/// What stands between the quotes or brackets of each `#include`.
std::vector<std::string> included_names(std::string_view text, bool takes_brackets) {
  std::vector<std::string> names;
  const std::string lines = source::import_lines(text, source::Syntax::kCpp);
  for (const std::string_view line : split_lines(lines)) {
    const std::size_t open = line.find_first_of("\"<");
    if (!trimmed(line).starts_with('#') || open == std::string_view::npos) continue;
    const std::string_view name =
        line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
    if (line[open] == '"' || takes_brackets || name.ends_with(kTestlib)) names.emplace_back(name);
  }
  return names;
}

/// Of `a.b`, only `a`.
std::vector<std::string> imported_names(std::string_view text) {
  std::vector<std::string> names;
  const std::string lines =
      replaced(source::import_lines(text, source::Syntax::kPython), ";", "\n");
  for (std::string_view line : split_lines(lines)) {
    const std::string_view keyword = take_token(line);
    if (keyword != "import" && keyword != "from") continue;
    const std::string modules = replaced(keyword == "from" ? take_token(line) : line, ",", "\n");
    for (const std::string_view module : split_lines(modules))
      names.emplace_back(source::first_word(trimmed(module)));
  }
  std::erase(names, "");
  return names;
}

/// What stands between the quotes of each `require`.
std::vector<std::string> required_names(std::string_view text) {
  constexpr std::string_view kCall = "require(";
  std::vector<std::string> names;
  const std::string lines = source::import_lines(text, source::Syntax::kJavaScript);
  for (std::size_t at = lines.find(kCall); at != std::string::npos;
       at = lines.find(kCall, at + 1)) {
    const std::size_t begin = std::min(at + kCall.size() + 1, lines.size());
    names.push_back(lines.substr(begin, lines.find_first_of("'\"`)", begin) - begin));
  }
  return names;
}

/// Empty for the unnamed one.
std::string java_package_of(std::string_view text) {
  const std::string code = source::code_only(text, source::Syntax::kJava);
  const std::string_view start = trimmed(code);
  return std::string(start.starts_with("package ") ? trimmed(start.substr(8, start.find(';') - 8))
                                                   : "");
}

/// A generator named random.py must not become the `random` of the reference beside it.
bool is_installed_module(const std::string& name, const run::Language& python) {
  for (const fs::path& folder : run::locate(python.tools.front(), python.name).needs) {
    std::error_code error;
    for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
      if ((it->path().filename().native() + '.').starts_with(name + '.')) return true;
    }
  }
  return source::is_one_of(name, "sys math time itertools array");  // These may be built in.
}

fs::path find_testlib(const fs::path& source) {
  for (fs::path folder = fs::weakly_canonical(source); folder.has_relative_path();) {
    folder = folder.parent_path();
    for (const fs::path& place : {folder, folder / "third_party/testlib"}) {
      if (std::error_code ignored; fs::is_regular_file(place / kTestlib, ignored))
        return place / kTestlib;
    }
  }
  throw InputError("error.no-testlib");
}

class KitMaker {
 public:
  KitMaker(const fs::path& source, const run::Language& language, const Library& library)
      : source_(place_of(source)), language_(language), library_(library) {
    const auto own = library.included.find(source_);
    is_solver_ = own != library.included.end();
    if (is_solver_) folders_.insert(folders_.begin(), own->second.begin(), own->second.end());
  }

  run::Kit make() {
    const std::string text = text_of(source_);
    if (const auto linked = library_.linked.find(source_); linked != library_.linked.end()) {
      for (const fs::path& file : linked->second) add({file, file}, true);
    }
    follow({source_, source_}, text);
    return {library_.made.contains(source_) ? std::optional(text) : std::nullopt, companions()};
  }

 private:
  /// A file from the library's folders is laid as if it were beside the source.
  struct File {
    fs::path real;
    fs::path laid;
  };

  std::string text_of(const fs::path& file) const {
    const auto made = library_.made.find(file);
    return made != library_.made.end() ? made->second
                                       : source::decode(read_small_file(file, kLargestHeader));
  }

  bool may_take(const fs::path& file) const {
    if (library_.made.contains(file)) return true;
    std::error_code ignored;
    const auto holds = [&](const fs::path& folder) { return lies_within(file, folder); };
    return fs::is_regular_file(file, ignored) &&
           source::is_one_of(fs::canonical(file, ignored).extension().native(),
                             kSourceExtensions) &&
           (holds(home_) || holds(library_.root) || std::ranges::any_of(folders_, holds));
  }

  void add(const File& file, bool is_compiled = false) {
    if (file.real == source_ || found_.contains(file.laid)) return;
    if (found_.size() == kMostInAKit)
      throw InputError("package.many-headers", {{"most", kMostInAKit}});
    std::string text = text_of(file.real);
    if (file.real.extension() == ".py") text = source::with_utf8_declared(std::move(text));
    found_[file.laid] = {"", text, is_compiled};
    if (file.real.filename() != kTestlib) follow(file, text);
  }

  void follow(const File& file, std::string_view text) {
    if (language_.id == "python" || language_.id == "pypy") {
      for (const std::string& name : imported_names(text)) add_module(name);
    } else if (language_.id == "java") {
      if (is_solver_) add_classes(text);
    } else if (language_.id == "javascript") {
      for (const std::string& name : is_solver_ ? required_names(text) : std::vector<std::string>())
        add_script(name, file);
    } else {
      for (const std::string& name : included_names(text, is_solver_)) add_header(name, file);
    }
  }

  void add_header(const fs::path& name, const File& includer) {
    if (name.is_absolute()) return;
    std::vector<File> folders{{includer.real.parent_path(), includer.laid.parent_path()}};
    for (const fs::path& folder : folders_) folders.push_back({folder, home_});
    for (const auto& [real, laid] : folders) {
      const File header{place_of(real / name), (laid / name).lexically_normal()};
      if (!may_take(header.real)) continue;
      add(header);
      if (is_solver_) add_source_of(header);
      return;
    }
    if (name.filename() == kTestlib)
      add({find_testlib(source_), (home_ / name).lexically_normal()});
  }

  /// The source of the same name, beside the header or else beside the solver or in a folder.
  void add_source_of(const File& header) {
    std::vector<fs::path> folders{header.real.parent_path(), home_};
    std::ranges::copy(folders_, std::back_inserter(folders));
    for (const fs::path& folder : folders) {
      for (const char* extension : {".cpp", ".cc", ".cxx", ".c"}) {
        const fs::path name = header.real.filename().replace_extension(extension);
        if (name == header.real.filename() || !may_take(folder / name)) continue;
        return add({folder / name, (folder == home_ ? home_ : header.laid.parent_path()) / name},
                   true);
      }
    }
  }

  /// Those that `text` names, in a package that it names too.
  void add_classes(std::string_view text) {
    const std::string code = source::code_only(text, source::Syntax::kJava);
    for (const fs::path& file : classes()) {
      const std::string name = file.stem();
      if (!source::has_word(code, name) || source::has_word(code, "class " + name) ||
          !may_take(file))
        continue;
      const std::string package = java_package_of(text_of(file));
      if (code.find(package) != std::string::npos)
        add({file, home_ / replaced(package, ".", "/") / file.filename()}, true);
    }
  }

  /// The solver's neighbours first.
  const std::vector<fs::path>& classes() {
    if (classes_) return *classes_;
    std::vector<fs::path> files(fs::directory_iterator(home_), {});
    std::ranges::sort(files);
    for (const fs::path& folder : folders_)
      std::ranges::move(list_below(folder).files, std::back_inserter(files));
    std::erase_if(files, [](const fs::path& file) { return file.extension() != ".java"; });
    return classes_.emplace(std::move(files));
  }

  /// As Node.js looks for it, but never above the solver's folder.
  void add_script(const fs::path& name, const File& requirer) {
    const bool is_relative = name.native().starts_with('.');
    std::vector<File> folders{{requirer.real.parent_path(), requirer.laid.parent_path()}};
    if (!is_relative) folders.clear();
    for (const fs::path& folder : folders_)
      folders.push_back({folder, is_relative ? home_ : home_ / "node_modules"});
    for (const auto& [real, laid] : folders) {
      for (const char* ending : {"", ".js", "/index.js"}) {
        const File file{place_of(real / (name.native() + ending)),
                        (laid / (name.native() + ending)).lexically_normal()};
        if (is_below(file.laid, home_) && may_take(file.real)) return add(file);
      }
    }
  }

  void add_module(const std::string& name) {
    std::vector<fs::path> folders{home_};
    std::ranges::copy(folders_, std::back_inserter(folders));
    for (const fs::path& folder : folders) {
      std::vector<fs::path> files{folder / (name + ".py")};
      if (!is_present(files[0]) && is_folder(folder / name))
        files = list_below(folder / name).files;
      std::erase_if(files, [&](const fs::path& file) {
        return file.extension() != ".py" || file == source_ || !may_take(file);
      });
      if (files.empty()) continue;
      if (is_installed_module(name, language_)) return;
      for (const fs::path& file : files) add({file, home_ / file.lexically_relative(folder)});
      return;
    }
  }

  /// The source is built at the top, and the folder of each companion is searched for headers. So
  /// an empty file in the source's own folder lets `../params.h` be found from there.
  std::vector<run::Companion> companions() {
    fs::path top = home_;
    for (const auto& entry : found_) {
      while (top.has_relative_path() && !is_below(entry.first, top)) top = top.parent_path();
    }
    if (top != home_) found_[home_ / ".here"] = {"", "", false};
    std::vector<run::Companion> all;
    for (auto& [laid, companion] : found_)
      all.emplace_back(std::move(companion)).name = laid.lexically_relative(top);
    return all;
  }

  static bool is_below(const fs::path& file, const fs::path& folder) {
    return file.native().starts_with((folder / "").native());
  }

  const fs::path source_;
  const fs::path home_ = source_.parent_path();
  const run::Language& language_;
  const Library& library_;
  std::vector<fs::path> folders_ = library_.folders;
  bool is_solver_ = false;
  std::optional<std::vector<fs::path>> classes_;
  std::map<fs::path, run::Companion> found_;
};

}  // namespace

fs::path place_of(const fs::path& path) {
  std::error_code ignored;
  const fs::path whole = fs::absolute(path.empty() ? "." : path, ignored);
  return (fs::weakly_canonical(whole.parent_path(), ignored) / whole.filename()).lexically_normal();
}

bool lies_within(const fs::path& path, const fs::path& folder) {
  return !folder.empty() && place_of(path).native().starts_with(place_of(folder / "").native());
}

run::Kit kit_of(const fs::path& source, const Library& library) {
  std::error_code error;
  const std::optional<run::Dialect> dialect = run::dialect_by_extension(source);
  if (!dialect || fs::file_size(source, error) > kLargestHeader || error) return {};
  return KitMaker(source, *dialect->language, library).make();
}

}  // namespace tiltjudge::programs
