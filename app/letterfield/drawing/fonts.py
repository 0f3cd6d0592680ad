"""The bundled typefaces."""

from enum import Enum
from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontDatabase

from letterfield.core.resources import resource


class Face(Enum):
    PLAIN = "Lexend-Regular.ttf"
    BOLD = "Lexend-SemiBold.ttf"
    DISPLAY = "Fraunces-SemiBold.ttf"


@cache
def _families() -> dict[Face, list[str]]:
    return {
        face: QFontDatabase.applicationFontFamilies(
            QFontDatabase.addApplicationFontFromData(resource("fonts", face.value).read_bytes())
        )
        for face in Face
    }


@lru_cache(maxsize=256)
def _font(pixels: int, face: Face) -> QFont:
    made = QFont(_families()[face])
    made.setPixelSize(pixels)
    made.setWeight(QFont.Weight.Normal if face is Face.PLAIN else QFont.Weight.DemiBold)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


def font(pixels: float, face: Face = Face.PLAIN) -> QFont:
    return _font(max(1, round(pixels)), face)


def css_family() -> str:
    """The plain face, as a style sheet names it."""
    return ", ".join(f'"{name}"' for name in _families()[Face.PLAIN])
