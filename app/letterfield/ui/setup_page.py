"""The page before a game: who plays, and by which options. It edits the settings, so they are remembered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from letterfield.core.i18n import _
from letterfield.core.table import MAX_NAME, Referee
from letterfield.drawing.fonts import Face
from letterfield.drawing.text import TOP
from letterfield.lexicon import Dictionary
from letterfield.storage.record import default_players
from letterfield.storage.settings import BY_CHANCE, Settings
from letterfield.ui.kit.boxes import Box, Card, Item, Pane, column, row
from letterfield.ui.kit.buttons import Button, Tick
from letterfield.ui.kit.inputs import Choice, Field, Stepper
from letterfield.ui.kit.label import Label, heading, remark
from letterfield.ui.kit.look import Look
from letterfield.ui.stage import Action, Page
from letterfield.wordspot import rules as wordspot_rules
from letterfield.wordspot.match import MATCH_LENGTHS

# A label, what it means, and the settings that it stands for.
Preset = tuple[str, str, Mapping[str, Any]]
_NAMES = ("first_name", "second_name")


class SetupPage(Page):
    title = ""

    def __init__(self, look: Look, settings: Settings, start: Callable[[Settings], None], back: Action) -> None:
        super().__init__(look)
        self.settings = settings
        self._shown: list[Callable[[], None]] = []
        begin = Button(
            look, _("Start"), lambda: start(self.settings), fill=look.theme.players[0].solid, height=46, size=17
        )
        self._more = Button(look, _("More options"), self._unfold, height=46)
        names = [self._name_field(seat, begin) for seat in range(len(_NAMES))]
        main = column(
            look,
            heading(look, self.title, size=32),
            row(look, *names, pad=(0, 4), gap=18),
            *self.main_options(),
            row(look, Button(look, _("Back"), back, height=46), self._more, (begin, 1), gap=8, pad=(0, 4)),
            pad=(28, 22),
        )
        rarer = column(look, heading(look, _("More options"), size=20), *self.more_options(), None, pad=(24, 26))
        self._rarer = Card(look, rarer, width=470)
        self.setLayout(column(look, None, row(look, None, Card(look, main, width=620), self._rarer, None), None, gap=0))
        self._rarer.hide()
        self.setFocusProxy(begin)
        self._change({})

    def main_options(self) -> list[Item]:
        raise NotImplementedError

    def more_options(self) -> list[Item]:
        raise NotImplementedError

    def name(self, seat: int) -> str:
        return str(getattr(self.settings, _NAMES[seat])).strip() or default_players()[seat].name

    def presets(self, name: str, options: Sequence[Preset], other: str = "") -> Box:
        """`other` is what to say when the settings match no preset."""
        look = self.look
        choice = Choice(
            look, [label for label, _about, _values in options], lambda index: self._change(options[index][2])
        )
        choice.setAccessibleName(name)
        about = remark(look, size=13, lines=2, align=TOP)

        def show() -> None:
            chosen = (i for i, option in enumerate(options) if replace(self.settings, **option[2]) == self.settings)
            index = next(chosen, None)
            choice.show_chosen(index)
            about.say((other if index is None else options[index][1]).format(names=[self.name(0), self.name(1)]))

        self._shown.append(show)
        label = Pane(
            look, column(look, Pane(look, row(look, Label(look, name, face=Face.BOLD)), height=40), None), width=92
        )
        return row(look, label, (column(look, choice, about, gap=4), 1), gap=6)

    def tick(self, key: str, label: str) -> QWidget:
        tick = Tick(self.look, label, False, lambda ticked: self._change({key: ticked}))

        def show() -> None:
            tick.setChecked(getattr(self.settings, key))
            tick.relabel(label.format(names=[self.name(0), self.name(1)]))

        self._shown.append(show)
        return tick

    def stepper(self, key: str, name: str, allowed: range) -> Box:
        stepper = Stepper(self.look, name, allowed, lambda value: self._change({key: value}))
        self._shown.append(lambda: stepper.show_value(getattr(self.settings, key)))
        return row(self.look, (Label(self.look, name, size=14), 1), stepper)

    def referee(self, friendly: str, strict: str) -> Box:
        options = ((_("Friendly"), friendly, Referee.FRIENDLY), (_("Strict"), strict, Referee.STRICT))
        return self.presets(_("Referee"), [(label, about, {"referee": who.value}) for label, about, who in options])

    def dictionary(self) -> Box:
        return self.presets(
            _("Dictionary"),
            [
                (_("Everyday"), _("The words of an ordinary dictionary."), {"dictionary": Dictionary.EVERYDAY.value}),
                (_("Full"), _("Rare words too, for Scrabble players."), {"dictionary": Dictionary.FULL.value}),
            ],
        )

    def _name_field(self, seat: int, begin: Button) -> tuple[Box, int]:
        field = Field(default_players()[seat].name, getattr(self.settings, _NAMES[seat]), longest=MAX_NAME)
        field.textEdited.connect(partial(self._rename, seat))
        field.returnPressed.connect(begin.setFocus)
        return row(self.look, Label(self.look, size=24, seat=seat, snug=True), (field, 1), gap=0), 1

    def _rename(self, seat: int, name: str) -> None:
        self._change({_NAMES[seat]: name})

    def _change(self, values: Mapping[str, Any]) -> None:
        self.settings = replace(self.settings, **values)
        for show in self._shown:
            show()

    def _unfold(self) -> None:
        self._rarer.setVisible(self._rarer.isHidden())
        self._more.relabel(_("More options") if self._rarer.isHidden() else _("Fewer options"))


class LetraplaySetup(SetupPage):
    title = "Letraplay"

    def main_options(self) -> list[Item]:
        def length(words: int, revealed: bool) -> dict[str, Any]:
            return {"words": words, "first_revealed": revealed, "second_revealed": revealed}

        lengths = [
            (_("Classic"), _("Five words and two traps each, as in the printed game."), length(5, False)),
            (
                _("Quick"),
                _("Three words and one trap, with every first letter shown. Good for a first game."),
                length(3, True),
            ),
        ]
        levels = [
            (_("Level 1"), _("Words run across, down, or in an L."), {"level": 1}),
            (_("Level 2"), _("Words may zigzag too."), {"level": 2}),
        ]
        return [
            self.presets(_("Game"), lengths, _("Your own mix, from More options.")),
            self.presets(_("Shapes"), levels),
            self.referee(
                _("Helps with spelling, and nobody can be put out of the game."),
                _("The printed rules: hide a misspelt word, or say a word too soon, and you lose."),
            ),
        ]

    def more_options(self) -> list[Item]:
        counts = [(_("Five"), _("With two traps."), {"words": 5}), (_("Three"), _("With one trap."), {"words": 3})]
        return [
            self.dictionary(),
            self.presets(_("Words"), counts),
            self.tick("first_revealed", _("Show {names[0]} where the words start")),
            self.tick("second_revealed", _("Show {names[1]} where the words start")),
            self.tick("shade_ruled_out", _("Shade squares that cannot hold a letter")),
            self.tick("hide_personal", _("“Fill the rest” uses My words")),
        ]


class WordSpotSetup(SetupPage):
    title = "WordSpot"

    def main_options(self) -> list[Item]:
        in_turn = _("You take turns to start. A winner scores the loser’s tokens, and most points wins the match.")
        games: list[Preset] = [(_("One"), _("The first to spend every token wins."), {"games": 1})]
        games += [(_("{count} games").format(count=count), in_turn, {"games": count}) for count in MATCH_LENGTHS]
        stocks = (
            (wordspot_rules.PRINTED_TOKENS, _("As in the printed game. It favours whoever starts.")),
            (wordspot_rules.EVEN_CASUAL_TOKENS, _("An even game between casual players. The starter has more.")),
            (wordspot_rules.EVEN_STRONG_TOKENS, _("An even game between strong players. The starter has more.")),
        )
        tokens = [
            (_("{0} and {1}").format(*pair), about, {"starter_tokens": pair[0], "other_tokens": pair[1]})
            for pair, about in stocks
        ]
        return [
            self.presets(_("Games"), games),
            self.presets(_("Tokens"), tokens, _("Your own counts, from More options.")),
            self.referee(
                _("A word that does not count costs nothing: try again."), _("A word that does not count is a pass.")
            ),
        ]

    def more_options(self) -> list[Item]:
        starters = [
            (_("Chance"), _("Either of you may start."), {"starter": BY_CHANCE}),
            (_("Player 1"), _("{names[0]} starts."), {"starter": 0}),
            (_("Player 2"), _("{names[1]} starts."), {"starter": 1}),
        ]
        return [
            self.dictionary(),
            self.presets(_("Starter"), starters),
            self.stepper("starter_tokens", _("The starter’s tokens"), wordspot_rules.TOKEN_RANGE),
            self.stepper("other_tokens", _("The other player’s tokens"), wordspot_rules.TOKEN_RANGE),
            self.tick("open_hands", _("Play with tiles face up")),
        ]
