// Rewrites a class so that its static initialiser can run more than once.
//
// The initialiser becomes an ordinary method behind a flag, which is tested wherever the JVM would
// initialise the class. Clearing every static field, the flag among them, makes the class as new,
// and initialisers then run in the same order, and at the same moments, as in a fresh JVM.

package tiltjudge;

import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

final class LazyInitialiser extends ClassVisitor {
  private static final String FLAG = "tiltjudge$initialised";
  private static final String ENSURE = "tiltjudge$ensure";
  private static final String INITIALISE = "tiltjudge$initialise";
  private static final int ADDED = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

  private final StaticState state;
  private String className;
  private String superclass;
  private boolean hasInitialiser;

  private final class Guards extends MethodVisitor {
    private final boolean isEntry;

    Guards(MethodVisitor next, boolean isEntry) {
      super(Opcodes.ASM9, next);
      this.isEntry = isEntry;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      if (isEntry) {
        ensure(mv, state.nearestOwner(className));
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
      boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
      String declarer = isStatic ? state.declarer(owner, name) : null;
      if (!className.equals(declarer)) {
        ensure(mv, declarer);
      }
      super.visitFieldInsn(opcode, owner, name, type);
    }
  }

  LazyInitialiser(StaticState state, ClassVisitor next) {
    super(Opcodes.ASM9, next);
    this.state = state;
  }

  private static void ensure(MethodVisitor code, String owner) {
    if (owner != null) {
      code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, ENSURE, "()V", false);
    }
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] others) {
    className = name;
    superclass = parent;
    super.visit(version, access, name, signature, parent, others);
  }

  @Override
  public FieldVisitor visitField(
      int access, String name, String type, String signature, Object constant) {
    int opened = StaticState.isVariable(access, constant) ? access & ~Opcodes.ACC_FINAL : access;
    return super.visitField(opened, name, type, signature, constant);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String type, String signature, String[] exceptions) {
    if (name.equals("<clinit>")) {
      hasInitialiser = true;
      return new Guards(super.visitMethod(ADDED, INITIALISE, type, null, null), false);
    }
    boolean isEntry = (access & Opcodes.ACC_STATIC) != 0 || name.equals("<init>");
    return new Guards(super.visitMethod(access, name, type, signature, exceptions), isEntry);
  }

  @Override
  public void visitEnd() {
    if (state.owners().contains(className)) {
      super.visitField(ADDED, FLAG, "Z", null, null).visitEnd();
      addEnsure();
    }
    super.visitEnd();
  }

  /** Writes `if (!flag) { flag = true; Superclass.ensure(); initialise(); }`. */
  private void addEnsure() {
    MethodVisitor code = super.visitMethod(ADDED, ENSURE, "()V", null, null);
    Label done = new Label();
    code.visitCode();
    code.visitFieldInsn(Opcodes.GETSTATIC, className, FLAG, "Z");
    code.visitJumpInsn(Opcodes.IFNE, done);
    code.visitInsn(Opcodes.ICONST_1);
    code.visitFieldInsn(Opcodes.PUTSTATIC, className, FLAG, "Z");
    ensure(code, state.nearestOwner(superclass));
    if (hasInitialiser) {
      code.visitMethodInsn(Opcodes.INVOKESTATIC, className, INITIALISE, "()V", false);
    }
    code.visitLabel(done);
    code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(1, 0);
    code.visitEnd();
  }
}
