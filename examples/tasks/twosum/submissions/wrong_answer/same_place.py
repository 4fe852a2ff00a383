"""It may pair a number with itself."""
_, target = map(int, input().split())
numbers = [int(word) for word in input().split()]
for place, number in enumerate(numbers, 1):
    if target - number in numbers:
        print(place, numbers.index(target - number) + 1)
        break
else:
    print("none")
