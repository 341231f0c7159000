// Wrong: visited is keyed on direction, marble and cell, not on the pair of cells.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class SeenPerDirectionAndMarble {
  private static final int[] MOVES = {-10, 10, -1, 1};
  private static final char[] MAP = new char[100];

  private static int roll(int cell, int move) {
    while (MAP[cell] != 'O' && MAP[cell + move] != '#') {
      cell += move;
    }
    return cell;
  }

  private static int bfs(int redStart, int blueStart) {
    boolean[][][] visited = new boolean[4][2][100];
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {redStart, blueStart});
    for (int time = 0; time < 10; time++) {
      for (int size = queue.size(); size > 0; size--) {
        int[] now = queue.remove();
        for (int d = 0; d < 4; d++) {
          int red = roll(now[0], MOVES[d]);
          int blue = roll(now[1], MOVES[d]);
          if (MAP[blue] == 'O') continue;
          if (MAP[red] == 'O') return time + 1;
          if (red == blue) {
            if (Math.abs(red - now[0]) > Math.abs(blue - now[1])) {
              red -= MOVES[d];
            } else {
              blue -= MOVES[d];
            }
          }
          if (visited[d][0][red] && visited[d][1][blue]) continue;
          visited[d][0][red] = true;
          visited[d][1][blue] = true;
          queue.add(new int[] {red, blue});
        }
      }
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt();
    int columns = in.nextInt();
    for (int row = 0; row < rows; row++) {
      in.next().getChars(0, columns, MAP, row * 10);
    }
    String cells = new String(MAP);
    System.out.println(bfs(cells.indexOf('R'), cells.indexOf('B')));
  }
}
