// Breadth-first search over the cells of the board joined into one string.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

class Main {
  private static String cells = "";

  private static int roll(int start, int step) {
    int cell = start;
    while (cells.charAt(cell) != 'O' && cells.charAt(cell + step) != '#') {
      cell += step;
    }
    return cell;
  }

  private static int search(int width) {
    boolean[][] visited = new boolean[cells.length()][cells.length()];
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {cells.indexOf('R'), cells.indexOf('B'), 0});
    while (!queue.isEmpty() && queue.peek()[2] < 10) {
      int[] state = queue.poll();
      for (int step : new int[] {-width, 1, width, -1}) {
        int red = roll(state[0], step);
        int blue = roll(state[1], step);
        if (cells.charAt(blue) == 'O') {
          continue;
        }
        if (cells.charAt(red) == 'O') {
          return state[2] + 1;
        }
        if (red == blue && Math.abs(red - state[0]) > Math.abs(blue - state[1])) {
          red -= step;
        } else if (red == blue) {
          blue -= step;
        }
        if (!visited[red][blue]) {
          visited[red][blue] = true;
          queue.add(new int[] {red, blue, state[2] + 1});
        }
      }
    }
    return -1;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer header = new StringTokenizer(reader.readLine());
    int height = Integer.parseInt(header.nextToken());
    int width = Integer.parseInt(header.nextToken());
    for (int row = 0; row < height; row++) {
      cells = cells.concat(reader.readLine());
    }
    System.out.println(search(width));
  }
}
