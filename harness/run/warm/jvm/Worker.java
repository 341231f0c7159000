// Worker static-reset|class-loader CLASS_FOLDER MAIN_CLASS: runs a Java or Kotlin solution for
// each input, in one JVM. It speaks the protocol of ../protocol.h.

package tiltjudge;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;

final class Worker {
  private static final int WORD = 4;

  private final FileChannel inputFile = open(0, StandardOpenOption.WRITE);
  private final FileChannel requestFile = open(3, StandardOpenOption.READ);
  private final FileChannel replyFile = open(4, StandardOpenOption.WRITE);
  private final FileChannel wakePipe = open(5, StandardOpenOption.READ);
  private final FileChannel idlePipe = open(6, StandardOpenOption.WRITE);
  private final int processId =
      Integer.parseInt(Files.readSymbolicLink(Paths.get("/proc/self")).toString());
  private final Solution solution;

  private Worker(Solution solution) throws IOException {
    this.solution = solution;
  }

  /** Java cannot use an inherited descriptor by its number, but it can open it again. */
  private static FileChannel open(int descriptor, StandardOpenOption mode) throws IOException {
    return FileChannel.open(Paths.get("/proc/self/fd/" + descriptor), mode);
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
  }

  private ByteBuffer waitForRequest() throws IOException {
    idlePipe.write(buffer(WORD).putInt(0, processId));
    ByteBuffer size = buffer(WORD);
    if (wakePipe.read(size) != WORD) {
      throw new EOFException();
    }
    ByteBuffer request = buffer(size.getInt(0));
    requestFile.read(request, 0);
    request.flip();
    return request;
  }

  /** Returns the number of bytes stored. */
  private int storeReply(int serial, Run run, int position) throws IOException {
    byte[] output = run.output();
    ByteBuffer reply = buffer(3 * WORD + output.length);
    reply.putInt(serial).putInt(run.status().ordinal()).putInt(output.length).put(output).flip();
    return replyFile.write(reply, position);
  }

  private void runBatch(ByteBuffer request) throws IOException, InterruptedException {
    int first = request.getInt();
    int count = request.getInt();
    long deadline = System.nanoTime() + request.getInt() * 1000L;
    int replyRoom = request.getInt();
    int outputLimit = request.getInt();
    int used = 0;
    for (int index = 0; index < count; index++) {
      byte[] input = new byte[request.getInt()];
      request.get(input);
      // For solutions that open the input under a name.
      inputFile.write(ByteBuffer.wrap(input), 0);
      inputFile.truncate(input.length);
      Run run = Run.perform(solution, input, outputLimit);
      used += storeReply(first + index, run, used);
      if (run.status() != Run.Status.FINISHED || used > replyRoom || System.nanoTime() > deadline) {
        return;
      }
    }
  }

  public static void main(String[] arguments) {
    try {
      ClassFiles classes = new ClassFiles(Paths.get(arguments[1]));
      boolean reset = arguments[0].equals("static-reset");
      Worker worker = new Worker(reset ? Solution.withStaticReset(classes, arguments[2])
                                       : Solution.withFreshLoader(classes, arguments[2]));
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
