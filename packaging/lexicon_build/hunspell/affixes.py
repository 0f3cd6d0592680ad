"""Reads a Hunspell dictionary: its stems, and the affixes that make words of them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Stem(NamedTuple):
    word: str
    flags: tuple[str, ...]
    # Notes such as "po:nom", in dictionaries that have them.
    tags: tuple[str, ...]


class Affix(NamedTuple):
    strip: str
    add: str
    # The flags of the word that it makes.
    flags: tuple[str, ...]
    condition: re.Pattern[str]
    tags: tuple[str, ...]


class Hunspell:
    """`path` is the .dic file, and the .aff file lies beside it."""

    def __init__(self, path: Path) -> None:
        lines = [line.split() for line in path.with_suffix(".aff").read_text(encoding="utf-8").splitlines()]
        self._flag_length = 2 if ["FLAG", "long"] in lines else 1
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        # A flag has up to a thousand suffixes, so they are kept by the letters that they strip.
        self._suffixes: dict[str, dict[str, list[Affix]]] = defaultdict(lambda: defaultdict(list))
        for kind, flag, strip, addition, condition, *tags in (line for line in lines if _is_affix(line)):
            add, _slash, flags = addition.partition("/")
            pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
            affix = Affix(_text(strip), _text(add), self._flags(flags), pattern, tuple(tags))
            (self._prefixes[flag] if kind == "PFX" else self._suffixes[flag][affix.strip]).append(affix)
        self.stems = [self._stem(line) for line in path.read_text(encoding="utf-8").splitlines()[1:] if line.strip()]

    def suffixed(self, word: str, flag: str) -> Iterator[tuple[str, Affix]]:
        by_strip = self._suffixes.get(flag, {})
        for cut in range(len(word) + 1) if by_strip else ():
            for affix in by_strip.get(word[cut:], ()):
                if affix.condition.search(word):
                    yield word[:cut] + affix.add, affix

    def prefixed(self, word: str, flag: str) -> Iterator[tuple[str, Affix]]:
        for affix in self._prefixes.get(flag, ()):
            if word.startswith(affix.strip) and affix.condition.match(word):
                yield affix.add + word[len(affix.strip) :], affix

    def _stem(self, line: str) -> Stem:
        entry, *tags = line.split()
        word, _slash, flags = entry.partition("/")
        return Stem(word, self._flags(flags), tuple(tags))

    def _flags(self, text: str) -> tuple[str, ...]:
        return tuple(text[start : start + self._flag_length] for start in range(0, len(text), self._flag_length))


def _is_affix(line: list[str]) -> bool:
    """A flag's heading has four fields, and its rules have more."""
    return len(line) > 4 and line[0] in ("PFX", "SFX")


def _text(field: str) -> str:
    return "" if field == "0" else field
