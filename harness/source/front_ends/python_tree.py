"""Prints the common tree of a Python file, as ../tree.h describes it."""

import ast
import re
import sys
from dataclasses import dataclass, field
from typing import Iterable, List, Optional, Sequence

EXPRESSIONS = {
    ast.Name: "name",
    ast.Attribute: "member",
    ast.BinOp: "binary",
    ast.BoolOp: "binary",
    ast.Compare: "binary",
    ast.UnaryOp: "unary",
    ast.IfExp: "conditional",
    ast.Call: "call",
    ast.Subscript: "index",
    ast.Tuple: "list",
    ast.List: "list",
    ast.Set: "list",
    ast.Assign: "assign",
    ast.AugAssign: "assign",
    ast.AnnAssign: "assign",
    ast.Lambda: "function",
    ast.ListComp: "function",
    ast.SetComp: "function",
    ast.DictComp: "function",
    ast.GeneratorExp: "function",
}
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
INERT = (ast.Import, ast.ImportFrom, ast.Pass, ast.Global, ast.Nonlocal)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
ROLES = {"test": "condition", "ifs": "condition", "iter": "iterated"}
CLOSING = re.compile(rb"(?:\s|#.*|\\\n)*\)")


@dataclass
class Node:
    kind: str
    begin: int
    end: int
    children: List["Node"] = field(default_factory=list)
    role: str = "none"
    name: str = ""

    def show(self, depth: int) -> None:
        print(depth, self.kind, self.role, self.begin, self.end, self.name, "", sep="\t")
        for child in self.children:
            child.show(depth + 1)


class Reader:
    def __init__(self, source: bytes) -> None:
        self.source = source
        self.lines = [0, 0] + [found.end() for found in re.finditer(b"\n", source)]

    def at(self, kind: str, node: ast.AST) -> Node:
        """Columns count bytes."""
        line, column, last, end = (
            getattr(node, key) for key in ("lineno", "col_offset", "end_lineno", "end_col_offset")
        )
        return Node(kind, self.lines[line] + column, self.lines[last] + end)

    def in_parentheses(self, node: Node, parent: Node) -> Node:
        """`ast` leaves them out. Those that end a call are the call's."""
        before = self.source[parent.begin : node.begin].rstrip()
        after = CLOSING.match(self.source, node.end, parent.end - (parent.kind == "call"))
        if not after or not before.endswith(b"("):
            return node
        group = Node("group", parent.begin + len(before) - 1, after.end(), [node])
        return self.in_parentheses(group, parent)

    def is_in_place(self, node: ast.expr) -> bool:
        """Before 3.12, the positions inside an f-string are often wrong."""
        try:
            place = self.at("other", node)
            again = ast.parse(self.source[place.begin : place.end], mode="eval")
            return ast.dump(again.body) == ast.dump(node)
        except (SyntaxError, ValueError, IndexError):
            return False

    def operands(self, node: ast.AST, parent: Node) -> Iterable[Node]:
        for key, value in ast.iter_fields(node):
            for part in value if isinstance(value, list) else [value]:
                if isinstance(part, ast.FormattedValue):
                    if self.is_in_place(part.value):
                        yield self.expression(part.value)
                elif isinstance(node, ast.JoinedStr) or key in ("annotation", "returns"):
                    continue
                elif isinstance(part, ast.arg):
                    yield self.at("variable", part)
                elif isinstance(part, ast.expr):
                    child = self.in_parentheses(self.expression(part), parent)
                    child.role = ROLES.get(key, child.role)
                    yield child
                elif isinstance(part, ast.keyword):
                    named = self.at("other", part)
                    named.children = list(self.operands(part, named))
                    yield named
                elif isinstance(part, (ast.arguments, ast.comprehension, ast.withitem)):
                    yield from self.operands(part, parent)

    def expression(self, node: ast.AST) -> Node:
        result = self.at(EXPRESSIONS.get(type(node), "other"), node)
        if isinstance(node, ast.Constant):
            kinds = {str: "string", bytes: "string", int: "number", float: "number"}
            result.kind = kinds.get(type(node.value), "constant")
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            result.role = "binding"
        result.children = list(self.operands(node, result))
        return result

    def block(self, statements: Sequence[ast.stmt]) -> Node:
        children = [self.statement(each) for each in statements]
        return Node("block", children[0].begin, children[-1].end, children)

    def clauses(self, node: ast.AST, parent: Node) -> Iterable[Node]:
        """The tests and blocks of a compound statement, those of each `elif` among them."""
        yield from self.operands(node, parent)
        for key in ("body", "handlers", "orelse", "finalbody"):
            suite = getattr(node, key, [])
            if key == "handlers":
                yield from (self.block(handler.body) for handler in suite)
            elif suite and self.source.startswith(b"elif", self.at("if", suite[0]).begin):
                is_clause = isinstance(suite[0], ast.If)
                yield from self.clauses(suite[0], parent) if is_clause else [self.block(suite)]
            elif suite:
                yield self.block(suite)

    def cases(self, match: ast.AST) -> Node:
        labels = []
        for case in getattr(match, "cases"):
            body = self.block(case.body)
            begin = self.source.rindex(b"case", 0, self.at("other", case.pattern).begin)
            labels.append(Node("label", begin, body.end, [body]))
        return Node("block", labels[0].begin, labels[-1].end, labels)

    def statement(self, node: ast.stmt) -> Node:
        result = self.at(kind_of(node), node)
        if type(node).__name__ == "Match":
            result.children = [self.cases(node)]
        elif hasattr(node, "body"):
            for decorator in getattr(node, "decorator_list", [])[:1]:
                result.begin = self.source.rindex(b"@", 0, self.at("other", decorator).begin)
            result.name = getattr(node, "name", "")
            result.children = list(self.clauses(node, result))
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            words = re.compile(rb"[^\s,\\]+").finditer(self.source, result.begin, result.end)
            result.children = [Node("name", *word.span(), role="binding") for word in words][1:]
        elif type(node) in EXPRESSIONS:
            result.children = [self.expression(node)]
        elif result.kind != "inert":
            result.children = list(self.operands(node, result))
        return result


def kind_of(node: ast.stmt) -> str:
    value: Optional[ast.AST] = node.value if isinstance(node, ast.Expr) else None
    if isinstance(node, INERT) or isinstance(value, ast.Constant):
        return "inert"
    if isinstance(node, (ast.For, ast.AsyncFor, ast.While)):
        return "loop"
    # Nothing but cases may stand in a `match`, as nothing is run in a class.
    if isinstance(node, ast.ClassDef) or type(node).__name__ == "Match":
        return "type"
    for kind, types in (("jump", JUMPS), ("function", FUNCTIONS), ("if", (ast.If,))):
        if isinstance(node, types):
            return kind
    return "compound" if hasattr(node, "body") else "simple"


def main() -> None:
    sys.setrecursionlimit(20000)
    with open(sys.argv[1], "rb") as file:
        source = file.read()
    statements = map(Reader(source).statement, ast.parse(source.decode()).body)
    with open(sys.argv[2], "w", encoding="utf-8") as sys.stdout:
        Node("block", 0, len(source), list(statements)).show(0)
    sys.stdout = sys.__stdout__


if __name__ == "__main__":
    main()
