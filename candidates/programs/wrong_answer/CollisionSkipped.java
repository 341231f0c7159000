// Wrong: reads "never on one cell" as a ban, and skips every tilt in which the marbles collide.

import java.util.Scanner;
import java.util.stream.IntStream;

public class CollisionSkipped {
  private static final int FAIL = 100;
  private static final StringBuilder TILES = new StringBuilder();
  private static int wide;

  private static int last(int start, int pace) {
    int at = start;
    for (; TILES.charAt(at) != '#'; at += pace) {
      if (TILES.charAt(at) == 'O') {
        return -1;
      }
    }
    return at - pace;
  }

  private static int cost(int red, int blue, int pace, int nth) {
    int redEnd = last(red, pace);
    int blueEnd = last(blue, pace);
    if (nth > 10 || blueEnd < 0 || redEnd == blueEnd) {
      return FAIL;
    }
    if (redEnd < 0) {
      return nth;
    }
    int across = wide / pace;
    return Math.min(
        cost(redEnd, blueEnd, across, nth + 1), cost(redEnd, blueEnd, -across, nth + 1));
  }

  public static void main(String[] args) {
    try (Scanner stdin = new Scanner(System.in)) {
      stdin.next();
      wide = stdin.nextInt();
      stdin.forEachRemaining(TILES::append);
    }
    System.out.println(IntStream.of(1, wide, -1, -wide)
                           .map(pace -> cost(TILES.indexOf("R"), TILES.indexOf("B"), pace, 1))
                           .filter(total -> total < FAIL)
                           .min()
                           .orElse(-1));
  }
}
