// Adds two numbers, to show that C works, and with large ones that the sanitizers do.
#include <stdio.h>

int main(void) {
  int first = 0;
  int second = 0;
  if (scanf("%d %d", &first, &second) != 2) return 1;
  printf("%d\n", first + second);
  return 0;
}
