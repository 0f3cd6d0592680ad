"""Players' text, made safe to show."""

import unicodedata

MAX_NAME = 40
_BIDI_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """The text on one line, with control characters replaced. Everything else stays as typed."""
    if text.isprintable():
        return text
    return "".join(_shown(char) for char in text)


def excerpt(text: str, length: int = 40) -> str:
    """Enough of some input to recognise it in a message."""
    return printable(text if len(text) <= length else text[: length - 1] + "…")


def _shown(char: str) -> str:
    if char in "\t\r\n":
        return " "
    hidden = unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _BIDI_OVERRIDES
    return "\ufffd" if hidden else char
