"""A map's own text, which older tools wrote in Windows-1252."""


def decode(raw: bytes) -> str:
    """Text that is UTF-8 in part is taken for UTF-8, because map tools cut strings in the middle of a character."""
    has_utf8 = not raw.decode(errors="ignore").isascii()
    return raw.decode("utf-8" if has_utf8 else "cp1252", errors="replace")
