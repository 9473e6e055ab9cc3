"""What can go wrong. A wrong argument is a TypeError or a ValueError."""


class WarkeepError(Exception):
    """The base of the package's own errors."""


class InputError(WarkeepError):
    """A map, a save or the game data is missing, damaged or of another game."""


class ScriptError(WarkeepError):
    """The map's script does not compile."""


class UnsupportedError(WarkeepError):
    """The map needs something that is not built."""
