"""Looks for each number's partner among those before it."""
_, target = map(int, input().split())
place_of: dict[int, int] = {}
for place, number in enumerate(map(int, input().split()), 1):
    if target - number in place_of:
        print(place, place_of[target - number])
        break
    place_of[number] = place
else:
    print("none")
