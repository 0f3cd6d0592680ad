"""A chapter, laid out as one page."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, draw_raised, inset, painting, pen
from letterfield.drawing.text import CENTRE, TOP, draw_text, fitted, text_width
from letterfield.lexicon import Language
from letterfield.ui.help.book import GUTTER, HEIGHT, WIDTH, Chapter, Key, KeyList, Picture, Step
from letterfield.ui.kit.boxes import Pane, Policy, column, row
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.kit.look import Look

_CAPS_WIDTH, _CAP_HEIGHT, _KEY_HEIGHT = 128, 30, 47
_AIR = 36


class _Plate(Pane):
    """The tinted ground of a picture or a list."""

    # Tiles need the darker ground of the table to stand out.
    on_table = False

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.look.theme
        with painting(self) as painter:
            edge = pen(theme.border, self.look.scale) if theme.outlined else None
            draw_box(
                painter, inset(self.box, 0.5), self.look.px(12), theme.table if self.on_table else theme.desk, edge
            )


class Illustration(_Plate):
    def __init__(self, look: Look, picture: Picture, language: Language, on_table: bool) -> None:
        super().__init__(look, height=HEIGHT)
        self._picture, self._language, self.on_table = picture, language, on_table

    def rescale(self) -> None:
        """Sets the height. Larger text takes the room over and under the picture."""
        self.setFixedHeight(self.look.px(HEIGHT + _AIR * (not self.look.larger_text)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            painter.translate(0, (self.height() - HEIGHT * self.look.scale) / 2)
            painter.scale(self.look.scale, self.look.scale)
            self._picture(painter, replace(self.look.theme, text_growth=self.look.text_growth), self._language)


class _Caps(Label):
    """Key caps, which are read aloud as their names."""

    def __init__(self, look: Look, key: Key) -> None:
        super().__init__(look, ", ".join(key.caps), lines=2)
        self._caps = key.caps

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale, size = self._look.theme, self._look.scale, self._look.pixels(13)
        widths = [max(_CAP_HEIGHT * scale, text_width(cap, size, Face.BOLD) + 16 * scale) for cap in self._caps]
        squeeze, left = min(1, (self.width() - 4 * scale * len(widths)) / sum(widths)), scale
        with painting(self) as painter:
            for cap, width in zip(self._caps, widths, strict=True):
                box = QRectF(left, (self.height() - _CAP_HEIGHT * scale) / 2, width * squeeze, _CAP_HEIGHT * scale)
                face = draw_raised(painter, box, 6 * scale, theme.card, theme.border, 2.5 * scale)
                draw_box(painter, face, 6 * scale, None, pen(theme.border, scale))
                draw_text(painter, inset(face, 3 * scale, 0), cap, size, theme.ink, Face.BOLD, CENTRE)
                left = box.right() + 4 * scale


class _Text(Label):
    """A step's words. If those of any step on the page have to shrink, all do."""

    def __init__(self, look: Look, text: str, on_page: "list[_Text]") -> None:
        super().__init__(look, text, size=17, align=TOP)
        self._on_page = on_page
        on_page.append(self)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    @property
    def _pixels(self) -> float:
        usual = super()._pixels
        return min(fitted(one.text(), usual, Face.PLAIN, one.width(), one.height())[1] for one in self._on_page)


def _step(look: Look, step: Step, number: int, language: Language, on_table: bool, texts: list[_Text]) -> Pane:
    width = step.columns * (WIDTH + GUTTER) - GUTTER
    title = heading(look, _("{number}. {title}").format(number=number, title=step.title), size=23)
    words = column(look, title, (_Text(look, step.text, texts), 1), gap=4, pad=(4, 0))
    return Pane(
        look, column(look, Illustration(look, step.picture, language, on_table), (words, 1), gap=10), width=width
    )


def _key_list(look: Look, keys: KeyList) -> Pane:
    rows = [
        Pane(
            look,
            row(
                look,
                Pane(look, row(look, _Caps(look, key)), width=_CAPS_WIDTH),
                (Label(look, key.does, size=14, lines=2), 1),
                gap=4,
            ),
            height=_KEY_HEIGHT,
        )
        for key in keys.keys
    ]
    return _Plate(look, column(look, heading(look, keys.title, size=21), *rows, None, gap=1, pad=(12, 10)), width=WIDTH)


def chapter_page(look: Look, chapter: Chapter, first_number: int, language: Language, on_table: bool) -> Pane:
    texts: list[_Text] = []
    parts = [
        _step(look, part, number, language, on_table, texts) if isinstance(part, Step) else _key_list(look, part)
        for number, part in enumerate(chapter.parts, first_number)
    ]
    return Pane(look, row(look, *parts, gap=GUTTER))
