// A solution's class files in memory: to inspect, to rewrite and to load.

package tiltjudge;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

final class ClassFiles {
  private static final int VERSION_OFFSET = 6;

  /** By internal name, such as "boj/Main". */
  private final Map<String, byte[]> files = new HashMap<>();

  private ClassFiles() {}

  ClassFiles(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : (Iterable<Path>) paths::iterator) {
        if (path.toString().endsWith(".class")) {
          byte[] bytes = read(path);
          files.put(reader(bytes).getClassName(), bytes);
        }
      }
    }
  }

  /** Not with `Files`, whose channels open a socket. */
  private static byte[] read(Path path) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      byte[] bytes = new byte[(int) file.length()];
      file.readFully(bytes);
      return bytes;
    }
  }

  /**
   * ASM refuses a version newer than itself, though nothing that is rewritten here depends on it.
   */
  private static ClassReader reader(byte[] bytes) {
    return new ClassReader(withVersion(bytes.clone(), (short) Opcodes.V1_8));
  }

  private static byte[] withVersion(byte[] bytes, short version) {
    return ByteBuffer.wrap(bytes).putShort(VERSION_OFFSET, version).array();
  }

  void inspect(ClassVisitor visitor) {
    files.values().forEach(bytes -> reader(bytes).accept(visitor, ClassReader.SKIP_CODE));
  }

  ClassFiles rewritten(UnaryOperator<ClassVisitor> rewriter) {
    ClassFiles result = new ClassFiles();
    files.forEach((name, bytes) -> {
      ClassWriter writer = new ClassWriter(0);
      reader(bytes).accept(rewriter.apply(writer), 0);
      short version = ByteBuffer.wrap(bytes).getShort(VERSION_OFFSET);
      result.files.put(name, withVersion(writer.toByteArray(), version));
    });
    return result;
  }

  /** A new loader, which defines these classes afresh and shares all others. */
  ClassLoader loader() {
    return new ClassLoader(ClassFiles.class.getClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = files.get(name.replace('.', '/'));
        if (bytes == null) {
          return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      }
    };
  }
}
