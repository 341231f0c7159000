// Wrong: the dropped red marble plugs the hole and stops blue.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class DroppedMarbleStillBlocks {
  private static String board = "";
  private static int width;
  private static int hole;
  private static int fewest = Integer.MAX_VALUE;

  private static int slide(int from, int step, int other) {
    int at = from;
    while (at != hole && board.charAt(at + step) != '#' && at + step != other) {
      at += step;
    }
    return at;
  }

  private static void tilt(int red, int blue, int step, int count) {
    if (count > 10 || count >= fewest) return;
    boolean redLeads = step > 0 == red > blue;
    int front = slide(redLeads ? red : blue, step, -1);
    int back = slide(redLeads ? blue : red, step, front);
    int nextRed = redLeads ? front : back;
    int nextBlue = redLeads ? back : front;
    if (nextBlue == hole) return;
    if (nextRed == hole) {
      fewest = count;
      return;
    }
    int across = Math.abs(step) == 1 ? width : 1;
    tilt(nextRed, nextBlue, across, count + 1);
    tilt(nextRed, nextBlue, -across, count + 1);
  }

  public static void main(String[] args) throws IOException {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    String[] size = reader.readLine().trim().split(" +");
    width = Integer.parseInt(size[1]);
    for (int row = Integer.parseInt(size[0]); row > 0; row--) {
      board = board.concat(reader.readLine().trim());
    }
    hole = board.indexOf('O');
    for (int step : new int[] {1, width, -1, -width}) {
      tilt(board.indexOf('R'), board.indexOf('B'), step, 1);
    }
    System.out.println(fewest == Integer.MAX_VALUE ? -1 : fewest);
  }
}
