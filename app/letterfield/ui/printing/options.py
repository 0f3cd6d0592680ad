"""The choices for one kind of page, and the order that they add up to."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.drawing.text import TOP
from letterfield.letraplay.rules import LEVELS
from letterfield.paper.measures import local_paper
from letterfield.paper.order import APPLIES_TO, DEFAULT_COUNTS, MAX_COUNT, MAX_TITLE, Kind, Order, Paper, short_seed
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.kit.boxes import Child, Pane, column, row
from letterfield.ui.kit.buttons import Tick
from letterfield.ui.kit.inputs import Choice, TextField
from letterfield.ui.kit.label import Label, caption
from letterfield.ui.printing.controls import Count
from letterfield.ui.printing.words import Words
from letterfield.ui.shell.stage import Stage

_ABOUT = {
    Kind.LETRAPLAY: _("A blank MY GAME sheet and a SEARCH sheet for each player."),
    Kind.WORDSPOT: _("The tiles and tokens to cut out, and a score sheet."),
    Kind.RULES: _("How to play, with each game on one page."),
    Kind.CLASS: _(
        "For each pupil, a card with your words already hidden, and a SEARCH sheet. With a word bank and a key."
    ),
    Kind.PUZZLES: _("WordSpot boards with your words to find, and their keys."),
    Kind.GAME: _(
        "This game as it stands, to carry on with pencils. Each secret has a page of its own, after the others."
    ),
}
_TIPS = {
    Kind.LETRAPLAY: _(
        "A quick game has three words, and their first letters are given. Large print takes two pages for SEARCH."
    ),
    Kind.WORDSPOT: _("Tiles are best on card. Tokens are best on tracing paper, so that the letters show through."),
    Kind.GAME: _("Secret pages are never shown here. Take them from the printer face down."),
}
_COUNTED = {Kind.LETRAPLAY: _("Players"), Kind.CLASS: _("Pupils"), Kind.PUZZLES: _("Puzzles")}


class Options(Pane):
    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        record: Record[AnyGame] | None,
        changed: Callable[[], None],
        show_answers: Callable[[bool], None],
    ) -> None:
        look = stage.look
        self._changed, self._counts = changed, {kind: str(count) for kind, count in DEFAULT_COUNTS.items()}
        self._order = Order(
            Kind.RULES, local_paper(), seed=short_seed(), record=record, banned=profile.words.value.banned
        )
        self._about, self._counted = caption(look, lines=2, align=TOP), Label(look, size=14)
        self.count = Count(look, MAX_COUNT, changed)
        self.title = TextField(_("Title"), longest=MAX_TITLE, placeholder=_("On every page, if you like"))
        self.title.textEdited.connect(lambda: changed())
        self.words = Words(stage, profile, changed, lambda: self._set(replace(self._order, seed=short_seed())))
        levels = [_("1: one bend"), _("2: zigzags too")]
        self._level = Choice(look, levels, lambda index: self._set(replace(self._order, level=LEVELS[index])))
        papers = [_("A4"), _("Letter")]
        self._paper = Choice(look, papers, lambda index: self._set(replace(self._order, paper=list(Paper)[index])))
        quick = Tick(look, _("Quick game"), False, lambda on: self._set(replace(self._order, quick=on)))
        large = Tick(look, _("Large print"), False, lambda on: self._set(replace(self._order, large=on)))
        answers = Tick(look, _("Show answers"), False, show_answers)

        def line(label: str | Label, *items: Child) -> Pane:
            name = Label(look, label, size=14) if isinstance(label, str) else label
            return Pane(look, row(look, Pane(look, row(look, name), width=64), *items, gap=6), height=40)

        self._rows: dict[str, QWidget] = {
            "words": self.words,
            "count": line(self._counted, self.count, None),
            "level": line(_("Level"), (self._level, 1)),
            "quick": quick,
            "large": large,
            "seed": answers,
        }
        self._tip = caption(look, lines=6, align=TOP)
        self._filler = Pane(look, column(look, self._tip, None, pad=(0, 10)))
        content = column(
            look,
            self._about,
            (self.words, 1),
            self._rows["count"],
            self._rows["level"],
            line(_("Paper"), (self._paper, 1)),
            line(_("Title"), (self.title, 1)),
            row(look, quick, large, answers, None, gap=12),
            (self._filler, 1),
            gap=8,
        )
        super().__init__(look, content, width=440)

    def show_kind(self, kind: Kind) -> None:
        self._counts[self._order.kind] = self.count.field.text()
        self.count.field.setText(self._counts.get(kind, ""))
        self.count.field.setAccessibleName(_COUNTED.get(kind, ""))
        self._about.set_text(_ABOUT[kind])
        self._tip.set_text(_TIPS.get(kind, ""))
        self._counted.set_text(_COUNTED.get(kind, ""))
        for name, widget in self._rows.items():
            widget.setVisible(kind in APPLIES_TO[name])
        if kind is Kind.GAME and self._order.record and Kind(self._order.record.name) not in APPLIES_TO["large"]:
            self._rows["large"].hide()
        self._filler.setVisible(self.words.isHidden())
        self._set(replace(self._order, kind=kind))

    def order(self) -> Order:
        """What the choices add up to. Raises Unreadable."""
        order = replace(
            self._order, title=self.title.text(), large=self._order.large and not self._rows["large"].isHidden()
        )
        if order.kind in APPLIES_TO["count"]:
            if self.count.value is None:
                raise Unreadable(_("give a number from 1 to {limit:,}").format(limit=MAX_COUNT))
            order = replace(order, count=self.count.value)
        return replace(order, words=self.words.word_list()) if order.kind in APPLIES_TO["words"] else order

    def _set(self, order: Order) -> None:
        self._order = order
        self._level.show_chosen(LEVELS.index(order.level))
        self._paper.show_chosen(list(Paper).index(order.paper or Paper.A4))
        self._changed()
