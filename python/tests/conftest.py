import os
from pathlib import Path

import pytest

import warkeep


@pytest.fixture(scope="session")
def fords():
    return warkeep.Content("two-fords")


@pytest.fixture
def game(fords):
    return warkeep.Game(fords, seed=7)


@pytest.fixture(scope="session")
def retail():
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    install = Path(os.environ.get("WARKEEP_REFERENCE", cache / "warkeep-reference"), "install")
    if not install.is_dir():
        pytest.skip("needs the reference data")
    return install


@pytest.fixture
def scripted(tmp_path):
    """Makes content of the empty map, with these statements as `main`."""

    def make(statements, functions=""):
        script = tmp_path / "script.j"
        script.write_text(f"{functions}\nfunction main takes nothing returns nothing\n{statements}\nendfunction\n")
        return warkeep.Content(script=script)

    return make
