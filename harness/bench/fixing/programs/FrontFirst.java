import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class FrontFirst {
  static final int LIMIT = 10;
  static final int[][] DIR = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  static int rows;
  static int cols;
  static char[][] board;
  static int min = Integer.MAX_VALUE;

  static class Ball {
    int row;
    int col;
    boolean gone;

    Ball copy() {
      Ball b = new Ball();
      b.row = row;
      b.col = col;
      return b;
    }

    boolean isAt(int r, int c) {
      return !gone && row == r && col == c;
    }

    void roll(int d, Ball other) {
      while (true) {
        int nr = row + DIR[d][0];
        int nc = col + DIR[d][1];
        if (board[nr][nc] == '#' || other.isAt(nr, nc)) {
          return;
        }
        row = nr;
        col = nc;
        if (board[row][col] == 'O') {
          gone = true;
          return;
        }
      }
    }
  }

  static boolean redFirst(Ball red, Ball blue, int d) {
    if (d == 0) {
      return red.col > blue.col;
    } else if (d == 1) {
      return red.row > blue.row;
    } else if (d == 2) {
      return red.col < blue.col;
    }
    return red.row < blue.row;
  }

  static void play(Ball oldRed, Ball oldBlue, int d, int count) {
    if (count > LIMIT || count >= min) {
      return;
    }
    Ball red = oldRed.copy();
    Ball blue = oldBlue.copy();
    if (redFirst(red, blue, d)) {
      red.roll(d, blue);
      blue.roll(d, red);
    } else {
      blue.roll(d, red);
      red.roll(d, blue);
    }
    if (blue.gone) {
      return;
    }
    if (red.gone) {
      min = Math.min(min, count);
      return;
    }
    play(red, blue, (d + 1) % 4, count + 1);
    play(red, blue, (d + 3) % 4, count + 1);
  }

  static Ball find(char name) {
    Ball ball = new Ball();
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (board[r][c] == name) {
          ball.row = r;
          ball.col = c;
        }
      }
    }
    return ball;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String[] size = in.readLine().trim().split(" ");
    rows = Integer.parseInt(size[0]);
    cols = Integer.parseInt(size[1]);
    board = new char[rows][];
    for (int r = 0; r < rows; r++) {
      board[r] = in.readLine().toCharArray();
    }
    Ball red = find('R');
    Ball blue = find('B');
    for (int d = 0; d < 4; d++) {
      play(red, blue, d, 1);
    }
    System.out.println(min == Integer.MAX_VALUE ? -1 : min);
  }
}
