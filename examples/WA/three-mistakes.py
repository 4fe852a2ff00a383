"""Sorts the guesses, charges for repeats, and numbers the rounds itself."""
import sys

tokens = sys.stdin.read().split()
for number, (word, guesses) in enumerate(zip(tokens[1::3], tokens[2::3]), 1):
    left = set(word)
    lives = 7
    for guess in sorted(guesses):
        lives -= guess not in left
        left.discard(guess)
        if not left or not lives:
            break
    print("Round", number)
    print("You win." if not left else "You chickened out." if lives else "You lose.")
