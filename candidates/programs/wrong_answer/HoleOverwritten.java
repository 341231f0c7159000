// Wrong: writes a dropped marble onto the shared board, and undoing that leaves floor for the hole.

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.stream.Collectors;

public class HoleOverwritten {
  static char[] board;
  static int columns;
  static int minimum = Integer.MAX_VALUE;
  static boolean dropped;

  static int move(int from, int shift) {
    final char marble = board[from];
    int at = from;
    board[from] = '.';
    while (board[at + shift] == '.') {
      at += shift;
    }
    dropped = board[at + shift] == 'O';
    if (dropped && marble == 'R') {
      return at + shift;
    }
    at += dropped ? shift : 0;
    board[at] = marble;
    return at;
  }

  static void attempt(int red, int blue, int shift, int count) {
    if (count > 10 || count >= minimum) {
      return;
    }
    int newRed = move(red, shift);
    boolean redOut = dropped;
    int newBlue = move(blue, shift);
    boolean blueOut = dropped;
    if (!redOut && !blueOut) {
      newRed = move(newRed, shift);
      attempt(newRed, newBlue, columns / shift, count + 1);
      attempt(newRed, newBlue, -columns / shift, count + 1);
    } else if (!blueOut) {
      minimum = count;
    }
    if (!redOut) {
      board[newRed] = '.';
    }
    board[newBlue] = '.';
    board[red] = 'R';
    board[blue] = 'B';
  }

  public static void main(String[] args) throws Exception {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    columns = Integer.parseInt(reader.readLine().split(" ")[1]);
    String all = reader.lines().collect(Collectors.joining());
    board = all.toCharArray();
    for (int shift : new int[] {-columns, columns, -1, 1}) {
      attempt(all.indexOf('R'), all.indexOf('B'), shift, 1);
    }
    System.out.println(minimum > 10 ? -1 : minimum);
  }
}
