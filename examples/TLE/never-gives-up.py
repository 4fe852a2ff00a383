"""Plays until the round is decided, which a round that is given up never is."""
import itertools
import sys

tokens = sys.stdin.read().split()
for number, word, guesses in zip(tokens[::3], tokens[1::3], tokens[2::3]):
    tried: set[str] = set()
    for guess in itertools.cycle(guesses):
        tried.add(guess)
        if tried >= set(word) or len(tried - set(word)) == 7:
            break
    print("Round", number)
    print("You win." if tried >= set(word) else "You lose.")
