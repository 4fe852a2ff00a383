"""Reads with input(), and keeps letters in sets."""
STROKES = 7


def play(word: str, guesses: str) -> str:
    letters = set(word)
    hidden = set(word)
    wrong = set()
    for guess in guesses:
        if guess not in letters:
            wrong.add(guess)
        hidden.discard(guess)
        if not hidden:
            return "You win."
        if len(wrong) == STROKES:
            return "You lose."
    return "You chickened out."


def main() -> None:
    number = int(input())
    while number != -1:
        print(f"Round {number}\n{play(input(), input())}")
        number = int(input())


main()
