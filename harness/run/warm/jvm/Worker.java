// Worker static-reset|class-loader CLASS_FOLDER MAIN_CLASS [ARGUMENT]: runs a Java or Kotlin
// solution for each input, in one JVM. It speaks the protocol of ../protocol.h.

package tiltjudge;

import java.io.DataInput;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Paths;

final class Worker {
  private static final int WORD = 4;
  /** Java cannot use an inherited descriptor by its number, but it can open it again. */
  private static final String DESCRIPTORS = "/proc/self/fd/";

  private final RandomAccessFile inputFile = new RandomAccessFile(DESCRIPTORS + 0, "rw");
  private final RandomAccessFile requestFile = new RandomAccessFile(DESCRIPTORS + 3, "r");
  private final RandomAccessFile replyFile = new RandomAccessFile(DESCRIPTORS + 4, "rw");
  private final DataInput wakePipe = new DataInputStream(new FileInputStream(DESCRIPTORS + 5));
  private final OutputStream idlePipe = new FileOutputStream(DESCRIPTORS + 6);
  private final int processId =
      Integer.parseInt(new File("/proc/self").getCanonicalFile().getName());
  private final Solution solution;
  private final boolean takesArgument;

  private Worker(Solution solution, boolean takesArgument) throws IOException {
    this.takesArgument = takesArgument;
    this.solution = solution;
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
  }

  private static ByteBuffer read(DataInput source, int size) throws IOException {
    ByteBuffer bytes = buffer(size);
    source.readFully(bytes.array());
    return bytes;
  }

  private ByteBuffer waitForRequest() throws IOException {
    idlePipe.write(buffer(WORD).putInt(processId).array());
    int size = read(wakePipe, WORD).getInt();
    requestFile.seek(0);
    replyFile.seek(0);
    return read(requestFile, size);
  }

  /** For solutions that open the input under a name. */
  private void offerAsFile(byte[] input) throws IOException {
    inputFile.seek(0);
    inputFile.write(input);
    inputFile.setLength(input.length);
  }

  /** Returns the number of bytes stored. */
  private int storeReply(int serial, Run run) throws IOException {
    byte[] output = run.output();
    ByteBuffer reply = buffer(3 * WORD + output.length);
    reply.putInt(serial).putInt(run.status().ordinal()).putInt(output.length).put(output);
    replyFile.write(reply.array());
    return reply.capacity();
  }

  private void runBatch(ByteBuffer request) throws IOException, InterruptedException {
    int first = request.getInt();
    int count = request.getInt();
    long deadline = System.nanoTime() + request.getInt() * 1000L;
    int replyRoom = request.getInt();
    int outputLimit = request.getInt();
    byte[] note = new byte[request.getInt()];
    request.get(note);
    Run.passNote(new String(note, 0, note.length - 1));
    int used = 0;
    for (int index = 0; index < count; index++) {
      byte[] input = new byte[request.getInt()];
      request.get(input);
      offerAsFile(input);
      String[] arguments = takesArgument ? new String[] {new String(input)} : new String[0];
      Run run = Run.perform(solution, arguments, input, outputLimit);
      used += storeReply(first + index, run);
      if (run.status() != Run.Status.FINISHED || used > replyRoom || System.nanoTime() > deadline) {
        return;
      }
    }
  }

  public static void main(String[] arguments) {
    try {
      ClassFiles classes = new ClassFiles(Paths.get(arguments[1]));
      boolean reset = arguments[0].equals("static-reset");
      Solution solution = reset ? Solution.withStaticReset(classes, arguments[2])
                                : Solution.withFreshLoader(classes, arguments[2]);
      Worker worker = new Worker(solution, arguments.length > 3);
      while (true) {
        worker.runBatch(worker.waitForRequest());
      }
    } catch (IOException | InterruptedException | ReflectiveOperationException failure) {
      failure.printStackTrace();
    } finally {
      // Whatever threads the solution has left must not keep the process alive.
      Runtime.getRuntime().halt(1);
    }
  }
}
