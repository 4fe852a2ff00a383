"""Work as people hand it in."""
import html
import json
import shutil
from pathlib import Path

from classes import CPP, GOOD, PYTHON, TEXTBOOK, export, folder, graded, scores, zipped
from programs import c_source

C_GAME = GOOD.replace("int main(void)", "int play(void)")
C_MAIN = "int main(void) { return play(); }\n"
PYTHON_GAME = "def play():\n" + "".join(
    f"    {line}\n" for line in PYTHON.replace('__name__ == "__main__"', "True").splitlines())
JAVA_MAIN = """package app;
import app.rules.*;
public class Start {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    for (int n = in.nextInt(); n != -1; n = in.nextInt())
      System.out.println("Round " + n + "\\n" + Game.play(in.next(), in.next()));
  }
}
"""
JAVA_GAME = """package app.rules;
public class Game {
  public static String play(String word, String guesses) {
    int[] tried = new int[26];
    int strokes = 0;
    for (char guess : guesses.toCharArray()) {
      if (tried[guess - 'a']++ == 0 && word.indexOf(guess) < 0) strokes++;
      if (strokes == 7) return "You lose.";
      if (word.chars().allMatch(letter -> tried[letter - 'a'] > 0)) return "You win.";
    }
    return "You chickened out.";
  }
}
"""


def class_of(uploads):
    return graded(export({f"{name}.zip": zipped(files) for name, files in uploads.items()}))


def test_projects_are_built_from_their_own_parts():
    library = {f"venv/lib/site-packages/m{i}.py": "print('You win')" for i in range(714)}
    uploads = {
        "folders": {"p/src/main.c": '#include "game.h"\n' + C_MAIN, "p/src/game.c": C_GAME,
                    "p/include/game.h": "int play(void);", "p/tests/check.c": "int main() {}",
                    "p/build/stale.c": "oops", "p/build/CMakeFiles/id.c": "int main() {}"},
        "windows": {"Main.cpp": '#include "..\\Lib\\GAME.H"\n' + C_MAIN, "lib/game.h": C_GAME},
        "no-header": {"main.c": "int play(void);\n" + C_MAIN, "-o @solution.c": C_GAME},
        "named-solution": {"main.c": C_MAIN, "solution.c": C_GAME},
        "stray": {"hangman.c": GOOD, "notes.c": "to do", "hello.c": "int main() { return 1; }"},
        "modules": {"main.py": "from pkg.game import play\nplay()\n", "pkg/game.py": PYTHON_GAME,
                    "env/pyvenv.cfg": "", "env/Scripts/activate_this.py": PYTHON, **library},
        "package": {"pkg/__main__.py": "from .game import play\nplay()\n", "pkg/__init__.py": "",
                    "pkg/game.py": PYTHON_GAME},
        "tested": {"hangman.py": PYTHON, "test_hangman.py": "import hangman\nassert False\n",
                   "main.py": "print('Hi')\n"},
        "java": {"src/app/Start.java": JAVA_MAIN, "src/app/rules/Game.java": JAVA_GAME,
                 "src/module-info.java": "module app {}", "test/GameTest.java": "import org.x;"},
        "checked": {"hangman.py": PYTHON + "# __main__\n", "try_it.py": "import hangman\n1 / 0\n"},
        "in-bin": {"bin/main.py": "from game import play\nplay()\n", "game.py": PYTHON_GAME},
        "no-extension": {"work": zipped({"a.c": GOOD})},
        "in-build": {"build/hangman.c": GOOD},
        "any-name": {"main.c": '#include "check.h"\n' + C_MAIN, "check.c": C_GAME,
                     "check.h": "int play(void);"},
        "c-in-cpp": {"main.cpp": 'extern "C" int play(void);\n' + C_MAIN, "game.c": C_GAME},
        "c-as-cpp": {"main.cpp": "int play();\n" + C_MAIN, "game.c": C_GAME},
        "two-units": {"main.c": C_MAIN, "a.c": C_GAME.replace("< 7", "< 2"), "b.c": C_GAME},
        "any-header": {"main.c": '#include "rules.def"\n' + C_MAIN, "rules.def": C_GAME},
        "long-import": {"main.py": "from game import (\n    play,\n)\nplay()\n",
                        "game.py": PYTHON_GAME},
        "own-path": {"main.py": "import sys\nsys.path.append('src')\nimport game\ngame.play()\n",
                     "src/game.py": "# coding: big5\n" + PYTHON_GAME},
        "unused-package": {"Start.java": JAVA_MAIN.replace("import", "import a.util.*; import"),
                           "Game.java": JAVA_GAME, "Tool.java": "package a.util; class Tool {}"},
        "in-venv": {"venv/pyvenv.cfg": "", "venv/hangman.py": PYTHON, "main.py": "print('Hi')\n"},
        "by-call": {"main.py": "import importlib\nimportlib.import_module('my-game').play()\n",
                    "my-game.py": PYTHON_GAME},
        "two-mains": {"Demo.java": JAVA_MAIN.replace("public class Start", "class Main")
                      + "public class Demo { public static void main(String[] a) {} }",
                      "Game.java": JAVA_GAME},
        "dotted": {".hangman.py": PYTHON}}
    people = class_of(uploads)
    assert scores(people) == dict.fromkeys(uploads, 100)
    assert not any("taken for" in each["solution"]["note"] for each in people.values())
    assert set(people["folders"]["solution"]["sources"]) == {"main.c", "game.c", "game.h"}


def test_a_cause_points_into_the_file_that_has_it():
    people = class_of({
        "c": {"main.c": C_MAIN, "game.c": C_GAME.replace("w[100]", "w[3]")},
        "unbuilt": {"main.c": C_MAIN, "game.c": "\nint play(void) { oops; }"},
        "java": {"Start.java": JAVA_MAIN, "Game.java": JAVA_GAME.replace("[26]", "[2]")}})
    places = {name: (each["solution"]["causes"][0]["file"], each["solution"]["causes"][0]["line"])
              for name, each in people.items()}
    assert places == {"c": ("game.c", 11), "unbuilt": ("game.c", 2), "java": ("Game.java", 7)}


def test_what_was_assumed_is_noted():
    def paragraphs(text):
        lines = [html.escape(line).replace("  ", "&nbsp; ") for line in text.splitlines()]
        letter = ["Here it is:", *lines, "Sam (lab 3)"]
        return "\n".join(f"<p>{line or '<br>'}</p>" for line in letter)

    cells = [{"cell_type": "markdown", "source": ["# Mine"]},
             {"cell_type": "code", "source": ["%%bash\n", "ls -l\n"]},
             {"cell_type": "code",
              "source": ["print?\n", "%time\n", *PYTHON.splitlines(keepends=True)]}]
    written = [{"cell_type": "code", "source": [f"%%writefile a.py\n{text}"]}
               for text in ["oops(", PYTHON]]
    uploads = {
        "written": ("a.ipynb", json.dumps({"cells": written}), "a.py was taken for Python 3"),
        "notepad": ("hangman.cpp.txt", CPP.encode("utf-16"), "hangman.cpp.txt was taken for C++"),
        "cpp-as-c": ("a.c", CPP, "a.c was taken for C++"),
        "bool-in-c": ("a.c", c_source(first="bool b = true;"), "a.c was taken for C++"),
        "python-as-c": ("a.c", PYTHON, "a.c was taken for Python 3"),
        "unnamed": ("hangman", GOOD, "the text of hangman was taken for C"),
        "pasted-c": ("onlinetext.html", paragraphs(GOOD) + "<pre>Round 1</pre>", "taken for C"),
        "pasted-python": ("onlinetext.html", paragraphs(PYTHON), "was taken for Python 3"),
        "in-a-block": ("text.html", f"<h1>If: One</h1>Hi {{<pre>{html.escape(GOOD)}</pre>}}", "C"),
        "misnested": ("a.htm", f"<table><math><td><mi><select></table>{paragraphs(GOOD)}", "C"),
        "notebook": ("a.ipynb", json.dumps({"cells": cells}), "a.ipynb was taken for Python 3")}
    people = class_of({name: {file: text} for name, (file, text, _) in uploads.items()})
    assert scores(people) == dict.fromkeys(uploads, 100)
    for name, (_, _, note) in uploads.items():
        assert note in people[name]["solution"]["note"] and note in people[name]["attention"]


def test_of_several_programs_the_best_counts_and_the_teacher_is_told():
    many = {f"many/v{i}.c": f"{TEXTBOOK}// {i}" for i in range(1, 8)} | {"many/v2.c": GOOD}
    files = {"one/old copy.c": GOOD, "one/final.c": TEXTBOOK, "alike/a.c": GOOD,
             "alike/b.py": PYTHON, "copied/a.c": GOOD, "copied/backup/a.c": GOOD, **many}
    people = graded(export({
        name.replace("/", f"_{len(name.split('/')[0])}_assignsubmission_file/", 1): text
        for name, text in files.items()}))
    assert set(scores(people).values()) == {100}
    assert people["one"]["attention"] == "old copy.c counts, while final.c gets 50"
    assert "2 more did no better" in people["many"]["attention"]
    assert people["alike"]["solution"]["note"] == "b.py counts, while a.c gets 100"
    assert people["alike"]["attention"] is people["copied"]["attention"] is None


def test_a_zero_for_anything_but_wrong_answers_is_listed():
    people = graded(folder({
        "conio.c": "#include <conio.h>\n" + GOOD, "other.c": 'int main() { puts("Hello"); }',
        "lives.c": c_source(first='if (!fopen("lives.txt", "r")) return puts("Round 1") < 0;'),
        "pause.py": PYTHON + 'input("Press Enter")\n', "wrong.c": c_source(verdict='"You win."')}))
    assert set(scores(people).values()) == {0} and people["wrong"]["attention"] is None
    assert "it does not build: conio.c:1 includes conio.h" in people["conio"]["attention"]
    assert "another task" in people["other"]["attention"]
    assert "it needs a file" in people["lives"]["attention"]
    last_line = len(PYTHON.splitlines()) + 1
    assert f"it crashes: pause.py:{last_line} asks for one more" in people["pause"]["attention"]


def test_only_what_is_surely_no_program_is_zero(tmp_path):
    Path("tools").mkdir()
    Path("tools/bwrap").symlink_to(shutil.which("bwrap"))
    unread = {"binary/a.exe": "MZ\0", "sharp/a.cs": '"You win."', "typed/a.rtf": GOOD,
              "word/a.docx": zipped({"word/document.xml": GOOD}), "printed/a.pdf": "%PDF-1.4",
              "linked/a.txt": "See https://example.org/mine"}
    path = folder({"empty/a.c": "", "letter/a.txt": "I ran out of time.", "right.c": GOOD,
                   **unread})
    people = graded(path, status=2, env={"PATH": str(tmp_path / "tools")})
    reason = "may hold a program, but Gallows runs only sources in C, C++, Java or Python 3"
    assert {name: (each["score"], each["attention"]) for name, each in people.items()} == {
        "empty": (0, "no program was found, only a.c (empty)"),
        "letter": (0, "no program was found, only a.txt"),
        "right": (None, "C needs gcc, and the PATH has none that can be used"),
        **{str(name.parent): (None, f"{name.name} {reason}") for name in map(Path, unread)}}
    assert people["empty"]["solution"] is None and people["right"]["groups"][0]["earned"] is None


def test_a_zero_does_not_stand_if_the_work_may_lie_elsewhere():
    people = graded(folder({"foreign/game.cs": "class A {}", "foreign/tool.py": "print('Hi')",
                            "notes/a.txt": "while I was ill:\n  nothing got done\n"}), status=2)
    assert scores(people) == {"foreign": None, "notes": None}
