"""What the help is made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter

from letterfield.drawing.theme import Theme
from letterfield.lexicon import Language

# A picture is drawn in these units, once for each column that its step takes, and scaled to the window.
WIDTH, HEIGHT = 368, 200
GUTTER = 24

# It shows words of this language.
Picture = Callable[[QPainter, Theme, Language], None]


class Step(NamedTuple):
    title: str
    text: str
    picture: Picture
    columns: int = 1


class Key(NamedTuple):
    caps: Sequence[str]
    does: str


class KeyList(NamedTuple):
    title: str
    keys: Sequence[Key]


class Chapter(NamedTuple):
    """One page, three columns wide."""

    title: str
    parts: Sequence[Step | KeyList]
