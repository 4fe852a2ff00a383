// Reads with scanf, and marks letters in arrays.
#include <stdio.h>
#include <string.h>

#define STROKES 7

static char word[128];
static char guesses[128];
static int in_word[26];
static int tried[26];

static void answer(int number) {
  int hidden = 0;
  int strokes = 0;
  for (int i = 0; i < 26; ++i) {
    in_word[i] = 0;
    tried[i] = 0;
  }
  for (size_t i = 0; i < strlen(word); ++i) {
    const int letter = word[i] - 'a';
    if (!in_word[letter]) ++hidden;
    in_word[letter] = 1;
  }
  for (size_t i = 0; i < strlen(guesses); ++i) {
    const int letter = guesses[i] - 'a';
    if (tried[letter]) continue;
    tried[letter] = 1;
    if (in_word[letter]) --hidden;
    if (!in_word[letter]) ++strokes;
    if (hidden == 0) break;
    if (strokes == STROKES) break;
  }
  printf("Round %d\n", number);
  if (hidden == 0) puts("You win.");
  if (strokes >= STROKES) puts("You lose.");
  if (hidden > 0 && strokes < STROKES) puts("You chickened out.");
}

int main(void) {
  int number = 0;
  while (scanf("%d", &number) == 1 && number != -1 && scanf("%127s %127s", word, guesses) == 2) {
    answer(number);
  }
  return 0;
}
