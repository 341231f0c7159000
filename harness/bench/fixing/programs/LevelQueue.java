import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class LevelQueue {
  static class Marble {
    int x;
    int y;

    Marble(int x, int y) {
      this.x = x;
      this.y = y;
    }
  }

  static int n;
  static int m;
  static char[][] map;
  static boolean[][][][] visited;
  static int[] dx = {-1, 1, 0, 0};
  static int[] dy = {0, 0, -1, 1};

  static Marble move(Marble from, int d) {
    int x = from.x;
    int y = from.y;
    while (true) {
      if (map[x + dx[d]][y + dy[d]] == '#') break;
      x += dx[d];
      y += dy[d];
      if (map[x][y] == 'O') break;
    }
    return new Marble(x, y);
  }

  static void separate(Marble red, Marble blue, Marble nr, Marble nb, int d) {
    switch (d) {
      case 0:
        if (red.x > blue.x)
          nr.x++;
        else
          nb.x++;
        break;
      case 1:
        if (red.x < blue.x)
          nr.x--;
        else
          nb.x--;
        break;
      case 2:
        if (red.y > blue.y)
          nr.y++;
        else
          nb.y++;
        break;
      default:
        if (red.y < blue.y)
          nr.y--;
        else
          nb.y--;
        break;
    }
  }

  static int bfs(Marble startRed, Marble startBlue) {
    Queue<Marble> reds = new ArrayDeque<>();
    Queue<Marble> blues = new ArrayDeque<>();
    reds.add(startRed);
    blues.add(startBlue);
    visited[startRed.x][startRed.y][startBlue.x][startBlue.y] = true;
    int time = 1;
    while (!reds.isEmpty() && time <= 10) {
      int size = reds.size();
      for (int s = 0; s < size; s++) {
        Marble red = reds.poll();
        Marble blue = blues.poll();
        for (int d = 0; d < 4; d++) {
          Marble nr = move(red, d);
          Marble nb = move(blue, d);
          if (map[nb.x][nb.y] == 'O') continue;
          if (map[nr.x][nr.y] == 'O') return time;
          if (nr.x == nb.x && nr.y == nb.y) {
            separate(red, blue, nr, nb, d);
          }
          if (!visited[nr.x][nr.y][nb.x][nb.y]) {
            visited[nr.x][nr.y][nb.x][nb.y] = true;
            reds.add(nr);
            blues.add(nb);
          }
        }
      }
      time++;
    }
    return -1;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer st = new StringTokenizer(br.readLine());
    n = Integer.parseInt(st.nextToken());
    m = Integer.parseInt(st.nextToken());
    map = new char[n][m];
    visited = new boolean[n][m][n][m];
    Marble red = null;
    Marble blue = null;
    for (int i = 0; i < n; i++) {
      String line = br.readLine();
      for (int j = 0; j < m; j++) {
        map[i][j] = line.charAt(j);
        if (map[i][j] == 'R') {
          red = new Marble(i, j);
        } else if (map[i][j] == 'B') {
          blue = new Marble(i, j);
        }
      }
    }
    System.out.println(bfs(red, blue));
  }
}
