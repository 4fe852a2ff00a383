"""The installed binary and the Debian package work with no checkout."""
import pytest

from harness import BUILD, run
from programs import sample_only, solution


@pytest.fixture(params=["install", "deb"])
def prefix(request, tmp_path):
    if request.param == "install":
        run("cmake", "--install", BUILD, "--prefix", tmp_path / "usr")
    else:
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path / "deb")
        (deb,) = tmp_path.glob("deb/*.deb")
        assert "libstdc++6" in run("dpkg-deb", "--field", deb, "Depends").stdout
        run("dpkg-deb", "--extract", deb, tmp_path)
    return tmp_path / "usr"


def test_it_runs_outside_the_checkout(prefix):
    gallows = prefix / "bin/gallows"
    assert "agree on 1000 rounds" in run(gallows, "compare", "--rounds", 1000).stdout
    assert " AC " in run(gallows, "test", solution(), *sample_only()).stdout
    run(gallows, "package", "--format", "dmoj", "--max-rounds", 5000, "-o", "p.zip")
    assert "int main" in run("unzip", "-p", "p.zip", "checker.cpp").stdout
    assert (prefix / "share/doc/gallows/LICENSE").exists()


def test_the_man_page_and_the_completion_know_the_options(prefix):
    page = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", prefix / "share/man/man1/gallows.1")
    assert page.stderr == "" and "--no-sandbox" in page.stdout and "gallows merge" in page.stdout
    for line, expected in [("gallows str", "stress"), ("gallows gen --verd", "--verdict"),
                           ("gallows gen --family eng", "english"), ("gallows judge fi", "")]:
        assert run("bash", "-c", f"""source {prefix}/share/bash-completion/completions/gallows
            COMP_WORDS=({line}) COMP_CWORD={line.count(" ")}
            _gallows gallows ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}
            echo -n ${{COMPREPLY[*]}}""").stdout == expected
