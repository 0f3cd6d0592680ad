"""The language of the app. gettext rather than Qt's tr(), because the rules and the commands speak without Qt.

The language can change while the app runs, so text is translated when it is shown: never at import, nor into a cache.
"""

import gettext
from collections.abc import Mapping
from functools import cache
from string import Formatter
from typing import Any

from letterfield.core.resources import resource
from letterfield.core.system_language import preferred_languages

DOMAIN = "letterfield"
# The language in which the source is written, which needs no catalogue.
SOURCE_LANGUAGE = "en"

_chosen = ""


def set_language(code: str) -> None:
    """Makes the app speak a language. An empty code, or one without a catalogue, follows the system."""
    global _chosen
    _chosen = code
    current_language.cache_clear()


@cache
def current_language() -> str:
    """The code of the language that the app speaks, such as "en"."""
    return _chosen if _chosen and _chosen in available_languages() else system_language()


def system_language() -> str:
    """The first of the system's languages that the app speaks, or else English."""
    for tag in preferred_languages():
        for code in (tag, tag.partition("_")[0]):
            if code == SOURCE_LANGUAGE or code in available_languages():
                return code
    return SOURCE_LANGUAGE


def available_languages() -> tuple[str, ...]:
    """English, and every language that has a catalogue."""
    found = resource("locale").glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return (SOURCE_LANGUAGE, *sorted(path.parent.parent.name for path in found))


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """A language's messages. Without a catalogue they stay English."""
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, resource("locale"), [code], fallback=True)


def _(message: str) -> str:
    # To gettext, the empty message is the catalogue's header.
    return message and _shown(catalogue(current_language()).gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    return _shown(catalogue(current_language()).ngettext(singular, plural, count))


def pgettext(context: str, message: str) -> str:
    """Translates a message whose English has several senses. The context names the sense."""
    return _shown(catalogue(current_language()).pgettext(context, message))


def N_(message: str) -> str:
    """Marks a message in a table for the catalogue, and leaves it English. `_()` translates it where it is shown."""
    return message


def own_name(code: str) -> str:
    """What a language of the app calls itself."""
    # Translators: not "English", but the name of your own language, as the list of languages shows it.
    return catalogue(code).pgettext("this language’s own name", "English")


def _shown(text: str) -> str:
    return _WithFigures(text) if ":" in text and current_language() != SOURCE_LANGUAGE else text


class _WithFigures(str):
    """A translation in which a number such as {count:,} or {score:.1f} gets the language's own separators."""

    def format(self, *args: object, **values: object) -> str:
        return _Figures().vformat(self, args, values)

    def format_map(self, values: Mapping[str, Any]) -> str:  # type: ignore[override]
        return _Figures().vformat(self, (), values)


class _Figures(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        if not isinstance(value, int | float):
            return text
        # Translators: the sign in 12,345. A space must be a no-break space (U+00A0).
        thousands = pgettext("between thousands", ",")
        return text.translate({ord(","): thousands, ord("."): pgettext("before decimals", ".")})
