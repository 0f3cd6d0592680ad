"""A language's alphabet, its vowels and consonant groups (L7), and how typed text folds onto them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from letterfield.core.i18n import _

_HYPHENS = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013"), "-")
# What web pages and word processors leave in text: soft hyphens, joiners, marks of direction and variation selectors.
_INVISIBLE = re.compile(r"[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]")


@dataclass(frozen=True)
class Language:
    code: str
    vowels: str
    groups: tuple[str, ...]
    # Letters that Unicode does not take apart, as this language spells them.
    respellings: tuple[tuple[str, str], ...] = ()
    # Text that the dictionary lacks is offensive if it holds one of these. No innocent name may hold one either.
    rude_roots: tuple[str, ...] = ()
    # What its speakers call it.
    name: str = ""
    # Whether its dictionary knows how words are written, beyond their letters.
    has_accents: bool = False

    @property
    def label(self) -> str:
        """Its name in the app's language."""
        return {"en": _("English"), "es": _("Spanish"), "fr": _("French")}.get(self.code, self.name)

    @cached_property
    def consonants(self) -> str:
        return "".join(self.groups)

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return frozenset(self.vowels + self.consonants)

    def fold(self, text: str) -> str:
        """Upper case, trimmed, and without invisible characters or accents that the alphabet lacks. The rest stays."""
        text = unicodedata.normalize("NFC", without_invisible(text).strip().upper())
        if text.isascii():
            return text
        text = "".join(char if char in self.alphabet else _without_accent(char) for char in text)
        for letter, spelling in self.respellings:
            text = text.replace(letter, spelling)
        return text.translate(_HYPHENS)

    def spells(self, text: str) -> bool:
        """Whether folded text is one or more letters of the alphabet, and nothing else."""
        return bool(text) and self.alphabet.issuperset(text)


def without_invisible(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", text)


def _without_accent(char: str) -> str:
    if not unicodedata.category(char).startswith(("L", "M")):
        return char
    return "".join(part for part in unicodedata.normalize("NFKD", char) if not unicodedata.combining(part))


_RESPELLINGS = tuple(zip("ÆŒẞØŁĐÐĦÞ", ("AE", "OE", "SS", "O", "L", "D", "D", "H", "TH"), strict=True))
ENGLISH = Language(
    "en",
    vowels="AEIOU",
    groups=("BCDFG", "HJKLM", "NPQRS", "TVWXYZ"),
    respellings=_RESPELLINGS,
    rude_roots=("FUCK", "CUNT", "BITCH", "FAGGOT", "ASSHOLE", "ARSEHOLE", "COCKSUCK", "DILDO"),
    name="English",
)
SPANISH = Language(
    "es",
    vowels="AEIOU",
    groups=("BCDFG", "HJKLM", "NÑPQRS", "TVWXYZ"),
    respellings=_RESPELLINGS,
    rude_roots=("MIERDA", "GILIPOLL", "JODID", "CHINGAD", "PENDEJ", "MARICON", "HIJOPUT", "JUEPUT", "ODEPUT", "CABRON"),
    name="Español",
    has_accents=True,
)
FRENCH = Language(
    "fr",
    vowels="AEIOU",
    groups=ENGLISH.groups,
    respellings=_RESPELLINGS,
    rude_roots=("ENCUL", "PUTAIN", "CONNARD", "SALOPARD", "MERDE", "BOUGNOUL", "POUFFIAS", "PARTOUZ", "ENFOIR", "FUCK"),
    name="Français",
    has_accents=True,
)
# A game's code holds its language's place here, so a new language goes last.
LANGUAGES = {language.code: language for language in (ENGLISH, SPANISH, FRENCH)}
DEFAULT_LANGUAGE = ENGLISH
