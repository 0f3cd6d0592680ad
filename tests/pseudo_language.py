"""A made-up language for tests: every message accented, in brackets, and about a third longer."""

import re
from functools import cache

import translations
from letterfield.core import i18n

CODE = "eo"
OPEN, CLOSE = "[", "]"
_GROWTH = 0.35
# Letters that the app's typefaces have, so that widths are true on every machine.
_ACCENTED = str.maketrans("acdeghiklnorstuwyzACDEGHIKLNORSTUWYZ", "áçđéğħíķĺñóŕšţúŵýžÁÇĐÉĞĦÍĶĹÑÓŔŠŢÚŴÝŽ")
_KEPT = re.compile(r"(\{[^}]*\}|%\(\w+\)\w|%\w|\(\*[^)]*\)|&)")
# These are data rather than words.
_AS_THEY_ARE = {"en_GB", ",", "."}


def pseudo(message):
    """Words grow by doubled vowels, since a real language's lines break between longer words, too."""
    if message in _AS_THEY_ARE:
        return message
    parts = _KEPT.split(message)
    letters = sum(map(len, parts[::2]))
    vowels = sum(len(re.findall("[aeiouAEIOU]", part)) for part in parts[::2])
    share, owed = max(0, letters * _GROWTH - 2) / max(vowels, 1), 0.5

    def lengthened(vowel):
        nonlocal owed
        extra, owed = divmod(owed + share, 1)
        return vowel[0] * (1 + int(extra))

    parts[::2] = [re.sub("[aeiouAEIOU]", lengthened, part).translate(_ACCENTED) for part in parts[::2]]
    return OPEN + "".join(parts) + CLOSE


@cache
def catalogue():
    made = translations.start(CODE)
    for message in translations.extract():
        if message.id:
            string = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
            made.add(message.id, string, context=message.context)
    return made


@cache
def _compiled():
    return translations.compiled(catalogue())


def install(folder, monkeypatch):
    """Makes it the only other language that this process has."""
    path = translations.po_path(CODE, folder / "locale").with_suffix(".mo")
    path.parent.mkdir(parents=True)
    path.write_bytes(_compiled())
    monkeypatch.setattr(i18n, "resource", folder.joinpath)
