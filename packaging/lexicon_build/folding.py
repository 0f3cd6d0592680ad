"""Folds a million words in a second or two."""

from collections.abc import Callable
from functools import cache

from letterfield.lexicon import Language


class _Letters(dict[int, str]):
    def __init__(self, language: Language) -> None:
        self._language = language

    def __missing__(self, code: int) -> str:
        self[code] = self._language.fold(chr(code)) or chr(code)
        return self[code]


@cache
def quick_fold(language: Language) -> Callable[[str], str]:
    """As `Language.fold`, for text that is already in NFC."""
    letters = _Letters(language)
    return lambda text: text.upper() if text.isascii() else text.translate(letters)
