// Reads with fgets, and keeps sets of letters as bits.
#include <stdio.h>
#include <stdlib.h>

#define STROKES 7

static char line[128];
static unsigned word;
static unsigned tried;
static int lives;

static const char* play(void) {
  tried = 0;
  lives = STROKES;
  for (int i = 0; line[i] >= 'a' && line[i] <= 'z'; ++i) {
    const unsigned letter = 1U << (line[i] - 'a');
    if ((letter & (word | tried)) == 0) lives -= 1;
    tried |= letter;
    if ((word & ~tried) == 0) return "You win.";
    if (lives <= 0) return "You lose.";
  }
  return "You chickened out.";
}

int main(void) {
  while (fgets(line, 128, stdin)) {
    const int number = atoi(line);
    if (number < 0 || !fgets(line, 128, stdin)) break;
    word = 0;
    for (int i = 0; line[i] != '\n'; ++i) word |= 1U << (line[i] - 'a');
    if (!fgets(line, 128, stdin)) break;
    printf("Round %d\n%s\n", number, play());
  }
  return 0;
}
