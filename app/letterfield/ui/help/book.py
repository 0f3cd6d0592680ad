"""What the help is made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter

from letterfield.drawing.theme import Theme

# A picture is drawn in these units, once for each column that its step takes, and scaled to the window.
WIDTH, HEIGHT = 368, 200
GUTTER = 24

Picture = Callable[[QPainter, Theme], None]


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
