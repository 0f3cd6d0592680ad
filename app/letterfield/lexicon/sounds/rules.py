"""What a language says about its sounds."""

from typing import NamedTuple


class Sounds(NamedTuple):
    # Rewrites that bring spellings of one sound together. They apply in order, and must end in the alphabet's letters.
    by_ear: tuple[tuple[str, str], ...]
    # Pairs of letters that are easily taken for each other: in a word respelt by ear, by eye or in spelling.
    alike: str
    # Letters that a child uses as vowels, beyond the language's own.
    half_vowels: str = ""
