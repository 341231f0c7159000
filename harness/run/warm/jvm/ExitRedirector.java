// Rewrites the calls that would end the JVM into calls of `Run.exit`.

package tiltjudge;

import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

final class ExitRedirector extends ClassVisitor {
  private static final String RUN = "tiltjudge/Run";

  ExitRedirector(ClassVisitor next) {
    super(Opcodes.ASM9, next);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String method, String descriptor, String signature, String[] exceptions) {
    return new MethodVisitor(
        api, super.visitMethod(access, method, descriptor, signature, exceptions)) {
      @Override
      public void visitMethodInsn(
          int opcode, String owner, String name, String type, boolean isInterface) {
        boolean exits = name.equals("exit") || name.equals("halt");
        if (exits && owner.equals("java/lang/System")) {
          super.visitMethodInsn(Opcodes.INVOKESTATIC, RUN, "exit", "(I)V", false);
        } else if (exits && owner.equals("java/lang/Runtime")) {
          super.visitMethodInsn(
              Opcodes.INVOKESTATIC, RUN, "exit", "(Ljava/lang/Runtime;I)V", false);
        } else {
          super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }
      }
    };
  }
}
