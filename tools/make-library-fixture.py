"""Adds a save of the library's, which also holds what players remember, to a release's fixtures.

usage: make-library-fixture.py FOLDER
"""

import sys
from pathlib import Path

import warkeep

game = warkeep.Game(warkeep.Content("two-fords"), players={0: "normal:human", 1: "normal:undead"})
game.step(seconds=300)
game.save(Path(sys.argv[1], "library.wks"))
