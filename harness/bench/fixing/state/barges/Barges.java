// Solves Barges by a search that hands each branch its own free capacities.
import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

public class Barges {
  static int n, m;
  static int[] weight = new int[6];
  static long[] value = new long[6];
  static int[] plan = new int[6];
  static boolean[][] clash;
  static int[] bestPlan;
  static long best;

  static boolean allowed(int crate, int barge) {
    for (int other = 1; other < crate; other++) {
      if (plan[other] == barge && clash[crate][other]) return false;
    }
    return true;
  }

  static void search(int crate, int[] free, long earned) {
    if (crate > n) {
      if (earned > best) {
        best = earned;
        bestPlan = Arrays.copyOf(plan, n + 1);
      }
      return;
    }
    plan[crate] = 0;
    search(crate + 1, free, earned);
    for (int barge = 1; barge <= m; barge++) {
      if (free[barge] < weight[crate] || !allowed(crate, barge)) continue;
      int[] left = free.clone();
      left[barge] -= weight[crate];
      plan[crate] = barge;
      search(crate + 1, left, earned + value[crate]);
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int t = in.nextInt(); t > 0; t--) {
      n = in.nextInt();
      m = in.nextInt();
      int pairs = in.nextInt();
      int[] capacity = new int[m + 1];
      for (int i = 1; i <= m; i++) capacity[i] = in.nextInt();
      for (int i = 1; i <= n; i++) {
        weight[i] = in.nextInt();
        value[i] = weight[i] * in.nextLong();
      }
      clash = new boolean[n + 1][n + 1];
      for (int i = 0; i < pairs; i++) {
        int a = in.nextInt(), b = in.nextInt();
        clash[a][b] = true;
        clash[b][a] = true;
      }
      bestPlan = new int[n + 1];
      best = 0;
      search(1, capacity, 0);
      StringJoiner line = new StringJoiner(" ");
      for (int i = 1; i <= n; i++) line.add(String.valueOf(bestPlan[i]));
      System.out.println(best);
      System.out.println(line);
    }
  }
}
