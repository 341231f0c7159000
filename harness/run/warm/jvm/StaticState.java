// Which of a solution's classes have static state: a static variable or a static initialiser.

package tiltjudge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

final class StaticState {
  private final Set<String> owners = new HashSet<>();
  private final Set<String> variables = new HashSet<>();
  private final Map<String, String> superclasses = new HashMap<>();

  private final class Survey extends ClassVisitor {
    private String className;
    private boolean isInterface;

    Survey() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visit(
        int version, int access, String name, String signature, String parent, String[] others) {
      className = name;
      isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
      superclasses.put(name, parent);
    }

    @Override
    public FieldVisitor visitField(
        int access, String name, String type, String signature, Object constant) {
      if (isVariable(access, constant)) {
        variables.add(className + "." + name);
        noteOwner();
      }
      return null;
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String type, String signature, String[] exceptions) {
      if (name.equals("<clinit>")) {
        noteOwner();
      }
      return null;
    }

    private void noteOwner() {
      if (isInterface) {
        throw new UnsupportedOperationException("the fields of an interface must stay final");
      }
      owners.add(className);
    }
  }

  StaticState(ClassFiles files) {
    files.inspect(new Survey());
  }

  /** Whether a field is static, and not a constant that the class file itself holds. */
  static boolean isVariable(int access, Object constant) {
    boolean isConstant = (access & Opcodes.ACC_FINAL) != 0 && constant != null;
    return (access & Opcodes.ACC_STATIC) != 0 && !isConstant;
  }

  Set<String> owners() {
    return owners;
  }

  /** The class itself or its nearest superclass that has static state, or null. */
  String nearestOwner(String className) {
    boolean found = className == null || owners.contains(className);
    return found ? className : nearestOwner(superclasses.get(className));
  }

  /** The class that declares the static variable, or null if it is not the solution's. */
  String declarer(String className, String field) {
    boolean found = className == null || variables.contains(className + "." + field);
    return found ? className : declarer(superclasses.get(className), field);
  }

  ClassVisitor rewriter(ClassVisitor next) {
    return new LazyInitialiser(this, next);
  }
}
