"""The players question each other's grids. Between two people, everything on this page is public."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _
from letterfield.core.table import Accept
from letterfield.drawing.square import SquareState
from letterfield.drawing.theme import PLAYER_ROLES, Role
from letterfield.letraplay.computer.coach import Hint
from letterfield.letraplay.deduction import ruled_out
from letterfield.letraplay.moves import ANY_LETTER, Ask, Move, Question, Reject, Say
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.squares import SIZE, SQUARES, Square
from letterfield.letraplay.view import Answer
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.game.log_card import LogCard
from letterfield.ui.game.play_page import PlayPage
from letterfield.ui.game.sidebar import BoardWithSidebar
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.accessibility.registry import expose
from letterfield.ui.kit.banner import Banner
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import ENTER
from letterfield.ui.letraplay import phrases
from letterfield.ui.letraplay.controls import pencil_part_for_key, question_for, question_for_key
from letterfield.ui.letraplay.readings import SearchReading
from letterfield.ui.letraplay.search_grid import SearchGrid
from letterfield.ui.letraplay.side_cards import FoundCard, RivalCard
from letterfield.ui.letraplay.square_card import SquareCard
from letterfield.ui.shell.keys import ARROWS, is_dead, typed
from letterfield.ui.shell.stage import Action, Stage

_MIDDLE = Square(SIZE // 2 - 1, SIZE // 2 - 1)


class AskingPage(PlayPage[LetraplayTable, Hint]):
    def __init__(self, stage: Stage, table: LetraplayTable, show_mine: Callable[[int], None], ended: Action) -> None:
        super().__init__(stage, table)
        look = stage.look
        self._view, self._ended = table.view(), ended
        self._language = self._view.rules.language
        # Whose sheet is large. Between two people it follows the turn, a moment late after a NO.
        self.seat = (self._view.turn or 0) if table.lone_seat is None else table.lone_seat
        self._after_dead_key = False
        self._cursors = [self._last_square(seat) for seat in range(len(table.names))]
        self._basis: object = None
        self._pencilling = False
        self._warning = ""

        self.grid = SearchGrid(stage, self._language, self)
        expose(SearchReading(self.grid))
        self.banner = Banner(look)
        self.card = SquareCard(
            look,
            self._language,
            self,
            self._say,
            lambda: self._select(self._cursor),
            self.toggle_pencil,
            self.offer_hint,
        )
        self.found = FoundCard(look, self._view.rules.words)
        self._rival = RivalCard(look, lambda: show_mine(self.seat))
        self.log = LogCard(look, self.offer_take_back, head_width=34, row_height=23)
        mine = column(look, (self.card, 1), self.found, gap=10)
        theirs = Pane(look, column(look, self._rival, (self.log, 1), gap=10), width=224)
        side = column(look, self.banner, (row(look, (mine, 1), theirs, gap=10), 1), gap=10)
        self.setLayout(row(look, BoardWithSidebar(look, self.grid, side)))
        self._rival.setVisible(len(table.names) > 1)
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

    def notice_area(self) -> QRect:
        return self.area_of(self.found)

    def last_move_in_words(self) -> str:
        last = self._view.log.last
        return phrases.event_in_words(last, self.table.names) if last else ""

    def refresh(self) -> None:
        if self.table.position is not self._view.log:
            self._warning = ""
        self._view = view = self.table.view()
        if view.turn is None:
            self._ended()
            return
        if view.turn != self.seat and self.table.lone_seat is None:
            self.seat, self._pencilling = view.turn, False
        self._show()
        if view.disputed and not self.stage.panels and not self.table.waiting:
            self._settle(view.disputed[0])
        super().refresh()

    def commands(self) -> dict[str, Action]:
        return super().commands() | {"pencil": self.toggle_pencil, "shade": self._toggle_shading}

    def show_hint(self) -> None:
        hint = self.hint
        self._select(hint.move.square if hint and self.hint_told and isinstance(hint.move, Ask | Say) else self._cursor)
        announce(self, self.card.prompt.text() if hint else "")

    def _toggle_shading(self) -> None:
        settings = self.table.settings
        settings.change(shade_ruled_out=not settings.value.shade_ruled_out)
        self.refresh()

    # What the pointer and the keys do.

    def point_at(self, square: Square | None, part: Question | None) -> None:
        question = self._question_at(square, part) if square else None
        words = ""
        if square and self._pencilling:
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
        if self._pencilling:
            self.pencil_in(square, part)
            return
        question = self._question_at(square, part)
        self._move_cursor(square)
        if question:
            self._ask(Ask(square, question))
        else:
            self._show()

    def pencil_in(self, square: Square, part: Question | None) -> None:
        pencil, standing = self.table.pencil(self.seat), self._sheet[square].standing
        if self._sheet[square].questions(self._language) and self.seat in self.table.seats:
            if part in (None, ANY_LETTER):
                pencil = pencil.toggled_square(square)
            elif part:
                pencil = pencil.toggled_letters(square, "".join(set(part.letters(self._language)) & set(standing)))
            self.table.set_pencil(self.seat, pencil)
        self._select(square)

    def toggle_pencil(self) -> None:
        self._pencilling = not self._pencilling
        self._select(self._cursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, char, cursor = event.key(), typed(event), self._cursor
        after_dead_key, self._after_dead_key = self._after_dead_key, is_dead(event)
        if after_dead_key and char:
            return  # An accent and this key make one character, which asks nothing.
        if key in ARROWS:
            self._select(onward if (onward := cursor.moved(ARROWS[key])).on_grid else cursor)
        elif key in ENTER:
            self._say()
        elif key == Qt.Key.Key_Delete:
            self.pencil_in(cursor, None)
        elif key == Qt.Key.Key_Escape and self._pencilling:
            self.toggle_pencil()
        elif self._pencilling and (part := pencil_part_for_key(char, self._language)):
            self.pencil_in(cursor, part)
        elif not self._pencilling and (question := question_for_key(char, self._sheet[cursor], self._language)):
            self._ask(Ask(cursor, question))
        elif char.isalpha():
            self._refuse(_("Your keyboard is typing another alphabet, or an accent. Switch it, or click."))
        else:
            super().keyPressEvent(event)

    def _question_at(self, square: Square, part: Question | None) -> Question | None:
        """What a click here would ask. A square that holds a letter has to be selected first."""
        marks = self._sheet[square]
        if part is None:
            return ANY_LETTER if marks.untouched else None
        return question_for(part, marks, self._language) if square == self._cursor else None

    def _select(self, square: Square) -> None:
        self._move_cursor(square)
        self._show()

    def _move_cursor(self, square: Square) -> None:
        self._cursors[self.seat], self._warning = square, ""
        self.grid.setFocus()
        self.card.field.hide()

    def _say(self) -> None:
        sheet, cursor, field = self._sheet, self._cursor, self.card.field
        run = sheet.run_through(cursor)
        if field.isVisible():
            self._ask(Say(cursor, self._language.fold(field.text())))
        elif claim := sheet.claim_at(cursor):
            self._ask(claim)
        elif refusal := sheet.refusal(Say(cursor, ""), self._view.rules) if not run or sheet.found_at(cursor) else None:
            self._explain(refusal)
        elif self._view.rules.friendly and not any(sheet[square].letter for square in run):
            self._refuse(_("Work out every letter of a word, and then say it."))
        elif self._view.rules.friendly:
            self._refuse(
                _("So far you have {letters}. Work out every letter of the word first.").format(
                    letters=sheet.spelling(run)
                )
            )
        else:
            field.setText(sheet.spelling(run).partition("?")[0])
            field.show()
            field.setFocus()
            self._refuse(_("Careful! Say the right word before every letter is worked out, and you lose."))

    def _explain(self, refusal: Refusal) -> None:
        keys = phrases.keys_in_words(self._sheet[self._cursor], self._language) if self.look.keyboard_in_use else ""
        self._refuse(f"{refusal} {keys}".rstrip())

    def _refuse(self, why: str) -> None:
        self._warning = why
        announce(self, why)
        self._show()

    def _ask(self, move: Move) -> None:
        if self.table.waiting:
            self._refuse(_("Wait for your turn. Meanwhile you can look round your sheet, and use the pencil."))
        else:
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
        if last.seat == self.seat:
            self._move_cursor(last.move.square if isinstance(last.move, Ask | Say) else self._cursor)
        if last.answer is Answer.NO and self._view.turn != last.seat and self.table.lone_seat is None:
            self._show()
            self.stage.guard.hold(self.stage.pace.miss, self.refresh)
        else:
            self.refresh()

    def _settle(self, word: str) -> None:
        names = self.table.names
        self.stage.ask(
            _("{word} is not in the dictionary").format(word=word),
            _("{name}, you decide. If you accept it, it counts. If you reject it, you win.").format(
                name=names[self.seat]
            ),
            [(_("Accept it"), partial(self.play, Accept(word))), (_("Reject it"), partial(self.play, Reject(word)))],
            seat=self.seat,
            must_answer=True,
        )
        self.stage.guard.hold(self.stage.pace.hand_over)

    # What is shown.

    def _states(self) -> list[SquareState]:
        """What each square shows. Only those whose marks have changed are made afresh, where nothing else has."""
        sheet, seat, pencil = self._sheet, self.seat, self.table.pencil(self.seat)
        shade = self.table.settings.value.shade_ruled_out
        shaded = ruled_out(sheet, self._view.rules) if shade else frozenset()
        basis, self._basis = self._basis, (seat, sheet.found, pencil, shaded)
        old = self.grid.states if basis == self._basis else [None] * len(SQUARES)
        return [
            state if state and state.marks is marks else SquareState.of(square, sheet, seat, pencil, square in shaded)
            for square, marks, state in zip(SQUARES, sheet.marks, old, strict=True)
        ]

    def _show(self) -> None:
        view, sheet, seat, cursor, card = self._view, self._sheet, self.seat, self._cursor, self.card
        states = self._states()
        last = view.log.last
        missed = bool(last and last.seat == seat and last.answer is Answer.NO and view.turn != seat)
        stamp = _("No") if missed and last and getattr(last.move, "square", None) == cursor else ""
        self.grid.show_sheet(states, cursor, stamp, self.hint.squares if self.hint and not self.hint_told else ())
        self.grid.setAccessibleDescription(f"{cursor}. {phrases.marks_in_words(sheet[cursor], self._language)}")
        card.large.show_square(cursor, states[cursor.number])
        card.title.set_text(_("Square {square}").format(square=cursor))
        card.pencil.setChecked(self._pencilling)
        claim = None if card.field.isVisible() else sheet.claim_at(cursor)
        card.say.set_label(_("Say {word}").format(word=claim.word) if claim else _("Say the word"))
        card.say.set_fill(PLAYER_ROLES[seat] if claim and self._looks_whole(cursor) else None)
        self.point_at(None, None)
        card.hint.set_label(self.hint_label)
        card.hint.setEnabled(self.table.to_move)
        self.banner.set_text(*phrases.turn_in_words(view, self.table.names, seat, self.table.seats, self.table.daily))
        about = sheet.found_at(cursor) or (sheet.found[-1] if sheet.found else None)
        self.found.show_found(view, seat, about.text if about else None, self.table.vocabulary)
        self._rival.show_search(view, len(view.searches) - 1 - seat, self.table.names[-1 - seat])
        self.log.show_events(
            list(reversed(view.log)),
            partial(phrases.log_item, names=self.table.names),
            self.table.may_take_back is not None,
        )

    def _looks_whole(self, square: Square) -> bool:
        """Whether the letters so far make a word, so that the button beckons. Strict gives no such help."""
        word = self._sheet.spelling(self._sheet.run_through(square))
        vocabulary = self.table.vocabulary
        return self._view.rules.friendly and (
            vocabulary.lexicon.verdict(word).letraplay or vocabulary.is_personal(word)
        )

    def _show_prompt(self, question: str) -> None:
        hint = self.hint
        if self._warning:
            self.card.prompt.set_text(self._warning, Role.WARNING)
        elif hint and not self._pencilling:
            self.card.prompt.set_text(hint.why if self.hint_told else hint.where, Role.INK)
        elif question:
            self.card.prompt.set_text(_("Click to ask: {question}").format(question=question), Role.INK)
        elif self._pencilling:
            pencil = _("Pencil: click a square or any part of it to cross it out, and again to restore it.")
            self.card.prompt.set_text(pencil, Role.INK)
        else:
            words = phrases.square_in_words(self._sheet, self._cursor, self._language, self.look.keyboard_in_use)
            self.card.prompt.set_text(words, Role.MUTED)
