"""Prints one random input."""
import random

count = random.randint(1, 300)
print(count)
print(*(random.randint(-1_000_000, 1_000_000) for _ in range(count)))
