"""Plays right, but puts the verdict on the line of the round number."""
import sys

tokens = sys.stdin.read().split()
for number, word, guesses in zip(tokens[::3], tokens[1::3], tokens[2::3]):
    end = max(guesses.index(letter) for letter in word) if set(word) <= set(guesses) else None
    lost = len(set(guesses[:end]) - set(word)) >= 7
    print("Round", number, "You", "lose." if lost else "chickened out." if end is None else "win.")
