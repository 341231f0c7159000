// One run of a solution: its standard streams, its threads and how it ended.

package tiltjudge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;

public final class Run {
  /** In the order of `ReplyStatus` in the protocol. */
  enum Status { FINISHED, CRASHED, OUTPUT_LIMIT, UNSURE }

  /** The size of the buffer behind the JVM's own `System.out`. */
  private static final int OUTPUT_BUFFER = 128;
  private static final int MOST_THREADS = 256;
  private static final long JOIN_MILLISECONDS = 100;
  private static final Properties PROPERTIES = (Properties) System.getProperties().clone();
  private static final Locale LOCALE = Locale.getDefault();
  private static final PrintStream ERRORS = new PrintStream(new OutputStream() {
    @Override
    public void write(int unused) {}

    @Override
    public void write(byte[] bytes, int offset, int length) {}
  });

  private static volatile Run current;

  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final int outputLimit;
  private Status status;

  /** Unwinds the solution once its outcome is settled. */
  private static final class Unwind extends Error {
    private static final long serialVersionUID = 1;

    Unwind() {
      super(null, null, false, false);
    }
  }

  private final class Sink extends OutputStream {
    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      print(bytes, offset, length);
    }
  }

  private Run(int outputLimit) {
    this.outputLimit = outputLimit;
  }

  static Run perform(Solution solution, String[] arguments, byte[] input, int outputLimit)
      throws InterruptedException {
    Run run = new Run(outputLimit);
    current = run;
    System.setIn(new BufferedInputStream(new ByteArrayInputStream(input), input.length + 1));
    System.setOut(new PrintStream(new BufferedOutputStream(run.new Sink(), OUTPUT_BUFFER), true));
    System.setErr(ERRORS);
    try {
      solution.runMain(arguments);
    } catch (ReflectiveOperationException | LinkageError failure) {
      run.settle(Status.CRASHED);
    }
    Thread.interrupted();
    run.joinThreads();
    run.settle(Status.FINISHED);
    Locale.setDefault(LOCALE);
    if (!System.getProperties().equals(PROPERTIES)) {
      System.setProperties((Properties) PROPERTIES.clone());
    }
    return run;
  }

  static void passNote(String note) {
    PROPERTIES.setProperty("TILTJUDGE_NOTE", note);
    System.setProperty("TILTJUDGE_NOTE", note);
  }

  /** Stands in for `System.exit`. */
  public static void exit(int code) {
    current.settle((code & 0xFF) == 0 ? Status.FINISHED : Status.CRASHED);
    throw new Unwind();
  }

  /** Stands in for `Runtime.exit` and `Runtime.halt`. */
  public static void exit(Runtime unused, int code) {
    exit(code);
  }

  synchronized Status status() {
    return status;
  }

  byte[] output() {
    return output.toByteArray();
  }

  /** The first outcome stands: a fresh process would not have lived to see another. */
  private synchronized void settle(Status outcome) {
    if (status == null || outcome == Status.UNSURE) {
      status = outcome;
    }
  }

  private synchronized void print(byte[] bytes, int offset, int length) {
    if (status != null) {
      return;
    }
    if (length > outputLimit - output.size()) {
      settle(Status.OUTPUT_LIMIT);
      throw new Unwind();
    }
    output.write(bytes, offset, length);
  }

  /**
   * Waits as the JVM does. It would cut a daemon thread off, which a worker cannot: that thread
   * might yet print, and would spoil the next run.
   */
  private void joinThreads() throws InterruptedException {
    while (Thread.activeCount() > 1) {
      Thread[] threads = new Thread[MOST_THREADS];
      Thread awaited = null;
      boolean hasDaemon = false;
      for (Thread other : Arrays.copyOf(threads, Thread.enumerate(threads))) {
        hasDaemon |= other.isDaemon();
        if (other != Thread.currentThread() && !other.isDaemon()) {
          awaited = other;
        }
      }
      boolean hadEnded = status() != null;
      if (awaited != null) {
        awaited.join(JOIN_MILLISECONDS);
      }
      if (awaited == null ? hasDaemon : hadEnded && awaited.isAlive()) {
        settle(Status.UNSURE);
        return;
      }
    }
  }
}
