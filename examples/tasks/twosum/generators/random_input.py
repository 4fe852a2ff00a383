"""Prints one input. Its argument is the seed."""
import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(2, 40)
print(count, random.randint(0, 200))
print(*(random.randint(0, 100) for _ in range(count)))
