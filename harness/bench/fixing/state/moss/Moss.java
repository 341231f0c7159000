// Solves Moss with a fresh grid for each night and a search over walks.
import java.util.Scanner;

public class Moss {
  static final int[][] DIRS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  static int n, m, k;
  static long[][] grid;
  static boolean[][] visited;
  static long total;
  static long answer;

  static boolean valid(int r, int c) {
    return r >= 0 && c >= 0 && r < n && c < m;
  }

  static void search(int r, int c, int length) {
    total += grid[r][c];
    if (length == k) {
      answer = Math.max(answer, total);
      total -= grid[r][c];
      return;
    }
    visited[r][c] = true;
    for (int[] dir : DIRS) {
      int nr = r + dir[0], nc = c + dir[1];
      if (valid(nr, nc) && !visited[nr][nc]) search(nr, nc, length + 1);
    }
    visited[r][c] = false;
    total -= grid[r][c];
  }

  static long[][] night() {
    long[][] next = new long[n][m];
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < m; c++) {
        long most = 0;
        for (int[] dir : DIRS) {
          if (valid(r + dir[0], c + dir[1])) most = Math.max(most, grid[r + dir[0]][c + dir[1]]);
        }
        next[r][c] = grid[r][c] + most / 2;
      }
    }
    return next;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int cases = in.nextInt();
    while (cases-- > 0) {
      n = in.nextInt();
      m = in.nextInt();
      int nights = in.nextInt();
      k = in.nextInt();
      grid = new long[n][m];
      visited = new boolean[n][m];
      for (long[] row : grid) {
        for (int c = 0; c < m; c++) row[c] = in.nextLong();
      }
      for (int i = 0; i < nights; i++) grid = night();
      answer = 0;
      for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) search(r, c, 1);
      }
      System.out.println(answer);
    }
  }
}
