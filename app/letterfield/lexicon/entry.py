"""An entry of a word list: letters for the grid, a spelling for people, and a meaning."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _, pgettext
from letterfield.core.text import excerpt
from letterfield.lexicon.conventions import CONVENTIONS, any_pattern
from letterfield.lexicon.language import DEFAULT_LANGUAGE, LANGUAGES, Language, without_invisible
from letterfield.lexicon.lexicon import Lexicon, open_lexicon
from letterfield.lexicon.verdict import Dictionary

MAX_LETTERS = 40
MAX_SPELLING = 80
MAX_MEANING = 200
# Normalising a long run of accents is slow.
_LONGEST_TIDIED = 800


class ListLanguage(StrEnum):
    """One for each of LANGUAGES, and one for all the rest."""

    ENGLISH = "en"
    SPANISH = "es"
    FRENCH = "fr"
    OTHER = "other"

    @classmethod
    def of(cls, language: Language) -> "ListLanguage":
        return cls(language.code)

    @property
    def alphabet(self) -> Language:
        """The language whose letters the list is played with."""
        return LANGUAGES.get(self, DEFAULT_LANGUAGE)

    @property
    def label(self) -> str:
        return LANGUAGES[self].label if self in LANGUAGES else pgettext("language", "Other")

    def lexicon(self, dictionary: Dictionary = Dictionary.EVERYDAY) -> Lexicon | None:
        return open_lexicon(LANGUAGES[self], dictionary) if self in LANGUAGES else None


@dataclass(frozen=True, slots=True)
class Entry:
    """`letters` go on the grid, and `spelling` is shown everywhere else. `meaning` is the list's own, or empty."""

    letters: str
    spelling: str
    meaning: str = ""


def _article_pattern(articles: str) -> re.Pattern[str]:
    """Matches an article, or a pair such as "el/la", if something follows."""
    return re.compile(rf"(?:(?:{articles}) ?/ ?)?(?:{articles})(?:(?<=')|(?<!') ) ?(?=\w)", re.IGNORECASE)


_ARTICLES = {language: _article_pattern(CONVENTIONS[language].articles) for language in ListLanguage}
# A second ending, as in "amigo/a", "heureux/-euse" and "ami(e)".
OTHER_ENDING = re.compile(rf"(?:/-?(?:{any_pattern('endings')})|\(-?\w{{1,5}}\))$")
_APOSTROPHES = str.maketrans("’‘ʼ`´", "'''''")
_NO_SQUARE = re.compile(r"\. |[ '-]")
# Joiners stay, because a meaning in Persian or in emoji needs them.
_FORMATTING = "\xad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
_EDGE_MARKS = ' .!?¿¡…"“”«»=+@-'


def make_entry(spelling: str, meaning: str, language: ListLanguage) -> Entry:
    """The entry for a word or phrase as it was typed. Raises Unreadable, with a sentence that says why it is none."""
    text = tidy(without_invisible(spelling))
    if not text:
        raise Unreadable(_("Type a word first."))
    letters, alphabet = letters_in(text, language), language.alphabet.alphabet
    stranger = next((char for char in letters if char not in alphabet), "")
    if len(text) > MAX_SPELLING or len(letters) > MAX_LETTERS:
        message = _("“{text}” is too long: an entry has up to {letters} letters, and {characters} characters in all.")
    elif not any(char.isalpha() for char in letters):
        message = _("“{text}” has no letters.")
    elif stranger.isdigit():
        message = _("“{text}” has a digit in it, and squares take only letters.")
    elif stranger.isalpha():
        message = _("“{text}” has the letter {character}, which is not in the game's alphabet.")
    elif stranger:
        message = _("“{text}” has “{character}” in it, and squares take only letters.")
    else:
        return Entry(letters, text, tidy_meaning(meaning))
    raise Unreadable(
        message.format(text=excerpt(text), character=excerpt(stranger), letters=MAX_LETTERS, characters=MAX_SPELLING)
    )


def letters_in(spelling: str, language: ListLanguage) -> str:
    """The spelling folded, less its article and all that takes no square. Strange characters stay."""
    return _NO_SQUARE.sub("", language.alphabet.fold(headword(spelling, language).translate(_APOSTROPHES)))


def headword(spelling: str, language: ListLanguage) -> str:
    """The spelling as a dictionary would list it: without its article, its second ending or the marks round it."""
    return OTHER_ENDING.sub("", without_article(spelling.strip(_EDGE_MARKS), language))


def alphabetical(letters: str) -> str:
    """A key for sorting, by which Ñ comes between N and O."""
    return unicodedata.normalize("NFD", letters)


def without_article(spelling: str, language: ListLanguage) -> str:
    article = _ARTICLES[language].match(spelling.translate(_APOSTROPHES))
    return spelling[article.end() :] if article else spelling


def without_formatting(text: str) -> str:
    """The text without soft hyphens, zero-width spaces and marks of direction."""
    for char in "" if text.isascii() else _FORMATTING:
        text = text.replace(char, "")
    return text


def tidy_meaning(text: str) -> str:
    return excerpt(tidy(without_formatting(text)), MAX_MEANING)


def tidy(text: str) -> str:
    """The text in NFC, on one line, with single spaces. What no entry could hold is cut off."""
    text = " ".join(text.split(None, _LONGEST_TIDIED))[:_LONGEST_TIDIED]
    return unicodedata.normalize("NFC", text).rstrip()
