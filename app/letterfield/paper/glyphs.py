"""Players' text, checked against the fonts."""

import unicodedata

from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.paper.typesetting import Style, set_text

STAND_IN = "[?]"
# Enough for any name, title or imported meaning.
_LONGEST = 300
_INVISIBLE = ("Zs", "Cf")
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)


class Glyphs:
    """Replaces the characters that no font can print, and remembers which."""

    def __init__(self) -> None:
        self._drawn: dict[str, bool] = {}

    def shown(self, text: str) -> str:
        text = unicodedata.normalize("NFC", excerpt(text, _LONGEST))
        if text.isascii():
            return text
        # A variation selector would swap a character that can be printed for a colour picture that cannot.
        kept = (char for char in text if ord(char) not in _VARIATION_SELECTORS)
        # WORKAROUND (Qt 6): a character that no font has is left out of a PDF, in silence.
        return "".join(char if self._can_draw(char) else STAND_IN for char in kept)

    def warnings(self) -> list[str]:
        missing = ", ".join(f"U+{ord(char):04X} {char}" for char, drawn in self._drawn.items() if not drawn)
        message = _("No font on this computer can print these characters, so {sign} stands for each: {characters}")
        return [message.format(sign=STAND_IN, characters=missing)] if missing else []

    def _can_draw(self, char: str) -> bool:
        if char not in self._drawn:
            self._drawn[char] = unicodedata.category(char) in _INVISIBLE or _has_outline(char)
        return self._drawn[char]


def _has_outline(char: str) -> bool:
    glyphs = [(run, glyph) for run in set_text(char, Style(10)).layout.glyphRuns() for glyph in run.glyphIndexes()]
    return all(glyph for _run, glyph in glyphs) and any(
        not run.rawFont().pathForGlyph(glyph).isEmpty() for run, glyph in glyphs
    )
