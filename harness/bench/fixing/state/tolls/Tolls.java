// Solves Tolls by relaxing the roads from a queue until no cost improves.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Tolls {
  static final long INF = Long.MAX_VALUE / 2;
  static List<int[]> roads = new ArrayList<>();
  static ArrayDeque<int[]> queue = new ArrayDeque<>();
  static long[][] cost = new long[10][];

  static void relax(int town, int coupons, long paid) {
    if (paid < cost[town][coupons]) {
      cost[town][coupons] = paid;
      queue.add(new int[] {town, coupons});
    }
  }

  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int tests = sc.nextInt();
    while (tests-- > 0) {
      int n = sc.nextInt(), m = sc.nextInt(), k = sc.nextInt();
      roads.clear();
      for (int i = 0; i < m; i++) {
        int a = sc.nextInt(), b = sc.nextInt(), toll = sc.nextInt();
        roads.add(new int[] {a, b, toll});
        roads.add(new int[] {b, a, toll});
      }
      long[] blank = new long[k + 1];
      Arrays.fill(blank, INF);
      for (int i = 0; i < cost.length; i++) cost[i] = Arrays.copyOf(blank, k + 1);
      relax(1, k, 0);
      while (!queue.isEmpty()) {
        int[] cur = queue.poll();
        int town = cur[0], coupons = cur[1];
        long paid = cost[town][coupons];
        for (int[] road : roads) {
          if (road[0] != town) continue;
          relax(road[1], coupons, paid + road[2]);
          if (coupons > 0) relax(road[1], coupons - 1, paid + road[2] / 2);
        }
      }
      StringBuilder sb = new StringBuilder();
      for (int i = 2; i <= n; i++) {
        long least = INF;
        for (long c : cost[i]) least = Math.min(least, c);
        sb.append(least == INF ? -1 : least).append(' ');
      }
      System.out.println(sb.toString().trim());
    }
  }
}
