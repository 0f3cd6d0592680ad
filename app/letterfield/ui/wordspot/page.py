"""A game of WordSpot."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QKeyEvent

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _, ngettext
from letterfield.core.table import Accept
from letterfield.drawing.text import RIGHT
from letterfield.ui.kit.banner import Banner
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, remark
from letterfield.ui.log_card import LogCard
from letterfield.ui.play_page import PlayPage, typed
from letterfield.ui.session import WordSpotTable
from letterfield.ui.stage import Action, Stage
from letterfield.ui.wordspot import phrases
from letterfield.ui.wordspot.player_card import PlayerCard
from letterfield.ui.wordspot.table_input import TableInput
from letterfield.ui.wordspot.turn import Turn
from letterfield.wordspot.board import Line
from letterfield.wordspot.game import word_refusal
from letterfield.wordspot.moves import Mark, Move, Pass
from letterfield.wordspot.rules import IDLE_PASSES_TO_END
from letterfield.wordspot.view import line_refusal


class WordSpotPage(PlayPage[WordSpotTable]):
    def __init__(self, stage: Stage, table: WordSpotTable, next_game: Action, home: Action) -> None:
        super().__init__(stage, table)
        look = stage.look
        self.board = TableInput(stage, self._fresh_turn(), table.open_hands, self._show_turn, self._mark)
        self.banner = Banner(look, lines=2)
        self._players = [PlayerCard(look, seat, name) for seat, name in enumerate(table.names)]
        self.standing = remark(look, size=13)
        self._pile = Label(look, size=13, colour=look.theme.muted, align=RIGHT, snug=True)
        self.log = LogCard(look, self.offer_take_back, head_width=52, row_height=36)
        self._pass = Button(look, "", lambda: self._play(Pass()), height=44)
        self._again = Button(look, "", next_game, fill=look.theme.highlight, height=44, size=16)
        self._home = Button(look, _("Home"), home, height=44)
        side = column(
            look,
            self.banner,
            *self._players,
            row(look, (self.standing, 1), self._pile, pad=(8, 0)),
            (self.log, 1),
            row(look, (self._pass, 1), (self._again, 2), (self._home, 1), gap=8),
            gap=8,
        )
        self.setLayout(row(look, (self.board, 1), Pane(look, side, width=372), pad=(12, 8)))
        self.refresh()

    def _fresh_turn(self) -> Turn:
        return Turn(self.table.view(self.table.turn), peeking=self.table.open_hands)

    def notice_area(self) -> QRect:
        return self.board.geometry()

    def last_move_in_words(self) -> str:
        last = self.table.view().log.last
        return phrases.event_in_words(last, self.table.names) if last else ""

    def refresh(self) -> None:
        table, turn = self.table, self._fresh_turn()
        view, match = turn.view, table.match
        self.stage.clear_notice()
        if view != self.board.turn.view:
            self.board.show_turn(turn)
        for seat, card in enumerate(self._players):
            hand = table.view(seat).hand if table.open_hands else [None] * view.hand_sizes[seat]
            card.show_stock(view.tokens[seat], hand)
        pile = ngettext("{count} tile in the pile", "{count} tiles in the pile", view.pile_size)
        self._pile.say(pile.format(count=view.pile_size))
        if match:
            standing = _("Game {game} of {games}. Points: {points[0]} to {points[1]}")
            self.standing.say(
                standing.format(game=len(match.scores) + (not view.outcome), games=match.games, points=match.points)
            )
        entry = partial(phrases.log_entry, names=table.names, vocabulary=table.vocabulary)
        self.log.show_events(list(reversed(view.log)), entry)
        self._pass.relabel(phrases.pass_in_words(view))
        self._again.relabel(_("Next game") if match and not match.over else _("Play again"))
        self._pass.setVisible(not view.outcome)
        self._again.setVisible(bool(view.outcome))
        self._home.setVisible(bool(view.outcome))
        self.setFocusProxy(self._again if view.outcome else self.board)
        self.setFocus()
        self._show_turn()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        char = typed(event).upper() if self.table.turn is not None else ""
        if char == "P":
            self._play(Pass())
        elif char == "T":
            self.board.setFocus()
            self.board.next_tile()
        else:
            super().keyPressEvent(event)

    def _show_turn(self) -> None:
        turn, names = self.board.turn, self.table.names
        view, cursor = turn.view, self.board.key_cursor
        if view.turn is None:
            self.banner.say(*phrases.ending_in_words(view, names, self.table.match))
            return
        self.banner.say(view.turn, _("{name}’s turn").format(name=names[view.turn]), self._instruction(turn))
        letter = turn.board.letter(cursor) if cursor in turn.board else _("no tile")
        self.board.setAccessibleDescription(f"{cursor}: {turn.line.letters if turn.line else letter}")

    def _instruction(self, turn: Turn) -> str:
        keys, view = self.look.keyboard_in_use, turn.view
        if turn.line:
            return (
                _("Now go to the word’s last letter, and press Space.")
                if keys
                else _("Now go to the word’s last letter.")
            )
        if turn.carrying:
            return (
                _("Arrows pick a glowing place, and Space puts the tile there.")
                if keys
                else _("Put the tile on a glowing place.")
            )
        if turn.slot:
            return _("Now mark a word, or pass. Until then you can still move the tile.")
        if view.idle_passes == IDLE_PASSES_TO_END - 1:
            return _("One more pass ends the game, unless you place a tile first.")
        if keys:
            return _("Space marks a word’s first and last letter. T takes a tile, P passes.")
        if turn.may_place:
            return _("Drag across a word. You may place one of your tiles first.")
        return _("Drag across a word, or click its first and last letter.")

    def _mark(self, line: Line) -> None:
        view, vocabulary, mark = self.board.turn.view, self.table.vocabulary, Mark.along(line)
        seat = view.turn or 0
        if refusal := line_refusal(line, view.tokens[seat]) or vocabulary.bar(mark.word, "W10"):
            self.stage.notify(str(refusal))
            return
        refusal = word_refusal(mark.word, view.house_words, vocabulary.lexicon)
        if refusal is None:
            self._play(mark)
        elif vocabulary.is_personal(mark.word):
            self._play(Accept(mark.word), mark)
        elif view.rules.friendly:
            self._explain(refusal, mark, seat)
        elif refusal.code == "unknown-word":
            self._ask_opponent(mark, seat)
        else:
            self._play(mark)
            self.stage.notify(_("{why} That counts as a pass.").format(why=refusal))

    def _explain(self, refusal: Refusal, mark: Mark, seat: int) -> None:
        backwards = self.table.vocabulary.lexicon.verdict(mark.word[::-1])
        text = str(refusal)
        if backwards.wordspot and not backwards.offensive:
            text = _("{why} A word is read from where you start.").format(why=refusal)
        option = (_("Ask to allow it"), partial(self._ask_opponent, mark, seat))
        self.stage.notify(text, option if refusal.code == "unknown-word" else None)

    def _ask_opponent(self, mark: Mark, seat: int) -> None:
        strict = not self.board.turn.view.rules.friendly
        self.stage.ask(
            _("{name}, do you accept {word}?").format(name=self.table.names[1 - seat], word=mark.word),
            _("It is not in the dictionary. If you accept it, it is a house word for the rest of this game."),
            [
                (_("Accept it"), partial(self._play, Accept(mark.word), mark)),
                (_("No: it is a pass"), partial(self._play, mark)) if strict else (_("No"), None),
            ],
            seat=1 - seat,
            must_answer=strict,
        )
        self.stage.guard.hold(self.stage.pace.hand_over)

    def _play(self, *moves: Move) -> None:
        placement = self.board.turn.placement
        try:
            self.table.play(*([placement] if placement else []), *moves)
        except Refusal as refusal:
            self.board.set_turn(replace(self.board.turn, first=None))
            self.stage.notify(str(refusal))
            return
        self.refresh()
        self.stage.guard.hold(self.stage.pace.hand_over)
