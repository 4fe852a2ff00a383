"""The installed binary and the Debian package work with no checkout."""
import pytest

from harness import BUILD, run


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
    assert (prefix / "share/doc/gallows/LICENSE").exists()
