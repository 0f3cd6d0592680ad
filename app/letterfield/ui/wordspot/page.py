"""A game of WordSpot."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QKeyEvent

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _, ngettext
from letterfield.drawing.text import CENTRE, RIGHT
from letterfield.drawing.theme import Role
from letterfield.lexicon import DEFAULT_LANGUAGE
from letterfield.play.requests import HouseWordRequest, Request
from letterfield.play.wordspot import WordSpotTable
from letterfield.ui.game.accent_keys import AccentKeys, accent_tip
from letterfield.ui.game.log_card import LogCard
from letterfield.ui.game.phrases import aids_in_words, copy_result, date_in_words
from letterfield.ui.game.play_page import PlayPage
from letterfield.ui.game.word_bank import word_bank_option
from letterfield.ui.kit.accessibility.registry import expose
from letterfield.ui.kit.banner import Banner
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, caption
from letterfield.ui.shell.keys import typed
from letterfield.ui.shell.sound import Sound
from letterfield.ui.shell.stage import Action, Stage
from letterfield.ui.wordspot import phrases
from letterfield.ui.wordspot.board_input import BoardInput, Listeners, is_pass_key
from letterfield.ui.wordspot.missed_card import MissedCard
from letterfield.ui.wordspot.player_card import PlayerCard
from letterfield.ui.wordspot.readings import BoardReading
from letterfield.ui.wordspot.turn import Turn
from letterfield.wordspot.board import Line
from letterfield.wordspot.computer.coach import Hint
from letterfield.wordspot.moves import Mark, Pass


class Exits(NamedTuple):
    ended: Action
    next_game: Action
    review: Action
    home: Action


class WordSpotPage(PlayPage[WordSpotTable, Hint]):
    computer_pause = 1.8

    def __init__(self, stage: Stage, table: WordSpotTable, exits: Exits) -> None:
        super().__init__(stage, table)
        look = stage.look
        self._ended = exits.ended
        self._face_up = table.open_hands or table.lone_seat is not None
        self.par: int | None = None
        listeners = Listeners(self._show_turn, self._mark, self._find)
        self.board = BoardInput(stage, self._fresh_turn(), self._face_up, listeners)
        expose(BoardReading(self.board))
        AccentKeys(self, self.board, table.view().rules.language, lambda: self.board.turn.typed)
        self.banner = Banner(look, lines=2)
        self._players = [PlayerCard(look, seat, name) for seat, name in enumerate(table.names)]
        self.missed = MissedCard(look)
        self.standing = caption(look, size=13)
        self._pile = Label(look, size=13, colour=Role.MUTED, align=RIGHT, snug=True)
        # The meaning of a word that is not English may come with its translation, and need a third line.
        row_height = 36 if table.view().rules.language == DEFAULT_LANGUAGE else 50
        self.log = LogCard(look, self.offer_take_back, head_width=78, row_height=row_height)
        self._hint_button = Button(look, "", self.offer_hint, height=44)
        self._pass = Button(look, "", self._pass_turn, height=44)
        self._again = Button(
            look, "", self._copy if table.daily else exits.next_game, fill=Role.MAIN, height=44, size=16
        )
        leave, home = (Button(look, _("Home"), exits.home, height=44) for _row in range(2))
        self._playing = Pane(look, row(look, (self._hint_button, 3), (self._pass, 6), leave, gap=8))
        review = Button(look, _("Review"), exits.review, height=44)
        self._over = Pane(look, row(look, (self._again, 1), review, home, gap=8))
        bank = (
            [Button(look, *word_bank_option(stage, table.vocabulary), height=32, size=14)]
            if table.vocabulary.word_list
            else []
        )
        daily = _("Daily WordSpot, {date}").format(date=date_in_words(table.daily))
        side = column(
            look,
            *([caption(look, daily, align=CENTRE)] if table.daily else []),
            self.banner,
            *self._players,
            self.missed,
            row(look, *bank, (self.standing, 1), self._pile, pad=(8, 0)),
            (self.log, 1),
            self._playing,
            self._over,
            gap=8,
        )
        self.setLayout(row(look, (self.board, 1), Pane(look, side, width=372), pad=(12, 8)))

    def _fresh_turn(self) -> Turn:
        return Turn(self.table.view(), peeking=self._face_up, watching=self.table.waiting)

    def find_par(self) -> None:
        if par := self.table.fixed_par:
            self._par_came(par)
        elif job := self.table.par_job():
            self.stage.worker.submit(job, self._par_came)

    def _par_came(self, par: int | None) -> None:
        self.par = par
        self._show_standing()
        self._show_turn()

    def _copy(self) -> None:
        if result := self.table.result():
            copy_result(self.stage, replace(result, par=self.par), self.table.picture())

    def take_over(self, old: PlayPage[WordSpotTable, Hint]) -> None:
        assert isinstance(old, WordSpotPage)
        self.board.show_turn(replace(old.board.turn, view=self.board.turn.view))
        self._show_turn()
        super().take_over(old)

    def notice_area(self) -> QRect:
        return self.area_of(self.log)

    def last_move_in_words(self) -> str:
        last = self.table.view().log.last
        return phrases.event_in_words(last, self.table.names, self.table.vocabulary) if last else ""

    def refresh(self) -> None:
        table, turn = self.table, self._fresh_turn()
        view, match = turn.view, table.match
        just_ended = view.outcome and not self.board.turn.view.outcome
        ahead = self.board.turn.typed if self.board.turn.watching else ""
        if view.log is not self.board.turn.view.log:
            self.stage.clear_notice()
            self.board.show_turn(turn.typing(ahead) if turn.live else turn)
        pile = ngettext("{count} tile in the pile", "{count} tiles in the pile", view.pile_size)
        self._pile.set_text(pile.format(count=view.pile_size))
        self._show_standing()
        self._show_missed()
        entry = partial(phrases.log_item, names=table.names, vocabulary=table.vocabulary)
        self.log.show_events(list(reversed(view.log)), entry, table.may_take_back is not None)
        self._pass.set_label(phrases.pass_in_words(view))
        again = _("Next game") if match and not match.over else _("Play again")
        self._again.set_label(_("Copy result") if table.daily else again)
        self.setFocusProxy(self._again if view.outcome else self.board)
        self._over.setVisible(bool(view.outcome))
        self.setFocus()
        self._playing.setVisible(not view.outcome)
        self._hint_button.setEnabled(turn.live and not table.help_barred)
        self._pass.setEnabled(turn.live)
        self._show_turn()
        if just_ended and ahead:
            self._ignore_enter()
        if just_ended:
            self._ended()
        super().refresh()

    def _show_standing(self) -> None:
        """Shows the match or the par, and keeps the par with a finished game's result."""
        table, view = self.table, self.table.view()
        standing = phrases.standing_in_words(view, table.match) or aids_in_words(*table.aids) * bool(view.outcome)
        self.standing.set_text(standing or phrases.par_in_words(self.par))
        if view.outcome and self.par is not None:
            table.record_par(self.par)

    def _show_missed(self) -> None:
        """At the end, the missed words take the place of the players' stocks."""
        self.board.missed = self.table.missed_words() if self.table.outcome else []
        self.missed.show_words(self.board.missed, self.table.vocabulary)
        for card in self._players:
            card.setVisible(not self.board.missed)

    def show_hint(self) -> None:
        """Shows the hint. Told in full it puts its tile down, but leaves the word for the player to mark."""
        if self.hint and self.hint_told:
            self.board.show_turn(replace(self.board.turn.trying(self.hint.moves), first=None))
        self.board.setFocus()
        self._show_turn()

    def commands(self) -> dict[str, Action]:
        turn, commands = self.board.turn, super().commands()
        if self.table.help_barred:
            commands.pop("hint", None)
        if turn.live:
            commands["pass"] = self._pass_turn
        return commands | ({"tile": self._next_tile} if turn.live and turn.view.hand else {})

    def _next_tile(self) -> None:
        self.board.setFocus()
        self.board.next_tile()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_pass_key(event):
            self._pass_turn()
        elif self.table.outcome and typed(event).isalpha():
            self._ignore_enter()
        elif not self.board.type_letter(event):
            super().keyPressEvent(event)

    def _ignore_enter(self) -> None:
        """Takes the focus from Play again, which the Enter after a word typed too late would press."""
        self.log.list.setFocus()

    def _show_turn(self) -> None:
        turn, names, hint = self.board.turn, self.table.names, self.hint
        view, cursor = turn.view, self.board.key_cursor
        self.board.hinted = (
            (hint.spots, turn.trying(hint.moves) if self.hint_told else None) if hint else (frozenset(), None)
        )
        self.board.update()
        self._show_stocks(turn)
        self._hint_button.set_label(self.hint_label)
        if view.turn is None:
            self.banner.set_text(
                *phrases.solo_ending_in_words(view, self.par)
                if view.solo
                else phrases.ending_in_words(view, names, self.table.match)
            )
            return
        away = view.turn == self.table.away_seat
        line = (
            _("{name} needs your code to play.").format(name=names[view.turn])
            if away
            else phrases.instruction(turn, self.look.keyboard_in_use)
        )
        if hint and not (turn.typed or turn.places):
            line = self.table.respelt(hint.why if self.hint_told else hint.where)
        elif turn.first is None and turn.chosen is None and not turn.typed and not view.solo:
            line = f"{self.last_move_in_words()} {line}".strip()
        self.banner.set_text(view.turn, phrases.title_in_words(turn, names), line)
        letter = turn.board.letter(cursor) if cursor in turn.board else _("no tile")
        self.board.setAccessibleDescription(f"{cursor}: {turn.line.letters if turn.line else letter}")
        self.stage.changed.emit()

    def _show_stocks(self, turn: Turn) -> None:
        table, view = self.table, turn.view
        for seat, card in enumerate(self._players):
            hand = table.hand_on_show(seat)
            if seat == view.turn and turn.placement:
                hand = [tile for at, tile in enumerate(hand) if at != turn.chosen]
            card.show_stock(view.tokens[seat], hand)

    def _pass_turn(self) -> None:
        turn = self.board.turn
        if not turn.live or self.stage.guard.holding:
            return
        try:
            self.table.play(*filter(None, [turn.placement]), Pass())
        except Refusal as refusal:
            self.board.set_turn(turn if turn.bound else turn.tracing_from(None))
            self.stage.notify(str(refusal))
        else:
            self.moved()

    def _find(self, word: str) -> None:
        """Marks a typed word, or has the player choose among its places."""
        turn = self.board.turn.tracing_from(None)
        self.board.set_turn(turn)
        try:
            places, why_passed = self.table.find(word, turn.placement)
        except Refusal as refusal:
            self.stage.notify(self._in_words(refusal))
            return
        if len(places) > 1:
            self.board.set_turn(replace(turn, places=tuple(places)).choosing(places[0]))
        elif places:
            self._mark(places[0])
        else:
            self._played(why_passed)

    def _mark(self, line: Line) -> None:
        mark, placement = Mark.along(line), self.board.turn.placement
        self.board.set_turn(self.board.turn.tracing_from(None))
        try:
            why_passed = self.table.mark(mark, placement)
        except Refusal as refusal:
            self._explain(refusal, mark)
        else:
            self._played(why_passed)

    def _played(self, why_passed: Refusal | None) -> None:
        self.moved()
        if why_passed:
            self.stage.notify(_("{why} That counts as a pass.").format(why=self._in_words(why_passed)))

    def _in_words(self, refusal: Refusal) -> str:
        """The reason. If a typed word is not there, and the board has a letter that keyboards may lack, a tip too."""
        view = self.table.view()
        hard_to_type = refusal.code == "not-on-board" and not "".join(map(view.board.letter, view.board)).isascii()
        return f"{self.table.respelt(str(refusal))} {accent_tip(view.rules.language) * hard_to_type}".rstrip()

    def _explain(self, refusal: Refusal, mark: Mark) -> None:
        backwards = self.table.vocabulary.lexicon.verdict(mark.word[::-1])
        text = self._in_words(refusal)
        if refusal.code in ("unknown-word", "refused-word") and backwards.wordspot and not backwards.offensive:
            text = _("{why} A word is read from where you start.").format(why=text)
        ask = partial(self.attempt, partial(self.table.ask_to_allow, mark, self.board.turn.placement))
        self.stage.notify(text, (_("Ask to allow it"), ask) if self.table.may_ask_to_allow(refusal) else None)

    def show_request(self, request: Request) -> None:
        if not isinstance(request, HouseWordRequest):
            super().show_request(request)
            return
        turn = self.board.turn
        if request.placement != turn.placement:
            self.board.set_turn(
                replace(turn.trying([request.placement] if request.placement else []), peeking=turn.peeking)
            )
        strict, no = not turn.view.rules.friendly, partial(self._answer, False)
        self.stage.ask(
            _("{name}, do you accept {word}?").format(name=self.table.names[request.judge], word=request.mark.word),
            _("It is not in the dictionary. If you accept it, it is a house word for the rest of this game."),
            [(_("Accept it"), partial(self._answer, True)), (_("No: it is a pass") if strict else _("No"), no)],
            seat=request.judge,
            must_answer=strict,
            dismissed=no,
        )
        self.stage.guard.hold(self.stage.pace.hand_over)

    def _answer(self, yes: bool) -> None:
        before = self.table.position
        self.table.answer(yes)
        self.refresh() if self.table.position is before else self.moved()

    def moved(self) -> None:
        self.refresh()
        last = self.table.view().log.last
        if last and isinstance(last.move, Mark) and not self.table.outcome:
            self.stage.sounds.play(Sound.TOKEN)
        if self.table.lone_seat is None or self.table.turn is None:
            self.stage.guard.hold(self.stage.pace.hand_over)
