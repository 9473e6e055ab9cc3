"""Ownership of one game of the library's."""

import contextlib
import threading
from typing import Any, NoReturn

from warkeep._library import Error, library


class Handle:
    """`with handle as address` keeps other threads off the game and `error`, and keeps the game from being freed."""

    __slots__ = ("_address", "_lock", "_users", "error", "is_closed")

    def __init__(self, address: int | None, error: Error) -> None:
        self._address = address or 0
        # A signal's handler runs inside another call of its thread, and may even close the game there.
        self._lock, self._users = threading.RLock(), 0
        self.error, self.is_closed = error, False
        if not address:
            raise error.exception()

    def __enter__(self) -> int:
        self._lock.acquire()
        if self.is_closed:
            self._lock.release()
            raise ValueError("the game is closed")
        self._users += 1
        return self._address

    def __exit__(self, *_: object) -> None:
        self._users -= 1
        if self.is_closed and not self._users:
            address, self._address = self._address, 0
            library.warkeep_game_free(address)
        self._lock.release()

    def close(self) -> None:
        with contextlib.suppress(ValueError), self:
            self.is_closed = True

    def __del__(self, free: Any = library.warkeep_game_free) -> None:
        free(self._address)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a game's handle cannot be copied")
