"""A small task, in each form that a user may bring it: print the sum of some numbers."""
from harness import report, write
from programs import EXAMPLES

TASKS = EXAMPLES / "tasks"
TESTS = {"sample/1": "2\n1 2\n", "secret/1": "4\n701 702 -703 704\n", "secret/2": "2\n-811 812\n"}

TEMPLATE = """#include <stdio.h>
#include <stdlib.h>
int main(void) {{
  {first}
  int count; long long number, sum = 0;
  for (scanf("%d", &count); count-- && scanf("%lld", &number) == 1;) sum += {term};
  {last}
}}
"""
PYTHON = "input()\nprint(sum(map(int, input().split())))\n"
GENERATOR = """#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int count = 1 + rand() % 500;
  for (printf("%d\\n", count); count--;) printf("%d%c", rand() % 19 - 9, count ? ' ' : '\\n');
}
"""


def c_sum(first="", term="number", last=r'printf("%lld\n", sum);'):
    return TEMPLATE.format(first=first, term=term, last=last)


RIGHT = c_sum()
DROPS_SIGNS = c_sum(term="llabs(number)")


def answer_to(text):
    return f"{sum(map(int, text.split()[1:]))}\n"


def plain_tests(folder="tests", tests=TESTS):
    for name, text in tests.items():
        write(f"{folder}/{name}.in", text)
        write(f"{folder}/{name}.ans", answer_to(text))
    return folder


def package(settings="", files=None, tests=TESTS, folder="sum"):
    write(f"{folder}/problem.yaml", settings)
    plain_tests(f"{folder}/data", tests)
    for name, text in (files or {}).items():
        write(f"{folder}/{name}", text)
    return folder


def result(command, source, *words, name="mine.c", status=1, **options):
    (solution,) = report(command, write(name, source), *words, status=status,
                         **options)["solutions"]
    return solution
