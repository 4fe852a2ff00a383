"""Looks at the guesses as a set, so a word that is finished too late still wins."""
import sys

tokens = sys.stdin.read().split()
for number, word, guesses in zip(tokens[::3], tokens[1::3], tokens[2::3]):
    print("Round", number)
    if set(word) <= set(guesses):
        print("You win.")
    elif len(set(guesses) - set(word)) >= 7:
        print("You lose.")
    else:
        print("You chickened out.")
