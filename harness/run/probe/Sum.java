import java.util.Scanner;

/** Adds two numbers, to show that Java works. */
public final class Sum {
  private Sum() {}

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    System.out.println(input.nextInt() + input.nextInt());
  }
}
