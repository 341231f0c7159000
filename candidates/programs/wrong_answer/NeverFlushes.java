// Wrong: writes the answer to a buffer that is never flushed, so nothing is printed.

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.Scanner;

public class NeverFlushes {
  private static int shove(StringBuilder toy, String bead, int slope) {
    int at = toy.indexOf(bead);
    for (; at >= 0 && toy.charAt(at + slope) == '.'; at += slope) {
      toy.setCharAt(at + slope, toy.charAt(at));
      toy.setCharAt(at, '.');
    }
    if (at >= 0 && toy.charAt(at + slope) == 'O') {
      toy.setCharAt(at, '.');
    }
    return toy.indexOf(bead);
  }

  private static int fewest(CharSequence before, int[] slopes, int pitch, int number) {
    int result = 11;
    for (int i = 0; i < slopes.length && number < result; i++) {
      StringBuilder toy = new StringBuilder(before);
      shove(toy, "R", slopes[i]);
      if (shove(toy, "B", slopes[i]) >= 0) {
        int[] turned = {pitch / slopes[i], -pitch / slopes[i]};
        boolean won = shove(toy, "R", slopes[i]) < 0;
        result = Math.min(result, won ? number : fewest(toy, turned, pitch, number + 1));
      }
    }
    return result;
  }

  public static void main(String[] args) throws IOException {
    Scanner source = new Scanner(System.in);
    int pitch = Integer.parseInt(source.nextLine().split(" ")[1]) + 1;
    int result =
        fewest(source.useDelimiter("\\z").next(), new int[] {1, -1, pitch, -pitch}, pitch, 1);
    BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
    out.write(String.valueOf(result == 11 ? -1 : result));
  }
}
