"""The end of a game: both sheets, and what to do next."""

from dataclasses import replace

from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.drawing.text import RIGHT
from letterfield.drawing.theme import Role
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.game.phrases import aids_in_words, copy_result, misses_in_words
from letterfield.ui.kit.banner import Banner
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.letraplay import phrases
from letterfield.ui.letraplay.sheet_pages import hidden_sheet, word_list
from letterfield.ui.shell.stage import Action, Page, Stage


class EndPage(Page):
    def __init__(self, stage: Stage, table: LetraplayTable, rematch: Action, review: Action, home: Action) -> None:
        super().__init__(stage.look)
        look = stage.look
        self._stage, self._table = stage, table
        self._view = self._table.view()
        self.par: int | None = None
        self.banner = Banner(look)
        main = (_("Copy result"), self._copy) if table.daily else (_("Play again"), rematch)
        again = Button(look, *main, fill=Role.MAIN, height=68, size=18)
        others = [Button(look, *option, height=68, size=17) for option in ((_("Review"), review), (_("Home"), home))]
        sheets = [(self._sheet_card(hider), 2) for hider in range(len(self._view.sheets))]
        margin = [None] * (len(sheets) == 1)
        top = row(look, (self.banner, 1), again, *others, gap=8)
        self.setLayout(column(look, top, (row(look, *margin, *sheets, *margin), 1), gap=10, pad=(12, 8)))
        self.setFocusProxy(again)
        self._show_outcome()

    def find_par(self) -> None:
        if job := self._table.par_job():
            self._stage.worker.submit(job, self._par_came)

    def _par_came(self, misses: int) -> None:
        self.par = misses
        self._table.record_par(misses)
        self._show_outcome()

    def _show_outcome(self) -> None:
        view = self._view
        assert view.outcome
        title, how = phrases.ending_in_words(view, self._table.names)
        if self.par is not None:
            how = _("{how} Par, the expert’s score, is {par}.").format(how=how, par=self.par)
            if view.outcome.winner is not None:
                title = phrases.par_in_words(view.searches[0].misses, self.par)
        if aids := aids_in_words(*self._table.aids):
            how = _("{how} Used: {aids}.").format(how=how, aids=aids)
        self.banner.set_text(view.outcome.winner, title, how)

    def _copy(self) -> None:
        if result := self._table.result():
            copy_result(self._stage, replace(result, par=self.par), self._table.picture())

    def _sheet_card(self, hider: int) -> Card:
        look, view, names = self.look, self._view, self._table.names
        search = view.searches[-1 - hider]
        title = _("{name}’s words").format(name=names[hider]) if len(names) > 1 else _("The hidden words")
        score = _("{name} found {count} of {wanted}, with {misses}").format(
            name=excerpt(names[-1 - hider], 16),
            count=len(search.found),
            wanted=view.rules.words,
            misses=misses_in_words(search.misses),
        )
        tally = Label(look, score, size=14, colour=Role.MUTED, align=RIGHT, snug=True)
        words = word_list(look, self._table, hider, 26)
        content = column(
            look,
            row(look, (heading(look, title, seat=hider), 1), tally),
            (hidden_sheet(look, view, hider), 1),
            Pane(look, row(look, words), height=26 * view.rules.words + 6),
            gap=4,
            pad=(16, 11),
        )
        return Card(look, content)
