"""Telling the old one-byte encodings apart, by which of them gives text that looks like words."""

import codecs
import re
from contextlib import suppress

from letterfield.core.i18n import _
from letterfield.storage.files import decode

_NAMES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp1251": "Windows-1251", "cp1250": "Windows-1250"}
_SAMPLE = 20_000
_LATIN, _ACCENTED, _CYRILLIC = "A-Za-z", "À-ÖØ-öø-ž", "\u0400-\u04ff"
_LETTER, _SMALL = rf"[{_LATIN}{_ACCENTED}]", "[a-zß-öø-ÿœ]"
_LIKELY = re.compile(
    rf"(?<={_LETTER})[éèêàâçáíóúüöäßôîûëïœãõåøæù]|[éèêàâçáíóúüöäôîœåøæÉÁÄÖÜÇÅ](?=[a-z])|(?<=[aeiou])ñ(?=[aeiouáéíó])"
    r"|(?<=[A-Z])[ÉÈÊÀÇÁÍÓÚÜÖÄÑ](?![a-z])|(?<=[a-z])[łąężśćńčřěšžůőű]|[łżśčřšž](?=[a-z])|\bà\b|[¿¡](?=\w)"
    r"|[а-яё](?=[а-яё])|(?<=\w)’(?=(?:t|s|ll|re|ve|d|m|clock)\b)|\b(?:[cdjlmnstCDJLS]|qu)’(?=\w\w)"
    r"| [–—] |[“‘«][^\n“‘«]{1,80}[”’»]|^[•·]\s",
    re.MULTILINE,
)
_UNLIKELY = re.compile(
    rf"[{_ACCENTED}]{{3}}|[{_LATIN}][{_CYRILLIC}]|[{_CYRILLIC}][{_LATIN}]|{_SMALL}[À-ÖØ-ÞŒŠŽŸ]|[а-я][А-Я]"
    rf"|(?<=\w)[‚„†‡ˆ‰‹›˜™¢¤¥¦§¨©¬¯±³µ¶¸¹¼½¾×÷•\u02c6-\u02dd\u2200-\u25ff](?=\w)|[ŽŠŸ](?={_SMALL})|[\uf8ff\ufb01\ufb02]"
)


def decode_list(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding is in doubt. Raises Unreadable."""
    if b"\0" in data or data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return decode(data), []
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8"), []
    first = re.search(rb"[\x80-\xff]", data)
    sample = data[max(0, first.start() - 20) if first else 0 :][:_SAMPLE]
    scores = {name: _score(sample.decode(name, "replace")) for name in _NAMES}
    if b"\r" in data and b"\n" not in data:  # Only the Macintosh ended its lines like this.
        scores["mac_roman"] += 1
    name = max(scores, key=scores.__getitem__)
    text = data.decode(name, "replace")
    rivals = [
        other for other in scores if scores[other] == scores[name] and sample.decode(other, "replace") not in text
    ]
    if name == "cp1252" and not rivals:
        return text, []
    note = _("The file was read as {encoding}. If letters look wrong, save it as UTF-8 and load it again.")
    return text, [note.format(encoding=_NAMES[name])]


def _score(text: str) -> int:
    return len(_LIKELY.findall(text)) - 2 * (len(_UNLIKELY.findall(text)) + text.count("\ufffd"))
