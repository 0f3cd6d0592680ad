"""The choices for one kind of page, and the order that they add up to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import N_, _, pgettext
from letterfield.drawing.text import TOP
from letterfield.letraplay.rules import LEVELS
from letterfield.lexicon import LANGUAGES, Language
from letterfield.lexicon.entry import ListLanguage
from letterfield.paper.measures import local_paper
from letterfield.paper.order import (
    DEFAULT_COUNTS,
    LESSONS,
    MAX_COUNT,
    MAX_TITLE,
    Kind,
    Order,
    Paper,
    Part,
    pupil_labels,
    short_seed,
)
from letterfield.storage.print_choices import NO_SEED, stored_print_choices
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.kit.boxes import Child, Pane, column, row
from letterfield.ui.kit.buttons import Button, Tick
from letterfield.ui.kit.inputs import Choice, TextField
from letterfield.ui.kit.label import Label, caption
from letterfield.ui.printing.controls import Count
from letterfield.ui.printing.words import Words
from letterfield.ui.shell.stage import Stage
from letterfield.ui.words.language_choice import LanguageChoice

_ABOUT = {
    Kind.LETRAPLAY: N_("A blank MY GAME sheet and a SEARCH sheet for each player."),
    Kind.WORDSPOT: N_("The tiles and tokens to cut out, and a score sheet."),
    Kind.RULES: N_("How to play, with each game on one page."),
    Kind.CLASS: N_(
        "Each pupil gets a card with your words hidden, and the rules. You get a plan, a word bank and a key."
    ),
    Kind.PUZZLES: N_("WordSpot boards with your words to find, and their keys."),
    Kind.GAME: N_(
        "This game as it stands, to carry on with pencils. Each secret has a page of its own, after the others."
    ),
}
_TIPS = {
    Kind.LETRAPLAY: N_(
        "A quick game has three words, and their first letters are given. Large print takes two pages for SEARCH."
    ),
    Kind.WORDSPOT: N_("Tiles are best on card. Tokens are best on tracing paper, so that the letters show through."),
    Kind.GAME: N_("Secret pages are never shown here. Take them from the printer face down."),
}
_COUNTED = {Kind.LETRAPLAY: N_("Players"), Kind.CLASS: N_("Pupils"), Kind.PUZZLES: N_("Puzzles")}
# The fields of an order that are true or false, and are remembered.
_SWITCHES = ("quick", "junior", "large", "lower_case", "word_bank", "forwards", "clues", "single_sided")

# One button of a row: its label, and the fields of the order that it sets.
_Value = tuple[str, dict[str, Any]]


class Options(Pane):
    """A lesson shows its common choices, and the rest in their place after More options."""

    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        record: Record[AnyGame] | None,
        changed: Callable[[], None],
        show_answers: Callable[[bool], None],
        language: Language | None = None,
    ) -> None:
        """`language` is that of the game under way, if there is one."""
        look = self.look = stage.look
        self._stored, self._changed, self._unfolded = stored_print_choices(profile), changed, False
        self._profile, last = profile, self._stored.value
        self._usual_language = last.usual_language
        self.last_kind = next((kind for kind in Kind if kind == last.kind and kind is not Kind.GAME), Kind.LETRAPLAY)
        self._counts = {kind: str(getattr(last, f"{kind}_count") or count) for kind, count in DEFAULT_COUNTS.items()}
        self._order = Order(
            Kind.RULES,
            next((paper for paper in Paper if paper == last.paper), local_paper()),
            seed=short_seed() if last.seed == NO_SEED else last.seed,
            level=last.level if last.level in LEVELS else LEVELS[0],
            record=record,
            language=language or LANGUAGES.get(last.usual_language, profile.language),
            **{name: getattr(last, name) for name in _SWITCHES},
        )
        self._choices: list[tuple[Choice, Sequence[_Value]]] = []
        self._about, self._counted = caption(look, lines=2, align=TOP), Label(look, size=14)
        self.count = Count(look, MAX_COUNT, changed)
        self.title = TextField(_("Title"), last.title, longest=MAX_TITLE, placeholder=_("On every page, if you like"))
        self.pupils = TextField(_("Only these pupils"), longest=200, placeholder=_("For a lost card, its label: 3B"))
        for field in (self.title, self.pupils):
            field.textEdited.connect(lambda: changed())
        self.words = Words(stage, profile, last, changed)
        self._shuffle = Button(look, _("Shuffle"), lambda: self._set(seed=short_seed()), size=14)
        self._languages = LanguageChoice(look, self._choose_language)
        self._language_row = self._line(_("Language"), (self._languages, 1))
        self._more = Button(look, _("More options"), self._unfold, height=34, size=14)
        self._tip = caption(look, lines=6, align=TOP)
        self._filler = Pane(look, column(look, self._tip, None))
        self._main, self._folded = self._main_rows(), self._folded_rows()
        self._foot = Pane(look, row(look, self._more, None, Tick(look, _("Show answers"), False, show_answers)))
        # A control that lies inside a row has its place already.
        rows = [(one, int(one is self.words)) for one, _suits in (*self._main, *self._folded) if not one.parent()]
        super().__init__(look, column(look, self._about, *rows, (self._filler, 1), self._foot, gap=7), width=440)

    def show_kind(self, kind: Kind) -> None:
        self._counts[self._order.kind] = self.count.field.text()
        self.count.field.setText(self._counts.get(kind, ""))
        self.count.field.setAccessibleName(_(_COUNTED.get(kind, "")))
        self._about.set_text(_(_ABOUT[kind]))
        self._tip.set_text(_(_TIPS.get(kind, "")))
        self._counted.set_text(_(_COUNTED.get(kind, "")))
        self._unfolded = False
        self._set(kind=kind)

    def order(self) -> Order:
        """What the choices add up to. Raises Unreadable."""
        order = replace(self._order, title=self.title.text(), large=self._order.large and self._may_be_large())
        self._languages.show_language(ListLanguage.of(order.language))
        if order.takes("count"):
            if self.count.value is None:
                raise Unreadable(_("give a number from 1 to {limit:,}").format(limit=MAX_COUNT))
            order = replace(order, count=self.count.value)
        if order.takes("words"):
            words, notes = self.words.read()
            order = replace(order, words=words, notes=notes, pupils=pupil_labels(self.pupils.text()))
            order = replace(order, banned=self._profile.personal(order.rules.language).value.banned)
            self._languages.show_language(words.language if words else ListLanguage.of(order.language))
        return order

    def remember(self) -> None:
        """Keeps the choices for next time. Which parts and pupils to print is not kept, being for one occasion."""
        order, counts = self._order, self._counts | {self._order.kind: self.count.field.text()}
        values: dict[str, Any] = {name: getattr(order, name) for name in (*_SWITCHES, "paper", "seed", "level")}
        values |= {f"{kind}_count": int(counts[kind] or 0) for kind in DEFAULT_COUNTS}
        values |= {"kind": order.kind} if order.kind is not Kind.GAME else {}
        values |= {"title": self.title.text().encode(errors="replace").decode(), **self.words.choices()}
        values |= {"usual_language": self._usual_language}
        if replace(self._stored.value, **values) != self._stored.value:
            self._stored.change(**values)

    def _main_rows(self) -> list[tuple[QWidget, Callable[[], bool]]]:
        """Each row, and whether it suits the order."""
        full, quick = (_("Full game"), {"quick": False}), (_("Quick game"), {"quick": True})
        ladder = [(label, fields | {"junior": False}) for label, fields in (full, quick)]
        ways = [(_("Right and down"), {"forwards": True}), (_("Any direction"), {"forwards": False})]
        return [
            (self.words, self._takes("words")),
            (self._language_row, self._takes("language")),
            (self._line(self._counted, self.count, None, self._shuffle), self._takes("count")),
            (self._shuffle, self._takes("seed")),
            (self._choice(_("Game"), full, quick), lambda: self._order.kind is Kind.LETRAPLAY),
            (self._choice(_("Game"), *ladder, (_("Junior"), {"junior": True})), self._takes("junior")),
            (self._choice(_("Words"), *ways), self._takes("forwards")),
            (self._line(_("Title"), (self.title, 1)), lambda: True),
        ]

    def _folded_rows(self) -> list[tuple[QWidget, Callable[[], bool]]]:
        look = self.look
        levels = (_("1: one bend"), {"level": 1}), (_("2: zigzags too"), {"level": 2})
        papers = (_("A4"), {"paper": Paper.A4}), (pgettext("paper size", "Letter"), {"paper": Paper.LETTER})
        sides = (_("Add blank backs"), {"single_sided": False}), (_("Single-sided only"), {"single_sided": True})
        names = {
            Part.PLAN: _("Plan"),
            Part.BANK: _("Bank"),
            Part.SHEETS: _("Sheets"),
            Part.KEY: pgettext("answers", "Key"),
        }
        parts = {part: Tick(look, name, True, partial(self._include, part)) for part, name in names.items()}
        return [
            (self._choice(_("Level"), *levels), self._takes("level")),
            (self._choice(_("Paper"), *papers), lambda: True),
            (self._choice(_("Sides"), *sides), self._takes("single_sided")),
            (self._tick(_("Large print"), "large"), self._may_be_large),
            (self._tick(_("Lower-case letters"), "lower_case"), self._takes("lower_case")),
            (self._tick(_("Word bank on the pupils’ sheets"), "word_bank"), self._takes("word_bank")),
            (self._tick(_("Meanings as clues, in place of the words"), "clues"), self._takes("clues")),
            (self._line(_("Parts"), *((tick, 1) for tick in parts.values())), self._takes("parts")),
            (parts[Part.PLAN], self._takes("pupils")),
            (parts[Part.BANK], self._takes("pupils")),
            (self._line(pgettext("these pupils", "Only"), (self.pupils, 1)), self._takes("pupils")),
        ]

    def _line(self, label: str | Label, *items: Child) -> Pane:
        look = self.look
        name = Label(look, label, size=14) if isinstance(label, str) else label
        return Pane(look, row(look, Pane(look, row(look, name), width=72), *items, gap=6), height=40)

    def _choice(self, label: str, *values: _Value) -> Pane:
        choice = Choice(self.look, [name for name, _fields in values], lambda index: self._set(**values[index][1]))
        self._choices.append((choice, values))
        return self._line(label, (choice, 1))

    def _tick(self, label: str, name: str) -> Tick:
        return Tick(self.look, label, getattr(self._order, name), lambda on: self._set(**{name: on}))

    def _takes(self, name: str) -> Callable[[], bool]:
        return lambda: self._order.takes(name)

    def _may_be_large(self) -> bool:
        order = self._order
        if order.kind is Kind.GAME and order.record:
            return Order(Kind(order.record.name)).takes("large")
        return order.takes("large")

    def _choose_language(self, language: ListLanguage) -> None:
        self._languages.show_language(language)
        if self._order.takes("words"):
            self.words.choose_language(language)
        if language in LANGUAGES:
            self._usual_language = language.value
        self._set(language=LANGUAGES.get(language, self._order.language))

    def _include(self, part: Part, on: bool) -> None:
        self._set(parts=self._order.parts | {part} if on else self._order.parts - {part})

    def _unfold(self) -> None:
        self._unfolded = not self._unfolded
        self._show()

    def _set(self, **fields: Any) -> None:
        self._order = replace(self._order, **fields)
        self._show()
        self._changed()

    def _show(self) -> None:
        order, folds = self._order, self._order.kind in LESSONS
        for choice, values in self._choices:
            held = (all(getattr(order, name) == value for name, value in fields.items()) for _label, fields in values)
            choice.show_chosen(list(held).index(True))
        for rows, in_view in ((self._main, not self._unfolded), (self._folded, self._unfolded or not folds)):
            for widget, suits in rows:
                widget.setVisible(in_view and suits())
        self._more.set_label(_("Main options") if self._unfolded else _("More options"))
        self._about.setVisible(not self._unfolded)
        self._foot.setVisible(folds)
        self._language_row.setVisible(order.takes("language"))
        self._languages.offer_other(folds)
        self.words.picker.set_language(order.language)
        self._filler.setVisible(self.words.isHidden())
        self._tip.setVisible(not folds)
