"""How a player is doing at one of the games."""

from collections.abc import Sequence

from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import N_, _, ngettext
from letterfield.drawing.fonts import Face
from letterfield.drawing.text import RIGHT
from letterfield.play import progress
from letterfield.storage.players import Players
from letterfield.storage.results import Result
from letterfield.ui.kit.boxes import Box, Child, Pane, column, row
from letterfield.ui.kit.label import Label, caption, heading
from letterfield.ui.kit.look import Look
from letterfield.ui.progress import phrases
from letterfield.ui.progress.pictures import MOST_POINTS, Rivals, SoloChart, Stairs

_SOLO_TITLES = {"letraplay": N_("Misses in solo games"), "wordspot": N_("Turns in solo games")}


class GameTab(Pane):
    def __init__(self, look: Look) -> None:
        self.chart, self.stairs, self.rivals = SoloChart(look), Stairs(look), Rivals(look)
        self._chart_title, self._stairs_title = heading(look, size=17), heading(look, size=17)
        notes = (caption(look, size=13, align=RIGHT) for _picture in range(3))
        self._chart_note, self._stairs_note, self._rivals_note = notes
        self._bests = [
            (Label(look), Label(look, size=17, face=Face.BOLD), caption(look, size=13, align=RIGHT))
            for _best in phrases.bests_in_words(progress.bests([]))
        ]
        self.stairs.setAccessibleName(_("Steps against the computer"))
        self.rivals.setAccessibleName(_("Head to head"))

        def section(title: Label, note: Label, content: Child) -> tuple[Box, int]:
            return column(look, row(look, (title, 1), (note, 1)), content, gap=6), 1

        bests = column(look, *(row(look, (what, 3), (value, 2), (date, 2)) for what, value, date in self._bests), gap=4)
        upper = row(
            look,
            section(self._chart_title, self._chart_note, (self.chart, 1)),
            section(self._stairs_title, self._stairs_note, (self.stairs, 1)),
            gap=40,
        )
        lower = row(
            look,
            section(
                heading(look, _("Personal bests"), size=17),
                caption(look, _("Without hints or take-backs"), size=13, align=RIGHT),
                (Pane(look, bests), 1),
            ),
            section(
                heading(look, self.rivals.accessibleName(), size=17),
                self._rivals_note,
                (self.rivals, 1),
            ),
            gap=40,
        )
        super().__init__(look, column(look, (upper, 1), Pane(look, lower, height=176), gap=18))

    def show_game(self, game: str, own: Sequence[Result], players: Players, language: str) -> None:
        results, seat = [result for result in own if result.game == game], list(GAME_TITLES).index(game)
        points = progress.solo_points(results, MOST_POINTS)
        size = points[-1].games if points else 1
        self._chart_title.set_text(_(_SOLO_TITLES[game]))
        self.chart.setAccessibleName(_(_SOLO_TITLES[game]))
        averaged = ngettext("A dot for every {count} game", "A dot for every {count} games", size).format(count=size)
        self._chart_note.set_text(averaged if size > 1 else _("Fewer is better"))
        self.chart.show_points(seat, points)

        step, tallies = progress.next_step(game, results, language), progress.by_step(results)
        won, played = sum(tally.won for tally in tallies.values()), sum(tally.played for tally in tallies.values())
        self._stairs_title.set_text(_("Matched plays at step {step}").format(step=step))
        score = _("Won {won} of {played} against the computer").format(won=won, played=played)
        self._stairs_note.set_text(score if played else _("Win, and you move up"))
        self.stairs.show_steps(seat, step, tallies)

        self.rivals.show_tallies(seat, progress.head_to_head(results, players))
        self._rivals_note.set_text(_("Won – drawn – lost") if self.rivals.has_draws else _("Won – lost"))
        for labels, texts in zip(self._bests, phrases.bests_in_words(progress.bests(results)), strict=True):
            for label, text in zip(labels, texts, strict=True):
                label.set_text(text)
