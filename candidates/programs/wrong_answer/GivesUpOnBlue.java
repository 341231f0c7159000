// Wrong: ends the whole search as soon as blue drops in any branch.

import java.io.IOException;
import java.util.BitSet;

public class GivesUpOnBlue {
  private final String text;
  private final int[] queue = new int[1 << 14];
  private final BitSet used = new BitSet();
  private int tail;

  GivesUpOnBlue(String text) {
    this.text = text;
  }

  private int fall(int from, int gravity) {
    int to = from;
    while (text.charAt(to + gravity) != '#' && text.charAt(to) != 'O') {
      to += gravity;
    }
    return to;
  }

  private void offer(int red, int blue, int moves) {
    if (moves < 10 && !used.get(red << 7 | blue)) {
      used.set(red << 7 | blue);
      queue[tail++] = moves << 14 | red << 7 | blue;
    }
  }

  private int run(int line) {
    offer(text.indexOf('R'), text.indexOf('B'), 0);
    for (int head = 0; head < tail; head++) {
      int moves = (queue[head] >> 14) + 1;
      int red = queue[head] >> 7 & 127;
      int blue = queue[head] & 127;
      for (int gravity : new int[] {-1, 1, -line, line}) {
        int redTo = fall(red, gravity);
        int blueTo = fall(blue, gravity);
        if (text.charAt(blueTo) == 'O') {
          return -1;
        } else if (text.charAt(redTo) == 'O') {
          return moves;
        } else if (redTo != blueTo) {
          offer(redTo, blueTo, moves);
        } else if (red < blue == gravity < 0) {
          offer(redTo, blueTo - gravity, moves);
        } else {
          offer(redTo - gravity, blueTo, moves);
        }
      }
    }
    return -1;
  }

  public static void main(String[] args) throws IOException {
    String text = new String(System.in.readAllBytes()).split("\n", 2)[1];
    System.out.println(new GivesUpOnBlue(text).run(text.indexOf('\n') + 1));
    System.exit(0);
  }
}
