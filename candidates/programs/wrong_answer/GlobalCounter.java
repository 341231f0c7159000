// Wrong: one counter rises with every position taken from the queue, instead of one per position.

import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

public class GlobalCounter {
  static String map = "";

  static int move(int at, int by) {
    return map.charAt(at) == 'O' || map.charAt(at + by) == '#' ? at : move(at + by, by);
  }

  static int solve(int[] offsets) {
    LinkedList<List<Integer>> queue = new LinkedList<>();
    queue.add(List.of(map.indexOf('R'), map.indexOf('B')));
    Set<List<Integer>> known = new HashSet<>(queue);
    for (int count = 1; count <= 10 && !queue.isEmpty(); count++) {
      List<Integer> now = queue.removeFirst();
      for (int by : offsets) {
        int[] to = {move(now.get(0), by), move(now.get(1), by)};
        if (to[1] != map.indexOf('O')) {
          if (to[0] == map.indexOf('O')) {
            return count;
          }
          if (to[0] == to[1]) {
            to[now.get(0) * by < now.get(1) * by ? 0 : 1] -= by;
          }
          if (known.add(List.of(to[0], to[1]))) {
            queue.addLast(List.of(to[0], to[1]));
          }
        }
      }
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner scanner = new Scanner(System.in);
    scanner.nextInt();
    int width = scanner.nextInt();
    while (scanner.hasNext()) {
      map += scanner.next();
    }
    System.out.println(solve(new int[] {width, 1, -width, -1}));
  }
}
