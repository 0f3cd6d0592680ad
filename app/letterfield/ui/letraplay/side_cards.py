"""The cards beside the SEARCH sheet: words found, and the other player's search."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, inset, painting, pen
from letterfield.drawing.sheet import Grid, draw_small_search
from letterfield.drawing.text import RIGHT, TOP, draw_capitals
from letterfield.letraplay.moves import Ask, Say
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.letraplay.view import View
from letterfield.lexicon.personal import Vocabulary
from letterfield.ui import access
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.chips import Chip, Chips
from letterfield.ui.kit.label import Label, heading, remark
from letterfield.ui.kit.look import Look
from letterfield.ui.letraplay.phrases import misses_in_words
from letterfield.ui.stage import Action


class FoundCard(Card):
    def __init__(self, look: Look, words: int) -> None:
        self._title = heading(look, size=16, seat=0)
        self._misses = Label(look, size=13, colour=look.theme.muted, align=RIGHT, snug=True)
        self._chips = Chips(look, 0, rows=1 if words <= 3 else 2)
        self.meaning = remark(look, size=13, lines=2, align=TOP)
        top = row(look, (self._title, 1), self._misses)
        super().__init__(look, column(look, top, self._chips, self.meaning, gap=6, pad=(14, 10)))

    def show_found(self, view: View, seat: int, about: str | None, vocabulary: Vocabulary) -> None:
        """`about` is the word whose meaning to give."""
        search, wanted = view.searches[seat], view.rules.words
        self._title.say(_("Found {count} of {wanted}").format(count=len(search.found), wanted=wanted), seat=seat)
        self._misses.say(misses_in_words(search.misses))
        words = [word.text for word in search.found]
        self._chips.show_chips([Chip(word) for word in words] + [Chip(None)] * (wanted - len(words)), seat)
        if about:
            meaning = vocabulary.meaning(about)
            self.meaning.say(f"{about}: {meaning}" if meaning else "")
        elif view.has_house_word[-1 - seat]:
            self.meaning.say(_("At least one of the words is a house word: one that the dictionary does not take."))
        else:
            self.meaning.say(_("Work out every letter of a word, then say it."))


class SmallSheet(Pane):
    """The other player's search, or, where it need not be hidden, MY GAME with that search marked on it."""

    def __init__(self, look: Look, *, height: float) -> None:
        super().__init__(look, height=height)
        self.shown: tuple[View, int] | None = None
        access.expose(self)

    @property
    def grid(self) -> Grid:
        return Grid.fitting(inset(self.box, 1), labelled=False)

    @property
    def own_letters(self) -> dict[Square, str]:
        if self.shown is None:
            return {}
        view, seat = self.shown
        own = None if view.outcome else view.sheets[1 - seat]
        return own.letters if own else {}

    def show_search(self, view: View, seat: int) -> None:
        """Repaints no more than has changed, since a whole sheet takes a third of a frame."""
        old, self.shown = self.shown, (view, seat)
        if old is None or _setting(*old) != _setting(view, seat):
            self.update()
            return
        marks = zip(SQUARES, old[0].searches[seat].marks, view.searches[seat].marks, strict=True)
        changed = {square for square, was, now in marks if was is not now and was != now}
        grid = self.grid
        for square in changed | (_just_asked(*old) ^ _just_asked(view, seat)):
            self.update(inset(grid.box_of(square), -grid.side * 0.1).toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.shown:
            return
        grid, theme, (view, seat) = self.grid, self.look.theme, self.shown
        sheet, own = view.searches[seat], self.own_letters
        squares = grid.squares_under(inset(QRectF(event.rect()), -1))
        with painting(self) as painter:
            draw_small_search(painter, grid, sheet, seat, theme, squares)
            for square in squares:
                if square in own and not sheet[square].letter:
                    box = inset(grid.box_of(square).translated(0.5, 0.5), 0.5)
                    painter.fillRect(box, theme.working if sheet[square].holds_letter else theme.card)
                    draw_capitals(painter, box.center(), own[square], grid.side * 0.62, theme.ink, Face.PLAIN)
            for square in _just_asked(view, seat):
                ring = pen(theme.players[seat].solid, grid.side * 0.11)
                draw_box(painter, grid.box_of(square), grid.side * 0.2, None, ring)


def _setting(view: View, seat: int) -> tuple[object, ...]:
    """All that a small sheet shows beside its marks and its ring."""
    return seat, view.searches[seat].found, view.sheets, view.outcome


def _just_asked(view: View, seat: int) -> set[Square]:
    last = view.log.last
    return {last.move.square} if last and last.seat == seat and isinstance(last.move, Ask | Say) else set()


class RivalCard(Card):
    def __init__(self, look: Look, show_mine: Action) -> None:
        self._title = heading(look, size=16, seat=1)
        self._sheet = SmallSheet(look, height=194)
        self._score = remark(look, size=13)
        button = Button(look, _("Look at my own words"), show_mine, height=32, size=13)
        super().__init__(look, column(look, self._title, self._sheet, self._score, button, gap=5, pad=(14, 11)))

    def show_search(self, view: View, seat: int, name: str) -> None:
        search = view.searches[seat]
        self._title.say(_("{name}’s search").format(name=name), seat=seat)
        score = _("Found {count} of {wanted}, {misses}")
        self._score.say(
            score.format(count=len(search.found), wanted=view.rules.words, misses=misses_in_words(search.misses))
        )
        self._sheet.show_search(view, seat)
        self._sheet.setAccessibleName(", ".join([self._title.text(), *(word.text for word in search.found)]))
