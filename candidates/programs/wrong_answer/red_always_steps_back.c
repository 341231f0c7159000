// Wrong: when both marbles land on one cell it is always red that steps back.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Node {
  const char *red, *blue;
  int depth;
  struct Node* next;
} Node;

static char text[160];
static unsigned char done[160][160];
static Node pool[4096], *last = pool;

static const char* slide(const char* ball, long jump) {
  while (*ball != 'O' && ball[jump] != '#') ball += jump;
  return ball;
}

static void expand(const Node* node, long jump) {
  const char *red = slide(node->red, jump), *blue = slide(node->blue, jump);
  if (*blue == 'O') return;
  if (*red == 'O') {
    printf("%d\n", node->depth + 1);
    exit(EXIT_SUCCESS);
  }
  if (red == blue) red -= jump;
  if (done[red - text][blue - text]) return;
  done[red - text][blue - text] = 1;
  last->next = last + 1;
  *++last = (Node){red, blue, node->depth + 1, NULL};
}

int main(void) {
  if (fread(text, 1, sizeof text - 1, stdin) == 0) return EXIT_SUCCESS;
  const long line = (long)strcspn(strchr(text, '#'), "\n") + 1;
  pool[0] = (Node){strchr(text, 'R'), strchr(text, 'B'), 0, NULL};
  for (const Node* node = pool; node != NULL && node->depth < 10; node = node->next) {
    expand(node, -line);
    expand(node, 1);
    expand(node, line);
    expand(node, -1);
  }
  printf("-1\n");
  return EXIT_SUCCESS;
}
