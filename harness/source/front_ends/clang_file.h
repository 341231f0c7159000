// A C or C++ file as libclang read it: where its cursors, tokens and uses of macros stand.
#pragma once

#include <clang-c/Index.h>

#include <algorithm>
#include <string>
#include <vector>

namespace tiltjudge::clang_tree {

struct Range {
  unsigned begin = 0;
  unsigned end = 0;

  bool holds(Range other) const { return begin <= other.begin && other.end <= end; }
  bool operator==(const Range&) const = default;
};

inline std::string taken(CXString text) {
  std::string copy = clang_getCString(text) != nullptr ? clang_getCString(text) : "";
  clang_disposeString(text);
  return copy;
}

inline std::vector<CXCursor> children_of(CXCursor parent) {
  std::vector<CXCursor> all;
  const auto keep = [](CXCursor child, CXCursor, CXClientData data) {
    static_cast<std::vector<CXCursor>*>(data)->push_back(child);
    return CXChildVisit_Continue;
  };
  clang_visitChildren(parent, keep, &all);
  return all;
}

class ClangFile {
 public:
  struct Token : Range {
    std::string text;
  };

  struct MacroUse : Range {
    std::vector<Range> arguments;
  };

  ClangFile(CXTranslationUnit unit, const char* name) : file_(clang_getFile(unit, name)) {
    std::size_t size = 0;
    clang_getFileContents(unit, file_, &size);
    size_ = size;
    read_tokens(unit);
    for (const CXCursor cursor : children_of(clang_getTranslationUnitCursor(unit))) {
      if (!is_own(clang_getCursorLocation(cursor))) continue;
      if (cursor.kind == CXCursor_MacroExpansion) add_macro_use(cursor);
      top_.push_back(cursor);
    }
  }

  unsigned size() const { return size_; }
  /// Its declarations and directives.
  const std::vector<CXCursor>& top() const { return top_; }

  /// In a macro's argument it is that place, and in a macro's body the place of its use.
  unsigned offset_of(CXSourceLocation location) const {
    unsigned offset = 0;
    clang_getFileLocation(location, nullptr, nullptr, nullptr, &offset);
    return offset;
  }

  /// An end that lies in the use of a macro goes to its edge, unless one argument holds it all.
  Range range_of(CXCursor cursor) const {
    const CXSourceRange extent = clang_getCursorExtent(cursor);
    if (!is_own(clang_getRangeStart(extent))) return {};
    const Range raw{offset_of(clang_getRangeStart(extent)), offset_of(clang_getRangeEnd(extent))};
    Range range{std::min(raw.begin, raw.end), std::max(raw.begin, raw.end)};
    for (auto use = macros_.rbegin(); use != macros_.rend(); ++use) {
      if (std::ranges::any_of(use->arguments, [&](Range each) { return each.holds(range); }))
        continue;
      if (range.begin >= use->begin && range.begin < use->end) range.begin = use->begin;
      if (range.end >= use->begin && range.end < use->end) range.end = use->end;
    }
    return range;
  }

  /// Null unless the use of a macro begins there.
  const MacroUse* macro_at(unsigned offset) const {
    const auto found = std::ranges::find(macros_, offset, &Range::begin);
    return found == macros_.end() ? nullptr : &*found;
  }

  /// The first token from `offset` on, or the one `ahead` of it. Empty past either end.
  const Token& token_at(unsigned offset, long ahead = 0) const {
    static const Token kNone;
    const long index =
        std::ranges::lower_bound(tokens_, offset, {}, &Range::begin) - tokens_.begin() + ahead;
    return index >= 0 && index < std::ssize(tokens_) ? tokens_[index] : kNone;
  }

 private:
  bool is_own(CXSourceLocation location) const {
    CXFile file = nullptr;
    clang_getFileLocation(location, &file, nullptr, nullptr, nullptr);
    return clang_File_isEqual(file, file_) != 0;
  }

  void read_tokens(CXTranslationUnit unit) {
    CXToken* tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(unit,
                   clang_getRange(clang_getLocationForOffset(unit, file_, 0),
                                  clang_getLocationForOffset(unit, file_, size_)),
                   &tokens, &count);
    for (unsigned index = 0; index < count; ++index) {
      if (clang_getTokenKind(tokens[index]) == CXToken_Comment) continue;
      const CXSourceRange extent = clang_getTokenExtent(unit, tokens[index]);
      tokens_.push_back(
          {{offset_of(clang_getRangeStart(extent)), offset_of(clang_getRangeEnd(extent))},
           taken(clang_getTokenSpelling(unit, tokens[index]))});
    }
    clang_disposeTokens(unit, tokens, count);
  }

  void add_macro_use(CXCursor cursor) {
    const CXSourceRange extent = clang_getCursorExtent(cursor);
    MacroUse use{{offset_of(clang_getRangeStart(extent)), offset_of(clang_getRangeEnd(extent))},
                 {}};
    int depth = 0;
    for (long ahead = 1;
         token_at(use.begin, ahead).end != 0 && token_at(use.begin, ahead).end <= use.end;
         ++ahead) {
      const Token& token = token_at(use.begin, ahead);
      if (depth == 1 && (token.text == "," || token.text == ")"))
        use.arguments.back().end = token.begin;
      depth += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
      if (depth == 1 && (token.text == "," || token.text == "("))
        use.arguments.push_back({token.end, token.end});
    }
    macros_.insert(std::ranges::upper_bound(macros_, use.begin, {}, &Range::begin), std::move(use));
  }

  CXFile file_;
  unsigned size_ = 0;
  std::vector<Token> tokens_;
  std::vector<MacroUse> macros_;  ///< By their start, so one comes before those in its arguments.
  std::vector<CXCursor> top_;
};

}  // namespace tiltjudge::clang_tree
