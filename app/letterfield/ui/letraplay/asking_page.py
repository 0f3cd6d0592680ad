"""The players question each other's grids. Between two people, everything on this page is public."""

from collections.abc import Callable
from functools import partial
from typing import Self

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _
from letterfield.drawing.theme import Role
from letterfield.letraplay.computer.coach import Hint
from letterfield.letraplay.guess import Guess
from letterfield.letraplay.moves import ANY_LETTER, Ask, Move, Question, Rung, Say
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.spelling import Spelling
from letterfield.letraplay.squares import SIZE, Square
from letterfield.letraplay.view import Answer
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.game.accent_keys import AccentKeys
from letterfield.ui.game.play_page import PlayPage
from letterfield.ui.game.sidebar import BoardWithSidebar
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.accessibility.registry import expose
from letterfield.ui.kit.boxes import row
from letterfield.ui.kit.buttons import ENTER
from letterfield.ui.letraplay import phrases
from letterfield.ui.letraplay.answers import settle_dispute, sound_answer
from letterfield.ui.letraplay.asking_sidebar import AskingSidebar
from letterfield.ui.letraplay.controls import pencil_part_for_key, question_for, question_for_key
from letterfield.ui.letraplay.guess_runner import GuessRunner
from letterfield.ui.letraplay.pencil_tool import PencilTool
from letterfield.ui.letraplay.readings import SearchReading
from letterfield.ui.letraplay.search_grid import SearchGrid
from letterfield.ui.letraplay.sheet_states import SheetStates
from letterfield.ui.letraplay.spell_card import SpellCard
from letterfield.ui.letraplay.square_card import SquareActions, SquareCard
from letterfield.ui.shell.keys import ARROWS, ERASE, typed
from letterfield.ui.shell.stage import Action, Stage

_MIDDLE = Square(SIZE // 2 - 1, SIZE // 2 - 1)


class AskingPage(PlayPage[LetraplayTable, Hint]):
    def __init__(
        self, stage: Stage, table: LetraplayTable, show_mine: Callable[[int], None], ended: Action, home: Action
    ) -> None:
        super().__init__(stage, table)
        look = stage.look
        self._view, self._ended = table.view(), ended
        self._language = self._view.rules.language
        # Whose sheet is large. Between two people it follows the turn, a moment late after a NO.
        self.seat = (self._view.turn or 0) if table.lone_seat is None else table.lone_seat
        self._cursors = [self._last_square(seat) for seat in range(len(table.names))]
        self._states = SheetStates(table)
        self._pencil = PencilTool(table, lambda: self.seat)
        self._runner = GuessRunner(self, stage, self.moved, self._explain)
        self._warning = ""
        self.par: int | None = None

        self.grid = SearchGrid(stage, self._language, self)
        expose(SearchReading(self.grid))
        actions = SquareActions(
            self._say, self._spell, self._reselect, self.offer_hint, self.toggle_pencil, self._set_noting
        )
        self.card = SquareCard(look, self._language, self, actions)
        self.speller = SpellCard(look, self._language, self._show_spelling, self._try, table.written)
        self._side = AskingSidebar(stage, table, lambda: show_mine(self.seat), self.offer_take_back)
        self.banner, self.found, self.log = self._side.banner, self._side.found, self._side.log
        self.setLayout(row(look, BoardWithSidebar(look, self.grid, self._side.around((self.card, self.speller), home))))
        self.speller.hide()
        AccentKeys(self, self.grid, self._language, lambda: self.speller.letters)
        self.setFocusProxy(self.grid)
        self._show()

    @property
    def _sheet(self) -> SearchSheet:
        return self._view.searches[self.seat]

    @property
    def _cursor(self) -> Square:
        return self._cursors[self.seat]

    def _last_square(self, seat: int) -> Square:
        asked = (e.move.square for e in reversed(self._view.log) if e.seat == seat and isinstance(e.move, Ask | Say))
        return next(asked, min(self._view.searches[seat].starts, default=_MIDDLE))

    def find_par(self) -> None:
        if self.table.daily and (job := self.table.par_job()):
            self.stage.worker.submit(job, self._par_came)

    def _par_came(self, par: int) -> None:
        self.par = par
        self.banner.set_text(*phrases.turn_in_words(self.table, self.seat, par))

    def notice_area(self) -> QRect:
        return self.area_of(self.found)

    def last_move_in_words(self) -> str:
        last = self._view.log.last
        return phrases.event_in_words(last, self.table.names, self.table.vocabulary) if last else ""

    def refresh(self) -> None:
        if self.table.position is not self._view.log:
            self._warning = ""
            self._runner.stop()
            self.speller.show_spelling(None)
        self._view = view = self.table.view()
        if view.turn is None:
            self._ended()
            return
        if view.turn != self.seat and self.table.lone_seat is None:
            self.seat, self._pencil.held = view.turn, False
        self._show()
        if view.disputed and not self.stage.panels and not self.table.waiting:
            settle_dispute(self.stage, view.disputed[0], self.seat, self.table.names[self.seat], self.play)
        super().refresh()

    def take_over(self, old: Self) -> None:
        self._cursors, self._pencil.held, self._pencil.noting = old._cursors, old._pencil.held, old._pencil.noting
        self._reselect()
        self.speller.show_spelling(old.speller.spelling)
        super().take_over(old)

    def commands(self) -> dict[str, Action]:
        strict = self.table.help_barred and self.table.to_move and self._sheet[self._cursor].holds_letter
        commands = super().commands() | {"pencil": self.toggle_pencil, "shade": self._toggle_shading}
        return commands | ({"say": self._say_early} if strict else {})

    def show_hint(self) -> None:
        hint = self.hint
        self.speller.show_spelling(None)
        self._select(hint.move.square if hint and self.hint_told and isinstance(hint.move, Ask | Say) else self._cursor)
        announce(self, self.card.prompt.text() if hint else "")

    def _toggle_shading(self) -> None:
        settings = self.table.settings
        settings.change(shade_ruled_out=not settings.value.shade_ruled_out)
        self.refresh()

    # What the pointer and the keys do.

    def point_at(self, square: Square | None, part: Question | None) -> None:
        question = self._question_at(square, part) if square and not self.speller.spelling else None
        words = ""
        if square and self._pencil.held:
            question = part if square == self._cursor and self._sheet[square].questions(self._language) else None
        elif square and question and question in self._sheet[square].questions(self._language):
            words = phrases.question_in_words(question, square)
        else:
            question = None
        lit = question if square == self._cursor else None
        hinted = self.hint.move if self.hint and self.hint_told else None
        if square is None and isinstance(hinted, Ask) and hinted.square == self._cursor:
            lit = hinted.question
        self.grid.light(square, lit)
        self.card.large.light(lit)
        if words:
            self._warning = ""
        self._show_prompt(words)

    def press(self, square: Square, part: Question | None) -> None:
        self._pencil.lift()
        if self.speller.spelling:
            self.speller.edit(partial(Spelling.clicked, square=square))
        elif self._pencil.held:
            self.pencil_in(square, part)
        elif self._runner.running:
            self._runner.hurry()
            if self.table.to_move and self._view.turn == self.seat:
                self._select(square)
        else:
            question = self._question_at(square, part)
            self._move_cursor(square)
            self._ask(Ask(square, question)) if question else self._reselect()

    def pencil_in(self, square: Square, part: Question | None, *, note: bool = False) -> None:
        if not self.speller.spelling:
            self._pencil.mark(square, part, note=note)
            self._select(square)

    def drag_over(self, square: Square) -> None:
        if self._pencil.drag_over(square):
            self._select(square)

    def toggle_pencil(self) -> None:
        self._pencil.held = not self._pencil.held
        self.speller.show_spelling(None)
        self._reselect()

    def _set_noting(self, noting: int) -> None:
        self._pencil.noting = bool(noting)
        self._reselect()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self._cursor
        if self._runner.running:
            if key == Qt.Key.Key_Escape:
                self._runner.stop()
        elif self.speller.spelling:
            self.speller.take_key(event)
        elif key in ARROWS:
            self._select(onward if (onward := cursor.moved(ARROWS[key])).on_grid else cursor)
        elif key in ENTER:
            self._say() if self.table.word_to_say(self.seat, cursor) else self._spell()
        elif key in ERASE:
            self.pencil_in(cursor, None)
        elif key == Qt.Key.Key_Escape and self._pencil.held:
            self.toggle_pencil()
        elif not self._type(typed(event), shifted=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)):
            super().keyPressEvent(event)

    def _type(self, char: str, *, shifted: bool) -> bool:
        """Pencils, asks or, where the square is resolved, begins a word. Returns whether the key was of use."""
        language, cursor, pencilling = self._language, self._cursor, self._pencil.held
        marks = self._sheet[cursor]
        if pencilling and (part := pencil_part_for_key(char, marks, language)):
            self.pencil_in(cursor, part, note=shifted)
        elif not pencilling and marks.letter and language.spells(language.fold(char)):
            self._spell()
            self.speller.type(language.fold(char) if self.speller.spelling else "")
        elif not pencilling and (question := question_for_key(char, marks, language)):
            # A letter climbs the ladder to itself.
            climbs = question.rung is Rung.IS and question.about in marks.standing and self.table.to_move
            self._try(Guess(question.about, (cursor,))) if climbs else self._ask(Ask(cursor, question))
        elif char[:1].isalpha():
            self._refuse(_("That key asks nothing here. Type a plain letter of the game’s alphabet, or click."))
        else:
            return False
        return True

    def _question_at(self, square: Square, part: Question | None) -> Question | None:
        """What a click here would ask. A square that holds a letter has to be selected first."""
        marks = self._sheet[square]
        if part is None:
            return ANY_LETTER if marks.untouched else None
        return question_for(part, marks, self._language) if square == self._cursor else None

    def _select(self, square: Square) -> None:
        self._move_cursor(square)
        self._show()
        self.stage.changed.emit()

    def _move_cursor(self, square: Square) -> None:
        self._cursors[self.seat], self._warning = square, ""
        self.grid.setFocus()
        self.card.field.hide()

    def _reselect(self) -> None:
        self._select(self._cursor)

    def _say(self) -> None:
        field = self.card.field
        claim = Say(self._cursor, self._language.fold(field.text())) if field.isVisible() else None
        if claim := claim or self._sheet.claim_at(self._cursor):
            self._ask(claim)

    def _say_early(self) -> None:
        """Opens the field for a word that the sheet does not spell, which the Strict referee allows (L11)."""
        self.speller.show_spelling(None)
        self.card.field.setText(self._sheet.spelling(self._sheet.run_through(self._cursor)).partition("?")[0])
        self.card.field.show()
        self.card.field.setFocus()
        self._refuse(_("Careful! Say the right word before every letter is worked out, and you lose."))

    def _spell(self) -> None:
        if self._may_ask():
            try:
                spelling = self.table.spell(self._cursor)
            except Refusal as refusal:
                self._refuse(str(refusal))
            else:
                self._pencil.held = False
                self._reselect()
                self.speller.show_spelling(spelling)

    def _try(self, guess: Guess) -> None:
        self._runner.start(self.table.try_guess(guess))

    def _explain(self, refusal: Refusal) -> None:
        keys = phrases.keys_in_words(self._sheet[self._cursor], self._language) if self.look.keyboard_in_use else ""
        self._refuse(f"{refusal} {keys}".rstrip())

    def _refuse(self, why: str) -> None:
        self._warning = why
        announce(self, why)
        self._show()

    def _may_ask(self) -> bool:
        if self.table.waiting:
            self._refuse(_("Wait for your turn. Meanwhile you can look round your sheet, and use the pencil."))
        return not self.table.waiting and not self._runner.running

    def _ask(self, move: Move) -> None:
        if self._may_ask():
            self.play(move)

    def play(self, *moves: Move) -> None:
        try:
            self.table.play(*moves)
        except Refusal as refusal:
            self._explain(refusal)
        else:
            self.moved()

    def moved(self) -> None:
        self._view, self._warning = self.table.view(), ""
        last = self._view.log.last
        assert last
        if not self._view.outcome:
            sound_answer(self.stage, self.table)
        if last.seat == self.seat:
            self._move_cursor(last.move.square if isinstance(last.move, Ask | Say) else self._cursor)
        if last.answer is Answer.NO and self._view.turn != last.seat and self.table.lone_seat is None:
            self._show()
            self.stage.guard.hold(self.stage.pace.miss, self.refresh)
        else:
            self.refresh()

    # What is shown.

    def _show(self) -> None:
        view, sheet, seat, cursor, card = self._view, self._sheet, self.seat, self._cursor, self.card
        states, last = self._states.of(seat), view.log.last
        missed = bool(last and last.seat == seat and last.answer is Answer.NO and view.turn != seat)
        stamp = _("No") if missed and last and getattr(last.move, "square", None) == cursor else ""
        self.grid.set_plain(self.table.settings.value.plain_squares)
        self.grid.show_sheet(states, cursor, stamp, self.hint.squares if self.hint and not self.hint_told else ())
        self.grid.setAccessibleDescription(f"{cursor}. {phrases.marks_in_words(sheet[cursor], self._language)}")
        card.show_square(self.table, cursor, states[cursor.number], self._pencil)
        card.hint.set_label(self.hint_label)
        self.point_at(None, None)
        self._side.show_search(seat, cursor, self.par)

    def _show_spelling(self) -> None:
        spelling = self.speller.spelling
        self.grid.show_spelling(spelling)
        if self.speller.isHidden() == bool(spelling):
            self.grid.setFocus()
            self.card.setVisible(not spelling)
            self.speller.setVisible(bool(spelling))
        self.stage.changed.emit()

    def _show_prompt(self, question: str) -> None:
        hint, colour = self.hint, Role.INK
        if self._warning:
            words, colour = self._warning, Role.WARNING
        elif hint and not self._pencil.held:
            words = hint.why if self.hint_told else hint.where
        elif question:
            words = _("Click to ask: {question}").format(question=question)
        elif self._pencil.held:
            words = phrases.pencil_in_words(self._pencil.noting)
        else:
            keys = self.look.keyboard_in_use
            words, colour = phrases.square_in_words(self._sheet, self._cursor, self._language, keys), Role.MUTED
        self.card.prompt.set_text(self.table.respelt(words), colour)
