"""The page before a game: who plays, and by which options. It edits the settings, so they are remembered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import N_, _
from letterfield.core.strength import STEPS, Strength, step_of
from letterfield.core.table import MAX_NAME, Referee
from letterfield.core.text import printable
from letterfield.drawing.covers import Cover
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import inset, painting
from letterfield.drawing.text import TOP
from letterfield.drawing.theme import Role
from letterfield.lexicon import Dictionary, Language
from letterfield.lexicon.entry import ListLanguage
from letterfield.lexicon.word_list import WordList
from letterfield.play.progress import next_step
from letterfield.play.seats import chosen_strength, strength_settings
from letterfield.storage.names import default_name, shown_name
from letterfield.storage.players import LocalPlayer
from letterfield.storage.profile import Profile, language_of
from letterfield.storage.results import Result
from letterfield.storage.settings import ALONE, AWAY, COMPUTER, PERSON
from letterfield.ui.game.phrases import STRENGTHS
from letterfield.ui.kit.boxes import Box, Card, Child, Pane, column, row
from letterfield.ui.kit.buttons import Button, DropDown, Tick
from letterfield.ui.kit.inputs import Choice, Stepper, TextField
from letterfield.ui.kit.label import Label, caption, heading
from letterfield.ui.kit.look import Look
from letterfield.ui.players.language_picker import LanguagePicker
from letterfield.ui.players.panel import PlayersPanel
from letterfield.ui.shell.stage import Action, Page, Stage
from letterfield.ui.words.list_picker import ListPicker

# A label, what it means, and the settings that it stands for.
Preset = tuple[str, str, Mapping[str, Any]]
_NAMES = ("first_name", "second_name")
_WHO_WIDTH = 480
_OPPONENTS = {COMPUTER: N_("Computer"), PERSON: N_("Two people"), ALONE: N_("Solo"), AWAY: N_("By message")}


class _Picture(Pane):
    def __init__(self, look: Look, cover: Cover, language: Callable[[], Language]) -> None:
        super().__init__(look, width=_WHO_WIDTH - 48, height=(_WHO_WIDTH - 48) / 2)
        self._cover, self._language = cover, language

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._cover(painter, inset(self.box, 1), self.look.theme, self._language())


class SetupPage(Page):
    game: str
    cover: Cover
    opponents: tuple[str, ...]
    # The setting that holds the key of this game's word list.
    list_setting: str
    # What the solo game asks of the player.
    solo_aim: str

    def __init__(self, stage: Stage, profile: Profile, results: list[Result], start: Action, back: Action) -> None:
        super().__init__(stage.look)
        look, self.settings = stage.look, profile.settings.value
        self._stage, self._profile, self._players = stage, profile, profile.players
        self._changes: dict[str, Any] = {} if self.settings.opponent in self.opponents else {"opponent": COMPUTER}
        self._results = results
        self._own: tuple[LocalPlayer | None, list[Result]] = (None, [])
        self._shown: list[Callable[[], None]] = []
        self._start, self._back = start, back
        solid = Role.FIRST_PLAYER
        begin = Button(look, _("Start"), self._begin, fill=solid, height=50, size=18)
        self._more = Button(look, _("More options"), self._unfold, height=50)
        self._rules = [
            Pane(look, column(look, heading(look, title, size=22), *options, None, gap=gap, pad=(24, 22)))
            for title, options, gap in (
                (_("The rules"), self.main_options(), 14),
                (_("More options"), self.more_options(), 14),
            )
        ]
        cards = row(look, self._who_plays(begin), (Card(look, row(look, *self._rules)), 1))
        buttons = row(
            look, Button(look, _("Back"), back, height=50), None, self._more, Pane(look, row(look, begin), width=300)
        )
        content = Pane(look, column(look, (cards, 1), buttons), width=1060, height=574)
        self.setLayout(column(look, None, row(look, None, content, None), None, gap=0))
        self._rules[1].hide()
        self.setFocusProxy(begin)
        self._change({})

    def _who_plays(self, begin: Button) -> Card:
        look = self.look
        opponents = self._choice(
            _("Who plays"), [(_(_OPPONENTS[who]), "", {"opponent": who}) for who in self.opponents]
        )[0]
        strengths = self._strengths()
        solo = caption(look, _(self.solo_aim), lines=2)
        away = caption(look, _("You send each other short codes. The referee is Friendly."), size=13)
        mine, theirs = (self._name_field(seat, begin) for seat in range(len(_NAMES)))

        def show() -> None:
            for who, widget in (([COMPUTER], strengths), ([PERSON, AWAY], theirs), ([ALONE], solo), ([AWAY], away)):
                widget.setVisible(self.settings.opponent in who)

        title = heading(look, GAME_TITLES[self.game], size=32)
        picture = _Picture(look, self.cover, lambda: self._language.alphabet)
        self._shown += [show, picture.update]
        content = column(
            look, title, picture, opponents, mine, theirs, strengths, solo, away, None, gap=12, pad=(24, 18)
        )
        return Card(look, content, width=_WHO_WIDTH)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._back()
        else:
            super().keyPressEvent(event)

    def refresh(self) -> None:
        self._change({})

    def take_over(self, old: "SetupPage") -> None:
        self._change(old._changes)
        if old._rules[0].isHidden():
            self._unfold()

    def main_options(self) -> list[Child]:
        raise NotImplementedError

    def more_options(self) -> list[Child]:
        raise NotImplementedError

    def name(self, seat: int) -> str:
        if seat and self.settings.opponent not in (PERSON, AWAY):
            return _("Computer")
        return printable(getattr(self.settings, _NAMES[seat])).strip() or shown_name(default_name(seat + 1))

    def presets(self, name: str, options: Sequence[Preset], other: str = "") -> Box:
        """A row of presets, with what the chosen one means, or `other` if the settings match none."""
        return self._labelled(name, *self._choice(name, options, other))

    def word_list(self, about: Callable[[WordList | None], str]) -> Box:
        """The row that chooses the words' language and a word list, with what `about` says of the chosen list."""
        key = self.list_setting
        picker = ListPicker(
            self._stage, self._profile, getattr(self.settings, key), lambda new: self._change({key: new})
        )
        languages = LanguagePicker(self._stage, self._choose_language)
        line = caption(self.look, size=13, lines=2, align=TOP)

        def show() -> None:
            languages.show_language(self._language)
            picker.set_language(self._language.alphabet)
            picker.set_key(getattr(self.settings, key))
            line.set_text(about(self._word_list))

        self._shown.append(show)
        return self._labelled(_("Words"), Pane(self.look, row(self.look, languages, (picker, 1), gap=6)), line)

    @property
    def _word_list(self) -> WordList | None:
        return self._profile.word_list(getattr(self.settings, self.list_setting))

    @property
    def _language(self) -> ListLanguage:
        """A word list brings its own."""
        word_list = self._word_list
        return word_list.language if word_list else ListLanguage.of(language_of(self.settings))

    def _choose_language(self, code: str) -> None:
        """Also lets go of a list in another language."""
        self._change({"language": code} | ({} if code == self._language else {self.list_setting: ""}))

    def _labelled(self, name: str, control: QWidget, about: Label) -> Box:
        look = self.look
        label = Pane(look, row(look, Label(look, name, face=Face.BOLD)), width=100, height=40)
        return row(look, column(look, label, None), (column(look, control, about, gap=4), 1), gap=6)

    def _choice(self, name: str, options: Sequence[Preset], other: str = "") -> tuple[Choice, Label]:
        labels = [label for label, _about, _values in options]
        choice = Choice(self.look, labels, lambda index: self._change(options[index][2]))
        choice.setAccessibleName(name)
        about = caption(self.look, size=13, lines=2, align=TOP)

        def show() -> None:
            chosen = (i for i, option in enumerate(options) if replace(self.settings, **option[2]) == self.settings)
            index = next(chosen, None)
            choice.show_chosen(index)
            about.set_text((other if index is None else options[index][1]).format(names=[self.name(0), self.name(1)]))

        self._shown.append(show)
        return choice, about

    def tick(self, key: str, label: str) -> QWidget:
        tick = Tick(self.look, label, False, lambda ticked: self._change({key: ticked}))

        def show() -> None:
            tick.setChecked(getattr(self.settings, key))
            tick.set_label(label.format(names=[self.name(0), self.name(1)]))

        self._shown.append(show)
        return tick

    def stepper(self, key: str, name: str, allowed: range) -> Box:
        stepper = Stepper(self.look, name, allowed, lambda value: self._change({key: value}))
        self._shown.append(lambda: stepper.show_value(getattr(self.settings, key)))
        return row(self.look, (Label(self.look, name, size=14), 1), stepper)

    def referee(self, friendly: str, strict: str) -> Pane:
        options = ((_("Friendly"), friendly, Referee.FRIENDLY), (_("Strict"), strict, Referee.STRICT))
        presets = self.presets(_("Referee"), [(label, about, {"referee": who.value}) for label, about, who in options])
        return self.only_for((COMPUTER, PERSON, ALONE), presets)

    def only_for(self, opponents: Sequence[str], option: Child) -> Pane:
        """An option that shows only against these opponents."""
        pane = Pane(self.look, column(self.look, option))
        self._shown.append(lambda: pane.setVisible(self.settings.opponent in opponents))
        return pane

    def dictionary(self) -> Box:
        return self.presets(
            _("Dictionary"),
            [
                (_("Everyday"), _("The words of an ordinary dictionary."), {"dictionary": Dictionary.EVERYDAY.value}),
                (_("Full"), _("Rare words too, for Scrabble players."), {"dictionary": Dictionary.FULL.value}),
            ],
        )

    def _strengths(self) -> Pane:
        look, game = self.look, self.game
        named: list[Strength | None] = [None, *Strength]
        labels = [_(STRENGTHS[one][0]) if one else _("Matched") for one in named]
        choice = Choice(look, labels, lambda index: self._change(strength_settings(game, named[index])))
        choice.setAccessibleName(_("Strength"))
        stepper = Stepper(look, _("Step"), STEPS, lambda step: self._change(strength_settings(game, step)))
        about = caption(look, size=13, lines=2)

        def show() -> None:
            chosen = chosen_strength(self.settings, game)
            step = step_of(chosen) if chosen else next_step(game, self._own_results(), self._language)
            name = next((one for one in Strength if one.step == step), None) if chosen else None
            choice.show_chosen(named.index(name) if name or not chosen else None)
            stepper.show_value(step)
            by_hand = _("Step {step} of {steps}, chosen by hand.")
            matched = _("Step {step} of {steps}. It follows your results, so that you win about half.")
            text = _(STRENGTHS[name][1]) if name else by_hand if chosen else matched
            about.set_text(text.format(step=step, steps=len(STEPS)))

        self._shown.append(show)
        return Pane(look, column(look, choice, row(look, (about, 1), stepper), gap=6))

    def _own_results(self) -> list[Result]:
        player = self._players.chosen_by(self.settings.first_name)
        if self._own[0] != player:
            self._own = player, self._players.results_of(player, self._results)
        return self._own[1]

    def _name_field(self, seat: int, begin: Button) -> Pane:
        look, key = self.look, _NAMES[seat]
        field = TextField(shown_name(default_name(seat + 1)), longest=MAX_NAME)
        field.textEdited.connect(lambda name: self._change({key: name}))
        field.returnPressed.connect(begin.setFocus)
        pick = DropDown(look, action=partial(self._offer_players, seat))
        pick.setAccessibleName(_("Choose the second player") if seat else _("Choose the first player"))

        def show() -> None:
            if field.text() != getattr(self.settings, key):
                field.setText(getattr(self.settings, key))
            pick.setVisible(not seat or self.settings.opponent == PERSON)

        self._shown.append(show)
        badge = Label(look, size=24, seat=seat, snug=True)
        return Pane(look, row(look, badge, (row(look, (field, 1), pick, gap=6), 1), gap=0))

    def _offer_players(self, seat: int) -> None:
        def follow() -> None:
            self._changes.pop(_NAMES[seat], None)
            self._change({})

        def pick(name: str) -> None:
            if seat:
                self._profile.settings.change(second_name=self._players.add(name).given_name or default_name(1))
            else:
                self._players.choose(name)
            follow()

        shown = self._players.chosen_by(getattr(self.settings, _NAMES[seat]))
        self._stage.open_panel(PlayersPanel(self._stage, self._players, shown, pick, follow))

    def _change(self, values: Mapping[str, Any]) -> None:
        """Shows the named player's preferences, with whatever has been changed on this page."""
        self._changes |= values
        stored = self._profile.settings.value
        player = self._players.chosen_by(self._changes.get("first_name", stored.first_name))
        self.settings = replace(self._players.settings_for(player), **self._changes)
        for show in self._shown:
            show()

    def _begin(self) -> None:
        changes = dict(self._changes)
        if "first_name" in changes:
            self._players.choose(changes.pop("first_name"))
        if self.settings.opponent == PERSON and self.settings.second_name.strip():
            self._players.add(self.settings.second_name)
        self._profile.settings.change(**changes)
        self._start()

    def _unfold(self) -> None:
        shown, hidden = self._rules if self._rules[1].isHidden() else reversed(self._rules)
        shown.hide()
        hidden.show()
        self._more.set_label(_("More options") if self._rules[1].isHidden() else _("Main options"))
