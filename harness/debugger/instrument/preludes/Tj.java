// Stands after an instrumented Java solution; ../instrument.h describes the note and the marks.

final class Tj {
  private static final int SIZE = 1000000; // Replaced by a number above all sites and blocks.
  private static final long[] NOTE = readNote();
  private static final boolean[] IDLE = new boolean[SIZE];
  private static final long[][] COUNTS = new long[2][SIZE];
  private static final int FIRST_SITE = 5;

  static int edit = (int) NOTE[0];
  private static long ticks;
  private static long visits;
  private static long outcomes;
  private static long sightings;

  private Tj() {}

  private static long[] readNote() {
    String name = "TILTJUDGE_NOTE";
    String[] words = System.getProperty(name, System.getenv(name)).split(" ");
    long[] numbers = new long[words.length];
    for (int index = 0; index < words.length; index++) {
      numbers[index] = Long.parseLong(words[index]);
    }
    return numbers;
  }

  private static void mark(char letter, long number) {
    System.out.print(new StringBuilder().append('\1').append(letter).append(number).append('\2'));
    System.out.flush();
  }

  static boolean at(int site) {
    return !IDLE[site] && visit(site);
  }

  private static boolean visit(int site) {
    for (int index = FIRST_SITE; index < NOTE.length; index++) {
      if (NOTE[index] == site) {
        return true;
      }
    }
    if (NOTE[2] != 0) {
      mark('h', site);
    }
    visits++;
    IDLE[site] = NOTE[2] < 2 || visits > 50000;
    return false;
  }

  static boolean force(boolean outcome) {
    outcomes++;
    return NOTE[4] <= 2 ? NOTE[4] == 2 : outcome != (outcomes + 2 == NOTE[4]);
  }

  static void watch(Object... operands) {
    sightings++;
    if (sightings > NOTE[4]) {
      return;
    }
    mark('w', ticks);
    for (int operand = 0; operand < operands.length; operand++) {
      mark('o', operand);
      show(operands[operand], 2);
    }
  }

  private static void show(Object value, int depth) {
    if (value instanceof Integer) {
      int number = (Integer) value;
      mark('v', number < -1 || number > 9999 ? 0 : number + 2);
    } else if (value instanceof int[] && ((int[]) value).length <= 8) {
      for (int number : (int[]) value) {
        show(number, 0);
      }
    } else if (value != null && depth > 0 && value.getClass().getClassLoader() != null) {
      for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
        if (!java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
          show(valueOf(field, value), depth - 1);
        }
      }
    }
  }

  private static Object valueOf(java.lang.reflect.Field field, Object owner) {
    try {
      field.setAccessible(true);
      return field.get(owner);
    } catch (IllegalAccessException refused) {
      return null;
    }
  }

  static void enter(int block) {
    COUNTS[1][block] = 0;
  }

  private static int busiest(long[] counts) {
    int best = 0;
    for (int block = 0; block < SIZE; block++) {
      best = counts[block] > counts[best] ? block : best;
    }
    return best;
  }

  static void tick(int block, int isLoop) {
    COUNTS[isLoop][block]++;
    ticks++;
    if ((ticks & (ticks - 1)) == 0 && (NOTE[2] != 0 || ticks >= 1024)) {
      mark('t', ticks);
    }
    if (ticks > NOTE[1]) {
      mark('x', busiest(COUNTS[COUNTS[1][busiest(COUNTS[1])] > 100 ? 1 : 0]));
      System.exit(1);
    }
  }
}
