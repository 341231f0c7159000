// Solves Bowls by permuting the cards with swaps and sowing on the way down.
import java.util.Scanner;

public class Bowls {
  static int n, k;
  static int[][] cards;

  static void swap(int i, int j) {
    int[] card = cards[i];
    cards[i] = cards[j];
    cards[j] = card;
  }

  static long sow(int[] stones, int bowl, int factor) {
    int hand = stones[bowl];
    if (hand == 0) return 0;
    stones[bowl] = 0;
    for (int i = 0; i < n; i++) stones[i] += hand / n;
    for (int i = 1; i <= hand % n; i++) stones[(bowl + i) % n]++;
    return (long) factor * stones[(bowl + hand) % n];
  }

  static long best(int played, int[] stones) {
    long result = 0;
    for (int i = played; i < k; i++) {
      swap(played, i);
      int[] after = stones.clone();
      long gain = sow(after, cards[played][0], cards[played][1]);
      result = Math.max(result, gain + best(played + 1, after));
      swap(played, i);
    }
    return result;
  }

  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int tests = sc.nextInt();
    for (int test = 0; test < tests; test++) {
      n = sc.nextInt();
      k = sc.nextInt();
      int[] stones = new int[n];
      for (int i = 0; i < n; i++) stones[i] = sc.nextInt();
      cards = new int[k][2];
      for (int[] card : cards) {
        card[0] = sc.nextInt() - 1;
        card[1] = sc.nextInt();
      }
      System.out.println(best(0, stones));
    }
  }
}
