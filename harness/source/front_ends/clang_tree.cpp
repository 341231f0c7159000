// Prints the common tree of a C or C++ file, as ../tree.h describes it.
//
//   clang_tree SOURCE TREE HEADER FLAG...   HEADER is a precompiled one, or empty
//   clang_tree HEADER_SOURCE HEADER --precompile FLAG...
#include <fstream>
#include <map>
#include <span>

#include "harness/source/front_ends/clang_file.h"

namespace tiltjudge::clang_tree {
namespace {

struct Node : Range {
  std::string kind = {};
  std::vector<Node> children = {};
  std::string type = {};
  std::string role = "none";
  std::string name = {};
};

using Nodes = std::vector<Node>;

Node with_role(Node node, const char* role) {
  node.role = role;
  return node;
}

/// A 0 that becomes a pointer is no number.
Node converted(Node node, const std::string& type) {
  if (node.kind == "number" && type.ends_with('*')) node.kind = "constant";
  return node;
}

/// Without `const`, references and the sizes of arrays. Empty if it is not known.
std::string type_name(CXType type) {
  type = clang_getCanonicalType(type);
  if (type.kind == CXType_LValueReference || type.kind == CXType_RValueReference)
    return type_name(clang_getPointeeType(type));
  if (const CXType element = clang_getArrayElementType(type); element.kind != CXType_Invalid)
    return type_name(element) + "[]";
  if (type.kind == CXType_Dependent || type.kind == CXType_Overload) return "";
  const std::string name = taken(clang_getTypeSpelling(type));
  return name.starts_with("const ") && type.kind != CXType_Pointer ? name.substr(6) : name;
}

std::string type_of(CXCursor cursor) { return type_name(clang_getCursorType(cursor)); }

bool is_any_of(CXCursor cursor, std::initializer_list<CXCursorKind> kinds) {
  return std::ranges::count(kinds, cursor.kind) > 0;
}

bool is_expression(CXCursor cursor) { return clang_isExpression(cursor.kind) != 0; }

bool is_loop(CXCursor cursor) {
  return is_any_of(
      cursor, {CXCursor_ForStmt, CXCursor_WhileStmt, CXCursor_DoStmt, CXCursor_CXXForRangeStmt});
}

/// A structured binding has no kind of its own in the C interface.
bool is_variable(CXCursor cursor) {
  return is_any_of(cursor, {CXCursor_VarDecl, CXCursor_FieldDecl, CXCursor_ParmDecl,
                            CXCursor_EnumConstantDecl}) ||
         (cursor.kind == CXCursor_UnexposedDecl &&
          taken(clang_getCursorSpelling(cursor)).starts_with('['));
}

/// The function behind `a + b`, which libclang lists among the operands.
bool names_an_operator(CXCursor cursor) {
  const std::vector<CXCursor> children = children_of(cursor);
  if (cursor.kind == CXCursor_UnexposedExpr && children.size() == 1)
    return names_an_operator(children[0]);
  const std::string name =
      taken(clang_getCursorSpelling(children.size() == 1 ? children[0] : cursor));
  return cursor.kind == CXCursor_DeclRefExpr && name.starts_with("operator") &&
         std::ispunct(name[8]) != 0 && name[8] != '_';
}

class Reader {
 public:
  explicit Reader(const ClangFile& file) : file_(file) {}

  Node root() const { return {{0, file_.size()}, "block", members(file_.top())}; }

 private:
  const std::string& word_before(Range range) const { return file_.token_at(range.begin, -1).text; }
  const std::string& word_after(Range range) const { return file_.token_at(range.end).text; }

  bool is_macro(Range range) const {
    const Range* use = file_.macro_at(range.begin);
    return use != nullptr && *use == range;
  }

  Range with_semicolon(Range range) const {
    return {range.begin, word_after(range) == ";" ? file_.token_at(range.end).end : range.end};
  }

  /// A macro's body may use an argument twice, and may be several operands or statements.
  static void add(Nodes& nodes, Node node) {
    const auto same = std::ranges::find(nodes, node.begin, &Range::begin);
    if (same == nodes.end()) return nodes.push_back(std::move(node));
    if (node.kind == "inert") *same = node;
    if (same->kind != node.kind || same->end != node.end) return;
    for (Node& child : node.children) add(same->children, std::move(child));
  }

  /// What stands in the arguments of the macro that made `cursor`.
  void add_arguments(CXCursor cursor, Range use, Nodes& into) const {
    for (const CXCursor child : children_of(cursor)) {
      const Range range = file_.range_of(child);
      if (is_variable(child) && name_of(child).begin > use.begin) {
        add(into, {name_of(child), "variable", {}, type_of(child)});
      }
      if (is_expression(child) && range != use && use.holds(range)) {
        add(into, expression(child));
      } else {
        add_arguments(child, use, into);
      }
    }
  }

  Range name_of(CXCursor cursor) const {
    return file_.token_at(file_.offset_of(clang_getCursorLocation(cursor)));
  }

  /// A number that one of the source's own functions gets without a conversion to a value.
  bool is_by_reference(CXCursor argument, CXCursor call) const {
    const CXTypeKind kind = clang_getCanonicalType(clang_getCursorType(argument)).kind;
    return call.kind == CXCursor_CallExpr && kind >= CXType_Bool && kind <= CXType_LongDouble &&
           is_any_of(argument,
                     {CXCursor_DeclRefExpr, CXCursor_MemberRefExpr, CXCursor_ArraySubscriptExpr}) &&
           file_.range_of(clang_getCursorReferenced(call)).end > 0;
  }

  /// Overloaded operators, constructors and casts are told by how they are written.
  std::string kind_by_shape(const Node& node) const {
    const Nodes& operands = node.children;
    if (file_.token_at(node.begin).text == "{") return "list";
    if (operands.empty()) return "other";
    const bool opens = operands.front().begin == node.begin;
    const bool closes = operands.back().end == node.end;
    const std::string& next = word_after(operands.front());
    if (opens && !closes && (next == "(" || next == "[")) return next == "(" ? "call" : "index";
    if (opens && closes && operands.size() == 2) return "binary";
    const std::string& sign = opens ? next : file_.token_at(node.begin).text;
    if (operands.size() == 1 && opens != closes && sign != "(" && std::ispunct(sign[0]) != 0)
      return "unary";
    return operands.size() > 1 && !closes ? "list" : "other";
  }

  Node expression(CXCursor cursor) const {
    static const std::map<CXCursorKind, const char*> kKinds{
        {CXCursor_DeclRefExpr, "name"},
        {CXCursor_MemberRefExpr, "member"},
        {CXCursor_IntegerLiteral, "number"},
        {CXCursor_FloatingLiteral, "number"},
        {CXCursor_StringLiteral, "string"},
        {CXCursor_CharacterLiteral, "string"},
        {CXCursor_CXXBoolLiteralExpr, "constant"},
        {CXCursor_CXXNullPtrLiteralExpr, "constant"},
        {CXCursor_CXXThisExpr, "constant"},
        {CXCursor_ParenExpr, "group"},
        {CXCursor_ConditionalOperator, "conditional"},
        {CXCursor_CXXNewExpr, "other"}};
    Node node{file_.range_of(cursor), "other", {}, type_of(cursor)};
    if (is_macro(node)) {
      add_arguments(cursor, node, node.children);
      if (file_.macro_at(node.begin)->arguments.empty()) node.kind = "name";
      return node;
    }
    if (cursor.kind == CXCursor_LambdaExpr) return function(cursor);
    for (const CXCursor child : children_of(cursor)) {
      const Range range = file_.range_of(child);
      if (!is_expression(child) || range.begin == range.end || names_an_operator(child)) continue;
      // Conversions and temporaries are not written.
      if (range == node) return converted(expression(child), node.type);
      add(node.children,
          with_role(expression(child), is_by_reference(child, cursor) ? "target" : "none"));
    }
    const auto known = kKinds.find(cursor.kind);
    node.kind = known != kKinds.end() ? known->second : kind_by_shape(node);
    if (node.kind == "name") node.children.clear();
    if (node.kind == "member" && node.children.empty()) node.kind = "name";
    if (node.kind == "conditional" && !node.children.empty()) node.children[0].role = "condition";
    // That of a smart pointer or an iterator belongs to the member after it.
    return node.kind == "unary" && word_after(node.children[0]) == "->" ? Node(node.children[0])
                                                                        : node;
  }

  /// It starts at its name.
  Node variable(CXCursor cursor, bool has_value = true) const {
    const Range name = name_of(cursor);
    Node node{{name.begin, std::max(name.end, has_value ? file_.range_of(cursor).end : 0)},
              "variable",
              {},
              type_of(cursor)};
    for (const CXCursor child : children_of(cursor)) {
      if (child.kind == CXCursor_UnexposedDecl) {
        node.children.push_back(variable(child, false));
        node.end = std::max(node.end, file_.token_at(node.children.back().end).end);
      }
      if (!is_expression(child) || !has_value) continue;
      Node part = expression(child);
      if (part.end <= name.end || part.begin < name.begin) continue;
      // The call of a constructor, as in `vector<int> sums(n, 0)`.
      if (part.begin == name.begin)
        part = {{file_.token_at(name.end).begin, part.end}, "list", part.children};
      add(node.children, with_role(part, word_before(part) == "[" ? "size" : "value"));
    }
    return node;
  }

  Node function(CXCursor cursor) const {
    Node node{file_.range_of(cursor), "function"};
    if (cursor.kind != CXCursor_LambdaExpr) node.name = taken(clang_getCursorSpelling(cursor));
    if (cursor.kind != CXCursor_LambdaExpr)
      node.type = type_name(clang_getCursorResultType(cursor));
    for (const CXCursor child : children_of(cursor)) {
      if (child.kind == CXCursor_ParmDecl && !taken(clang_getCursorSpelling(child)).empty())
        node.children.push_back(variable(child, false));
      if (child.kind == CXCursor_CompoundStmt && is_braced(child))
        node.children.push_back(block(child));
    }
    return node;
  }

  bool is_braced(CXCursor cursor) const {
    const Range range = file_.range_of(cursor);
    return cursor.kind == CXCursor_CompoundStmt && file_.token_at(range.begin).text == "{" &&
           file_.token_at(range.end, -1).text == "}";
  }

  Node block(CXCursor cursor) const {
    Node node{file_.range_of(cursor), "block"};
    for (const CXCursor each : is_braced(cursor) ? children_of(cursor) : std::vector{cursor})
      add_statement(each, node.children);
    if (!node.children.empty()) node.end = std::max(node.end, node.children.back().end);
    return node;
  }

  void add_statement(CXCursor cursor, Nodes& into) const {
    const Range range = file_.range_of(cursor);
    if (is_any_of(cursor, {CXCursor_CaseStmt, CXCursor_DefaultStmt, CXCursor_LabelStmt}) &&
        !is_macro(range)) {
      const CXCursor labelled = children_of(cursor).back();
      into.push_back(
          {{range.begin, file_.token_at(file_.range_of(labelled).begin, -1).end}, "label"});
      return add_statement(labelled, into);
    }
    Node node = statement(cursor);
    if (into.empty() || into.back().end <= node.begin) return into.push_back(std::move(node));
    if (cursor.kind == CXCursor_NullStmt) return;
    // One macro stands for more than a statement.
    Node& last = into.back();
    if (last.begin == node.begin && last.end == node.end) return add(into, std::move(node));
    last = {{last.begin, std::max(last.end, node.end)}, "inert"};
  }

  Node statement(CXCursor cursor) const {
    const Range range = file_.range_of(cursor);
    if (cursor.kind == CXCursor_DeclStmt) return declaration(cursor);
    if (is_expression(cursor) || is_macro(range))
      return {with_semicolon(range), "simple", {expression(cursor)}};
    if (is_braced(cursor)) return {range, "compound", {block(cursor)}};
    Node node{range, is_loop(cursor)                      ? "loop"
                     : cursor.kind == CXCursor_IfStmt     ? "if"
                     : cursor.kind == CXCursor_SwitchStmt ? "switch"
                                                          : "compound"};
    if (is_any_of(cursor, {CXCursor_ReturnStmt, CXCursor_BreakStmt, CXCursor_ContinueStmt,
                           CXCursor_GotoStmt})) {
      node = {with_semicolon(range), "jump"};
      for (const CXCursor child : children_of(cursor)) {
        if (is_expression(child)) node.children.push_back(expression(child));
      }
      return node;
    }
    if (node.kind == "compound" && cursor.kind != CXCursor_CXXTryStmt)
      return {cursor.kind == CXCursor_NullStmt ? range : with_semicolon(range), "inert"};
    add_clauses(cursor, node);
    if (cursor.kind == CXCursor_DoStmt) node.end = with_semicolon(range).end;
    return node;
  }

  /// The head and the blocks of a compound statement. What goes on inside a macro of its head, as
  /// in a double loop or an `elif`, is a part of it.
  void add_clauses(CXCursor cursor, Node& node) const {
    const Range* macro = file_.macro_at(file_.range_of(cursor).begin);
    const std::vector<CXCursor> children = children_of(cursor);
    for (const CXCursor& child : children) {
      const Range range = file_.range_of(child);
      const std::string& before = word_before(range);
      const bool is_body = before == ")" || before == "else" || before == "do" || before == "try" ||
                           (&child == &children.back() && cursor.kind != CXCursor_DoStmt);
      const bool hides_else = is_body && before != ")" && before != "else" &&
                              file_.macro_at(range.begin) != nullptr &&
                              child.kind == CXCursor_IfStmt;
      if (macro != nullptr && macro->holds(range)) {
        Node head{*macro, "other", {}, "", "head"};
        range == *macro ? add_arguments(child, *macro, head.children)
                        : add(head.children, expression(child));
        add(node.children, std::move(head));
      } else if ((macro != nullptr && range.begin == macro->begin) || hides_else ||
                 child.kind == CXCursor_CXXCatchStmt) {
        add_clauses(child, node);
      } else if (is_body) {
        node.children.push_back(block(child));
        node.end = std::max(node.end, node.children.back().end);
      } else {
        add_to_head(cursor, child, node);
      }
    }
  }

  void add_to_head(CXCursor cursor, CXCursor child, Node& node) const {
    const bool is_range = cursor.kind == CXCursor_CXXForRangeStmt;
    for (const CXCursor each :
         child.kind == CXCursor_DeclStmt ? children_of(child) : std::vector{child}) {
      if (is_variable(each)) node.children.push_back(variable(each, !is_range));
    }
    if (!is_expression(child)) return;
    Node part = expression(child);
    const bool is_test = cursor.kind == CXCursor_ForStmt
                             ? word_before(part) == ";" && word_after(part) == ";"
                             : word_after(part) == ")" && word_before(part) != "=";
    const bool is_fixed =
        cursor.kind == CXCursor_SwitchStmt || file_.token_at(node.begin, 1).text == "constexpr";
    if (node.children.empty() || node.children.back().end <= part.begin)
      node.children.push_back(with_role(part, is_range   ? "iterated"
                                              : is_fixed ? "none"
                                              : is_test  ? "condition"
                                                         : "step"));
  }

  Node declaration(CXCursor cursor) const {
    const Range range = file_.range_of(cursor);
    Node node{range, "declaration"};
    if (file_.token_at(range.end, -1).text != ";") return {with_semicolon(range), "inert"};
    for (const CXCursor child : children_of(cursor)) {
      if (is_variable(child)) node.children.push_back(variable(child));
    }
    if (!node.children.empty()) return node;
    const Nodes types = members(children_of(cursor));
    return types.empty() ? Node{range, "inert"} : Node{range, types[0].kind, types[0].children};
  }

  /// `#define NAME LITERAL`. Other macros show only where they are used.
  void add_macro(CXCursor cursor, Nodes& into) const {
    const Range range = file_.range_of(cursor);
    const ClangFile::Token& value = file_.token_at(range.begin, 1);
    const bool is_number = std::isdigit(value.text[0]) != 0;
    if (value.end != range.end || (!is_number && value.text[0] != '\'')) return;
    const Node literal{value, is_number ? "number" : "string", {}, "", "value"};
    into.push_back({range, "macro", {{range, "variable", {literal}, is_number ? "int" : "char"}}});
  }

  void add_member_variable(CXCursor cursor, Nodes& into) const {
    Node node = variable(cursor);
    Range range = with_semicolon({file_.range_of(cursor).begin, node.end});
    const bool overlaps = !into.empty() && (into.back().holds({range.begin, range.begin + 1}) ||
                                            word_before(range) == ",");
    if (!overlaps || into.back().kind != "declaration")
      into.push_back({{overlaps ? node.begin : range.begin, 0}, "declaration"});
    into.back().end = range.end;
    into.back().children.push_back(std::move(node));
  }

  /// Of a file, a namespace or a class.
  Nodes members(const std::vector<CXCursor>& cursors) const {
    Nodes nodes;
    for (const CXCursor cursor : cursors) {
      const Range range = file_.range_of(cursor);
      if (cursor.kind == CXCursor_MacroDefinition) add_macro(cursor, nodes);
      if (clang_isDeclaration(cursor.kind) == 0 || is_macro(range)) continue;
      if (is_variable(cursor)) {
        add_member_variable(cursor, nodes);
      } else if (cursor.kind == CXCursor_EnumDecl) {
        Node& enumeration = nodes.emplace_back(Node{range, "inert"});
        for (const CXCursor child : children_of(cursor)) {
          if (is_variable(child)) enumeration.children.push_back(variable(child));
        }
      } else if (is_any_of(cursor, {CXCursor_StructDecl, CXCursor_ClassDecl, CXCursor_UnionDecl,
                                    CXCursor_Namespace, CXCursor_ClassTemplate,
                                    CXCursor_ClassTemplatePartialSpecialization})) {
        nodes.push_back({range, "type", {{range, "block", members(children_of(cursor))}}});
      } else if (Node node = function(cursor);
                 !node.children.empty() && node.children.back().kind == "block") {
        nodes.push_back(std::move(node));
      }
    }
    return nodes;
  }

  const ClangFile& file_;
};

void show(const Node& node, int depth, std::ostream& out) {
  out << depth << '\t' << node.kind << '\t' << node.role << '\t' << node.begin << '\t' << node.end
      << '\t' << node.name << '\t' << node.type << '\n';
  for (const Node& child : node.children) show(child, depth + 1, out);
}

CXTranslationUnit parse(const char* source, const std::vector<const char*>& flags,
                        unsigned options) {
  static CXIndex index =
      clang_createIndex(/*excludeDeclarationsFromPCH=*/1, /*displayDiagnostics=*/0);
  return clang_parseTranslationUnit(index, source, flags.data(), static_cast<int>(flags.size()),
                                    nullptr, 0, options | CXTranslationUnit_KeepGoing);
}

/// The header holds the whole library, whose names may clash with those of a source that includes
/// only a part.
CXTranslationUnit parse_source(const char* source, const char* header,
                               const std::vector<const char*>& flags) {
  constexpr unsigned kOptions = CXTranslationUnit_DetailedPreprocessingRecord;
  std::vector<const char*> with_header = flags;
  with_header.insert(with_header.end(), {"-include-pch", header, "-Xclang", "-fno-validate-pch"});
  CXTranslationUnit unit = *header != 0 ? parse(source, with_header, kOptions) : nullptr;
  return unit != nullptr && clang_getNumDiagnostics(unit) == 0 ? unit
                                                               : parse(source, flags, kOptions);
}

}  // namespace
}  // namespace tiltjudge::clang_tree

int main(int count, char** arguments) {
  using namespace tiltjudge::clang_tree;
  if (count < 4) return 2;
  const std::vector<const char*> flags(arguments + 4, arguments + count);
  if (std::string_view(arguments[3]) == "--precompile") {
    CXTranslationUnit header = parse(
        arguments[1], flags, CXTranslationUnit_Incomplete | CXTranslationUnit_ForSerialization);
    return header == nullptr || clang_saveTranslationUnit(header, arguments[2], 0) != 0;
  }
  CXTranslationUnit unit = parse_source(arguments[1], arguments[3], flags);
  if (unit == nullptr) return 1;
  std::ofstream out(arguments[2]);
  show(Reader(ClangFile(unit, arguments[1])).root(), 0, out);
  return out.flush() ? 0 : 1;
}
