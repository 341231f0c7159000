// Prints the common tree of a Java file, as ../tree.h describes it.

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.type.TypeMirror;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

final class JavaTree {
  private static final Map<String, String> KINDS =
      Map.ofEntries(Map.entry("simple", "EXPRESSION_STATEMENT ASSERT"),
          Map.entry("jump", "RETURN BREAK CONTINUE THROW"), Map.entry("if", "IF"),
          Map.entry("loop", "FOR_LOOP ENHANCED_FOR_LOOP WHILE_LOOP DO_WHILE_LOOP"),
          Map.entry("compound", "TRY SYNCHRONIZED"), Map.entry("switch", "SWITCH"),
          Map.entry("inert", "EMPTY_STATEMENT"), Map.entry("function", "METHOD LAMBDA_EXPRESSION"),
          Map.entry("type", "CLASS ENUM INTERFACE RECORD"), Map.entry("name", "IDENTIFIER"),
          Map.entry("member", "MEMBER_SELECT"),
          Map.entry("number", "INT_LITERAL LONG_LITERAL FLOAT_LITERAL DOUBLE_LITERAL"),
          Map.entry("string", "STRING_LITERAL CHAR_LITERAL"),
          Map.entry("constant", "BOOLEAN_LITERAL NULL_LITERAL"), Map.entry("assign", "ASSIGNMENT"),
          Map.entry("conditional", "CONDITIONAL_EXPRESSION"),
          Map.entry("call", "METHOD_INVOCATION NEW_CLASS"), Map.entry("index", "ARRAY_ACCESS"),
          Map.entry("group", "PARENTHESIZED"));

  private static final class Node {
    private final List<Node> children = new ArrayList<>();
    private String kind;
    private String role = "none";
    private String name = "";
    private String type = "";
    private int begin;
    private int end;

    Node as(String itsRole) {
      role = itsRole;
      return this;
    }
  }

  private final String source;
  private final CompilationUnitTree unit;
  private final Trees trees;
  private final SourcePositions positions;

  private JavaTree(String source, CompilationUnitTree unit, Trees trees) {
    this.source = source;
    this.unit = unit;
    this.trees = trees;
    positions = trees.getSourcePositions();
  }

  public static void main(String[] arguments) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    JavacTask task = (JavacTask) compiler.getTask(null, files,
        diagnostic
        -> {},
        List.of("-proc:none", "-cp", ".", "-sourcepath", "."), null,
        files.getJavaFileObjects(arguments[0]));
    CompilationUnitTree unit = task.parse().iterator().next();
    task.analyze();
    String source = Files.readString(Path.of(arguments[0]));
    Files.writeString(
        Path.of(arguments[1]), new JavaTree(source, unit, Trees.instance(task)).text());
  }

  private String text() {
    int[] offsets = new int[source.length() + 1];
    for (int index = 0; index < source.length(); index++) {
      char symbol = source.charAt(index);
      boolean takesTwo = symbol < 0x800 || Character.isSurrogate(symbol);
      offsets[index + 1] = offsets[index] + (symbol < 0x80 ? 1 : takesTwo ? 2 : 3);
    }
    StringBuilder text = new StringBuilder();
    show(block(0, source.length(), unit.getTypeDecls()), 0, offsets, text);
    return text.toString();
  }

  private static void show(Node node, int depth, int[] offsets, StringBuilder text) {
    if (node.begin < 0 || node.end < node.begin) {
      return;
    }
    text.append(String.join("\t", String.valueOf(depth), node.kind, node.role,
        String.valueOf(offsets[node.begin]), String.valueOf(offsets[node.end]), node.name,
        node.type));
    text.append('\n');
    node.children.forEach(child -> show(child, depth + 1, offsets, text));
  }

  private int begin(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  /** Negative for what the compiler has added. */
  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  private static Node node(String kind, int begin, int end) {
    Node node = new Node();
    node.kind = kind;
    node.begin = begin;
    node.end = end;
    return node;
  }

  private String typeOf(Tree tree) {
    TypeMirror type = trees.getTypeMirror(new TreePath(new TreePath(unit), tree));
    return type == null || type.getKind().name().equals("ERROR") ? "" : type.toString();
  }

  private static String kindOf(Tree tree) {
    if (tree instanceof BinaryTree || tree instanceof UnaryTree) {
      return tree instanceof BinaryTree ? "binary" : "unary";
    }
    if (tree instanceof NewArrayTree) {
      return ((NewArrayTree) tree).getInitializers() == null ? "other" : "list";
    }
    for (Map.Entry<String, String> entry : KINDS.entrySet()) {
      if (List.of(entry.getValue().split(" ")).contains(tree.getKind().name())) {
        return entry.getKey();
      }
    }
    return tree instanceof CompoundAssignmentTree ? "assign" : "other";
  }

  private List<Tree> partsOf(Tree tree) {
    List<Tree> parts = new ArrayList<>();
    tree.accept(new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree part, Void unused) {
        if (part != null && end(part) >= 0) {
          parts.add(part);
        }
        return null;
      }
    }, null);
    return parts;
  }

  /** It starts at its name, which is the first such word after `from` and after its type. */
  private Node variable(VariableTree tree, int from) {
    Tree type = tree.getType();
    while (type instanceof ArrayTypeTree) {
      type = ((ArrayTypeTree) type).getType();
    }
    Matcher name = Pattern
                       .compile("(?<![\\w$])" + Pattern.quote(tree.getName().toString())
                           + "(?![\\w$])(\\s*\\[\\s*])*")
                       .matcher(source);
    if (!name.find(Math.max(Math.max(from, begin(tree)), type == null ? 0 : end(type)))) {
      return node("other", -1, -1);
    }
    Node node = node("variable", name.start(), name.end());
    node.type = typeOf(tree);
    if (tree.getInitializer() != null && begin(tree.getInitializer()) > node.end) {
      node.children.add(convert(tree.getInitializer()).as("value"));
      node.end = end(tree.getInitializer());
    }
    return node;
  }

  private Node block(int begin, int end, List<? extends Tree> statements) {
    Node block = node("block", begin, end);
    Node last = null;
    for (Tree tree : statements) {
      if (end(tree) < 0) {
        continue;
      }
      if (!(tree instanceof VariableTree) || last == null || last.begin != begin(tree)) {
        last = tree instanceof VariableTree ? node("declaration", begin(tree), begin(tree))
                                            : statement(tree);
        block.children.add(last);
      }
      if (tree instanceof VariableTree) {
        last.children.add(variable((VariableTree) tree, last.end));
        last.end = end(tree);
      }
    }
    return block;
  }

  private Node block(Tree tree) {
    return block(begin(tree), end(tree),
        tree instanceof BlockTree ? ((BlockTree) tree).getStatements() : List.of(tree));
  }

  private Node statement(Tree tree) {
    if (tree instanceof LabeledStatementTree) {
      Node labelled = statement(((LabeledStatementTree) tree).getStatement());
      labelled.begin = begin(tree);
      return labelled;
    }
    if (tree instanceof BlockTree) {
      Node compound = node("compound", begin(tree), end(tree));
      compound.children.add(block(tree));
      compound.children.get(0).begin = source.indexOf('{', compound.begin);
      return compound;
    }
    String words = source.substring(begin(tree), end(tree));
    boolean callsConstructor = words.matches("(?s)(super|this)\\s*\\(.*");
    Node node = convert(tree);
    return callsConstructor || node.kind.equals("other") ? node("inert", node.begin, node.end)
                                                         : node;
  }

  /** A case with an arrow is a label around its block. */
  private Node cases(SwitchTree tree) {
    Node block = node("block", source.indexOf('{', end(tree.getExpression())), end(tree));
    for (CaseTree each : tree.getCases()) {
      List<? extends StatementTree> statements = each.getStatements();
      boolean isBare = statements == null || statements.isEmpty();
      Node label = node("label", begin(each), isBare ? end(each) : begin(statements.get(0)));
      block.children.add(label);
      if (statements != null) {
        block.children.addAll(block(0, 0, statements).children);
      } else {
        partsOf(each)
            .stream()
            .filter(part -> part instanceof BlockTree)
            .forEach(part -> label.children.add(block(part)));
      }
    }
    return block;
  }

  private Node convert(Tree tree) {
    Node node = node(kindOf(tree), begin(tree), end(tree));
    if (tree instanceof ClassTree) {
      int head = partsOf(tree)
                     .stream()
                     .filter(part -> !((ClassTree) tree).getMembers().contains(part))
                     .mapToInt(this::end)
                     .reduce(node.begin, Math::max);
      node.children.add(
          block(source.indexOf('{', head), node.end, ((ClassTree) tree).getMembers()));
      return node;
    }
    node.name = tree instanceof MethodTree ? ((MethodTree) tree).getName().toString() : "";
    node.type = tree instanceof ExpressionTree ? typeOf(tree) : "";
    if (tree instanceof MethodTree && ((MethodTree) tree).getReturnType() != null) {
      node.type = typeOf(((MethodTree) tree).getReturnType());
    }
    for (Tree part : partsOf(tree)) {
      if (tree instanceof SwitchTree && part instanceof CaseTree) {
        node.children.add(cases((SwitchTree) tree));
        break;
      }
      addPart(node, tree, part);
    }
    return node;
  }

  private void addPart(Node node, Tree tree, Tree part) {
    List<Node> children = node.children;
    if (part instanceof CaseTree) {
      return; // Of a switch expression, in which no jump can be left out.
    }
    if (part instanceof VariableTree) {
      int from = children.isEmpty() ? 0 : children.get(children.size() - 1).end;
      children.add(variable((VariableTree) part, from));
    } else if (tree instanceof ForLoopTree && part != ((ForLoopTree) tree).getStatement()) {
      children.add(part instanceof ExpressionStatementTree
              ? convert(((ExpressionStatementTree) part).getExpression()).as("step")
              : convert(part).as("condition"));
    } else if (part instanceof ClassTree) {
      children.add(convert(part));
    } else if (part instanceof CatchTree) {
      children.add(block(((CatchTree) part).getBlock()));
    } else if (part instanceof StatementTree) {
      children.add(block(part));
    } else if (isOperand(tree, part)) {
      children.add(operand(node.kind, tree, part));
    }
  }

  /**
   * As against a type, which javac also keeps as a name. That of `new T(a)` stands for the callee.
   */
  private static boolean isOperand(Tree tree, Tree part) {
    if (tree instanceof NewArrayTree) {
      return part != ((NewArrayTree) tree).getType();
    }
    return !(tree instanceof MethodTree);
  }

  private Node operand(String kind, Tree tree, Tree part) {
    if (tree instanceof EnhancedForLoopTree) {
      return convert(part).as("iterated");
    }
    if (kind.equals("if") || kind.equals("loop")) {
      return convert(((ParenthesizedTree) part).getExpression()).as("condition");
    }
    boolean isTest = tree instanceof ConditionalExpressionTree
        && part == ((ConditionalExpressionTree) tree).getCondition();
    return convert(part).as(isTest ? "condition" : "none");
  }
}
