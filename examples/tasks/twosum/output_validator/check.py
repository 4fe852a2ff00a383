"""Is given the input, the answer and a folder for its message, and reads the output."""
import sys


def fault_in(output: list[str], answer: list[str], target: int, numbers: list[int]) -> str:
    if output == ["none"]:
        return "" if answer == ["none"] else "there is a pair"
    places = [str(place + 1) for place in range(len(numbers))]
    if len(output) != 2 or not all(word in places for word in output):
        return "the output is not two places"
    if output[0] == output[1]:
        return "the two places are the same"
    total = sum(numbers[int(word) - 1] for word in output)
    return "" if total == target else f"the sum is {total}, not {target}"


def main() -> int:
    with open(sys.argv[1]) as test, open(sys.argv[2]) as answer:
        _, target, *numbers = map(int, test.read().split())
        output = sys.stdin.buffer.read().decode(errors="replace")
        fault = fault_in(output.split(), answer.read().split(), target, numbers)
    with open(sys.argv[3] + "judgemessage.txt", "w") as message:
        message.write(fault)
    return 43 if fault else 42


sys.exit(main())
