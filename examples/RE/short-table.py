"""Counts the letters in a table with room for 25."""
import sys

tokens = sys.stdin.read().split()
for number, word, guesses in zip(tokens[::3], tokens[1::3], tokens[2::3]):
    tried = [False] * 25
    hidden, strokes = len(set(word)), 0
    for guess in guesses:
        if hidden and strokes < 7 and not tried[ord(guess) - ord("a")]:
            tried[ord(guess) - ord("a")] = True
            hidden -= guess in word
            strokes += guess not in word
    print("Round", number)
    print("You win." if not hidden else "You lose." if strokes == 7 else "You chickened out.")
