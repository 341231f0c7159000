// Wrong: settles a collision by where the marbles stood on the input, not before this tilt.

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class LeaderFromStart {
  private record Spot(int row, int col) {
    Spot plus(Spot way, int times) {
      return new Spot(row + way.row * times, col + way.col * times);
    }

    int along(Spot way) {
      return row * way.row + col * way.col;
    }
  }

  private record Pair(Spot red, Spot blue) {}

  private static final Spot[] WAYS = {
      new Spot(0, 1), new Spot(0, -1), new Spot(1, 0), new Spot(-1, 0)};
  private static final Map<Character, Spot> START = new HashMap<>();
  private static String[] lines;

  private static Spot roll(Spot from, Spot way) {
    Spot next = from.plus(way, 1);
    if (from.equals(START.get('O')) || lines[next.row].charAt(next.col) == '#') {
      return from;
    }
    return roll(next, way);
  }

  private static Pair tilt(Pair pair, Spot way) {
    Spot red = roll(pair.red, way);
    Spot blue = roll(pair.blue, way);
    if (!red.equals(blue) || red.equals(START.get('O'))) {
      return new Pair(red, blue);
    }
    boolean redLeads = START.get('R').along(way) > START.get('B').along(way);
    return redLeads ? new Pair(red, blue.plus(way, -1)) : new Pair(red.plus(way, -1), blue);
  }

  private static int search() {
    Deque<Pair> deque = new ArrayDeque<>();
    deque.add(new Pair(START.get('R'), START.get('B')));
    Map<Pair, Integer> depth = new HashMap<>(Map.of(deque.peek(), 0));
    for (Pair pair = deque.poll(); pair != null && depth.get(pair) <= 10; pair = deque.poll()) {
      if (pair.red.equals(START.get('O'))) {
        return depth.get(pair);
      }
      for (Spot way : WAYS) {
        Pair next = tilt(pair, way);
        if (!next.blue.equals(START.get('O'))
            && depth.putIfAbsent(next, depth.get(pair) + 1) == null) {
          deque.add(next);
        }
      }
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    lines = new String[input.nextInt()];
    int cols = input.nextInt();
    for (int row = 0; row < lines.length; row++) {
      lines[row] = input.next();
      for (int col = 0; col < cols; col++) {
        START.put(lines[row].charAt(col), new Spot(row, col));
      }
    }
    System.out.println(search());
  }
}
