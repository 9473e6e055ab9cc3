"""include/warkeep.h, through ctypes, which lets go of the GIL for each call."""

import ctypes
import os
import sys
from ctypes import c_bool, c_char, c_char_p, c_float, c_int32, c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path

from warkeep._encoding import decode
from warkeep._errors import InputError, ScriptError, UnsupportedError, WarkeepError

REFEREE = -1


class Error(ctypes.Structure):
    _fields_ = (("kind", c_int32), ("message", c_char * 2048))

    def exception(self) -> Exception:
        kinds = {1: ValueError, 2: InputError, 3: ScriptError, 4: UnsupportedError}
        return kinds.get(self.kind, WarkeepError)(decode(self.message))


class ContentOptions(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("map", c_char_p),
        ("script", c_char_p),
        ("data", ctypes.POINTER(c_char_p)),
        ("data_count", c_int32),
        ("edition", c_int32),
        ("bundled_folder", c_char_p),
    )


class Seat(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("slot", c_int32),
        ("who", c_int32),
        ("race", c_int32),
        ("team", c_int32),
        ("name", c_char_p),
    )


class GameOptions(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("seed", c_uint64),
        ("seats", ctypes.POINTER(Seat)),
        ("seat_count", c_int32),
        ("difficulty", c_int32),
        ("operation_limit", c_int64),
    )


class Order(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("id", c_uint32),
        ("aim", c_int32),
        ("x", c_float),
        ("y", c_float),
        ("target", c_uint64),
        ("item", c_uint64),
        ("is_queued", c_int32),
        ("queue_place", c_int32),
    )


class Input(ctypes.Structure):
    _fields_ = (("size", c_size_t), ("kind", c_int32), ("number", c_int32), ("target", c_uint64), ("text", c_char_p))


def _find() -> str:
    if chosen := os.environ.get("WARKEEP_LIBRARY"):
        return os.path.abspath(chosen)
    # An editable install has two folders.
    own = (Path(folder, "lib", "libwarkeep.so") for folder in sys.modules["warkeep"].__path__)
    return next((str(path) for path in own if path.exists()), "libwarkeep.so.1")


def _load() -> ctypes.CDLL:
    try:
        loaded = ctypes.CDLL(_find())
    except OSError as cause:
        raise ImportError(
            f"Warkeep's library cannot be loaded: {cause}. It needs StormLib, zstd, xxHash, zlib, bzip2 and bzip2. "
            "In a checkout, install the package with pip, or name a built libwarkeep.so in WARKEEP_LIBRARY."
        ) from None
    pointer, number, error = c_void_p, c_int32, ctypes.POINTER(Error)
    ordering = (number, pointer, number, pointer, number, ctypes.POINTER(Order), error)
    signatures: dict[str, tuple[type | None, ...]] = {
        "version": (c_char_p,),
        "free": (None, pointer),
        "content_load": (pointer, ctypes.POINTER(ContentOptions), error),
        "content_find": (pointer, c_char_p, c_size_t, ctypes.POINTER(ContentOptions), error),
        "content_free": (None, pointer),
        "content_read": (number, pointer, number, pointer, c_size_t, number, error),
        "game_start": (pointer, pointer, ctypes.POINTER(GameOptions), error),
        "game_clone": (pointer, pointer, error),
        "game_free": (None, pointer),
        "game_step": (number, pointer, number, error),
        "game_step_more": (number, pointer, number, error),
        "game_hash": (c_bool, pointer, ctypes.POINTER(c_uint64), error),
        "game_save": (pointer, pointer, ctypes.POINTER(c_size_t), error),
        "game_load": (pointer, pointer, c_char_p, c_size_t, error),
        "game_order": ordering,
        "game_check": ordering,
        "game_input": (number, pointer, number, ctypes.POINTER(Input), error),
        "game_read": (number, pointer, number, number, pointer, c_size_t, number, error),
        "game_texts": (number, pointer, number, number, pointer, number, error),
        "refusal_text": (c_char_p, number),
        "order_id": (c_uint32, c_char_p),
    }
    for name, (result, *arguments) in signatures.items():
        function = getattr(loaded, f"warkeep_{name}")
        function.restype, function.argtypes = result, arguments
    return loaded


library = _load()
