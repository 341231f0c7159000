// Wrong: marks (direction, marble, cell) as visited, which does not describe a position.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Ball {
  int y;
  int x;

  Ball(int y, int x) {
    this.y = y;
    this.x = x;
  }

  boolean sunk(char[][] map) {
    return map[y][x] == 'O';
  }

  Ball rolled(char[][] map, int[] way, Ball other) {
    Ball next = new Ball(y + way[0], x + way[1]);
    boolean blocked = next.y == other.y && next.x == other.x && !other.sunk(map);
    return sunk(map) || blocked || map[next.y][next.x] == '#' ? this : next.rolled(map, way, other);
  }
}

public class VisitedByDirection {
  static final int[][] WAYS = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

  static int bfs(char[][] map, Ball[] first) {
    boolean[][][][] visited = new boolean[4][2][10][10];
    List<Ball[]> level = new ArrayList<>();
    level.add(first);
    for (int time = 1; time <= 10; time++) {
      List<Ball[]> nextLevel = new ArrayList<>();
      for (Ball[] pair : level) {
        for (int d = 0; d < 4; d++) {
          Ball red = pair[0].rolled(map, WAYS[d], pair[1]);
          Ball blue = pair[1].rolled(map, WAYS[d], red);
          red = red.rolled(map, WAYS[d], blue);
          if (blue.sunk(map) || visited[d][0][red.y][red.x] && visited[d][1][blue.y][blue.x]) {
            continue;
          }
          if (red.sunk(map)) {
            return time;
          }
          visited[d][0][red.y][red.x] = true;
          visited[d][1][blue.y][blue.x] = true;
          nextLevel.add(new Ball[] {red, blue});
        }
      }
      level = nextLevel;
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    char[][] map = new char[in.nextInt()][in.nextInt()];
    Ball[] first = new Ball[2];
    for (int y = 0; y < map.length; y++) {
      map[y] = in.next().toCharArray();
      for (int x = 0; x < map[y].length; x++) {
        if ("RB".indexOf(map[y][x]) >= 0) {
          first["RB".indexOf(map[y][x])] = new Ball(y, x);
        }
      }
    }
    System.out.print(bfs(map, first));
  }
}
