"""A pupil's pages in a class pack: the card with the rules and an example, and the SEARCH sheet."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from letterfield.core.i18n import _, ngettext
from letterfield.drawing.examples import examples, group_of
from letterfield.drawing.shapes import draw_box
from letterfield.drawing.square import SquareState
from letterfield.letraplay.marks import Marks
from letterfield.letraplay.moves import ANY_LETTER, VOWEL, in_group, is_letter
from letterfield.lexicon.entry import alphabetical
from letterfield.paper.canvas import GUTTER, Canvas, below, columns, rows
from letterfield.paper.ink import FINE
from letterfield.paper.lesson import Group
from letterfield.paper.measures import MM
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pack_rules import PackRules
from letterfield.paper.pages.grids import draw_card, grid_in
from letterfield.paper.pages.how_to_play import draw_numbered, steps, who_plays, who_starts
from letterfield.paper.pages.reminders import draw_groups, options
from letterfield.paper.pages.search import Search, draw_search_square
from letterfield.paper.pages.word_bank import draw_bare_words
from letterfield.paper.typesetting import Style, set_text

_GAP = 4.5 * MM
_HEADING = 7 * MM
_WIDEST_CARD = 114 * MM


@dataclass(frozen=True)
class Pupil:
    group: Group
    seat: int
    rules: PackRules
    # The word bank, or nothing if it is left off.
    bank: list[str]

    @property
    def tag(self) -> str:
        return self.group.name(self.seat)

    def pages(self, large: bool) -> list[Page]:
        sheet = self.group.search(self.seat, self.rules)
        search = Search(self.rules, sheet, tag=self.tag, remark=self._task(), bank=() if large else self.bank)
        first, *second = search.pages(large)
        card = Page(f"{_('MY GAME')} {self.tag}", self._draw_large_card if large else self._draw_card, Secrecy.ANSWERS)
        # Printed on both sides, the halves of a large SEARCH are on two sheets, and so can lie side by side.
        guide = [Page(f"{_('How to play')} {self.tag}", self._draw_large_guide)] if large else []
        return [card, first, *guide, *second]

    def _task(self) -> str:
        count = self.rules.words
        task = [ngettext("Find the word on card {partner}.", "Find the {count} words on card {partner}.", count)]
        if any(self.rules.revealed):
            task.append(_("Each word’s first letter is given."))
        task.append(who_starts(self.group, self.seat))
        return " ".join(task).format(count=count, partner=self.group.name(self.seat + 1))

    def _steps(self) -> list[str]:
        return [who_plays(self.group, self.seat), *steps(self.rules, self.group.bank)]

    def _draw_head(self, canvas: Canvas) -> None:
        canvas.head(_("MY GAME"), options(self.rules), tag=self.tag, name="")
        keep = _("Keep this card secret. When {asker} asks about a square, look here and answer yes or no.")
        canvas.introduce(keep.format(asker=self.group.name(self.seat - 1)))

    def _draw_card(self, canvas: Canvas) -> None:
        self._draw_head(canvas)
        self._draw_example(canvas, canvas.take_bottom(51 * MM, _GAP / 2))
        top = min(_WIDEST_CARD, canvas.room.height() - 13 * MM - 2 * _GAP - _HEADING - 7.4 * MM * self.rules.words)
        box = canvas.take(top)
        self._draw_grid(canvas, QRectF(box.x(), box.y(), top + 1.5 * MM, top), 10)
        beside = canvas.section(box.adjusted(top + 1.5 * MM + GUTTER, 0, 0, 0), _("How to play"))
        draw_numbered(canvas, beside, self._steps(), 10)
        canvas.take(_GAP)
        draw_groups(canvas, columns(canvas.take(13 * MM), 5, 2 * MM), self.rules.language)
        self._draw_meanings(canvas, below(canvas.room, _GAP))

    def _draw_large_card(self, canvas: Canvas) -> None:
        self._draw_head(canvas)
        self._draw_meanings(canvas, canvas.take_bottom(_HEADING + (10 + 13 * self.rules.words) * MM, _GAP))
        room = canvas.room
        grid = self._draw_grid(canvas, QRectF(room.x(), room.y(), room.width() - 44 * MM, room.height()), 15)
        beside = QRectF(grid.right() + GUTTER, grid.y(), room.right() - grid.right() - GUTTER, grid.height())
        draw_groups(canvas, rows(beside, 5, 2 * MM), self.rules.language)

    def _draw_large_guide(self, canvas: Canvas) -> None:
        canvas.head(_("How to play"), options(self.rules), tag=self.tag)
        if self.bank:
            draw_bare_words(canvas, canvas.section(canvas.take_bottom(58 * MM, _GAP), _("Word bank")), self.bank)
        self._draw_example(canvas, canvas.take_bottom(76 * MM, _GAP))
        draw_numbered(canvas, below(canvas.room, 2 * MM), self._steps(), 16)

    def _draw_grid(self, canvas: Canvas, box: QRectF, points: float) -> QRectF:
        grid = grid_in(box, points)
        draw_card(canvas, grid, points, self.group.cards[self.seat].pieces)
        return grid.box

    def _draw_meanings(self, canvas: Canvas, box: QRectF) -> None:
        table = canvas.section(box, _("My words")).adjusted(0, -1.5 * MM, 0, 0)
        words = sorted(self.group.cards[self.seat].words, key=lambda word: alphabetical(word.text))
        table.setHeight(min(table.height(), len(words) * canvas.body.leading * 3.2))
        widest = max(set_text(spelling, canvas.body.bold).width for spelling in self.group.spellings(self.seat))
        first = min(widest, table.width() * 0.3) + 4 * MM
        second = first + set_text("H10–H10", canvas.small).width + 3 * MM
        for index, (row, word) in enumerate(zip(rows(table, len(words)), words, strict=True)):
            entry, text = self.group.entries[word.text], row.adjusted(0, 0.6 * MM, 0, -0.6 * MM)
            if index:
                canvas.rule(row.x(), row.right(), row.y())
            canvas.centred(QRectF(text.x(), text.y(), first - 3 * MM, text.height()), entry.spelling, canvas.body.bold)
            canvas.label(row.adjusted(first, 0, 0, 0), f"{word.squares[0]}–{word.squares[-1]}", canvas.small)
            canvas.centred(text.adjusted(second, 0, 0, 0), entry.meaning, canvas.body)

    def _draw_example(self, canvas: Canvas, box: QRectF) -> None:
        language = self.rules.language
        letter = examples(language).guesses[1]
        group = group_of(letter, language)
        asked = [
            ("D3", ANY_LETTER, True, _("“Is there a letter in D3?”"), _("Yes. Fill in the small box, and ask again.")),
            ("D3", VOWEL, False, _("“Is it a vowel?”"), _("No. Cross out the vowels. Your turn is over.")),
            (
                "D3",
                in_group(group),
                True,
                _("Next turn: “Is it in group {number}?”").format(number=group),
                _("Yes. Cross out the other groups."),
            ),
            (
                "D3",
                is_letter(letter),
                True,
                _("“Is it {letter}?”").format(letter=canvas.letters(letter)),
                _("Yes. Write it in, and pick another square."),
            ),
            ("E3", ANY_LETTER, False, _("“Is there a letter in E3?”"), _("No. Cross it out. Your turn is over.")),
        ]
        box, side = canvas.section(box, _("An example from another game")), (28 if canvas.large else 21) * MM
        marks: dict[str, Marks] = {}
        style = Style(12 if canvas.large else 8.5)
        for cell, (name, question, yes, words, answer) in zip(columns(box, len(asked), 3 * MM), asked, strict=True):
            marks[name] = marks.get(name, Marks.blank(language)).answered(question, yes, language)
            square = QRectF(cell.x(), cell.y(), side, side)
            draw_search_square(canvas, square, SquareState(name, marks[name]), language)
            draw_box(canvas.painter, square, 0, None, FINE)
            text = below(cell, side + 2.2 * MM)
            canvas.paragraph(below(text, canvas.paragraph(text, words, style.bold) + MM), answer, style)
