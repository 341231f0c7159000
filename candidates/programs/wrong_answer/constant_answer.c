// Wrong: an unfinished solution that prints -1 whatever the board.
#include <stdio.h>

int main(void) {
  while (getchar() != EOF) continue;
  puts("-1");
  return 0;
}
