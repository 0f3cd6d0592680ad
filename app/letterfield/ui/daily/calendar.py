"""The calendar of dailies: a month of days, and the two games of the chosen one."""

import datetime
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QDate, QPointF, QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter

from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import _, pgettext
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_badge, draw_box, draw_cross, inset, pen
from letterfield.drawing.text import CENTRE, draw_text
from letterfield.drawing.theme import PLAYER_ROLES
from letterfield.play.daily import Dailies, fixed_par
from letterfield.play.letraplay import par_job
from letterfield.storage.results import WON, Result
from letterfield.ui.daily.phrases import standing_in_words, streak_in_words
from letterfield.ui.game.phrases import copy_result, date_in_words, date_locale, score_in_words
from letterfield.ui.kit.boxes import Card, Pane, Policy, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.label import Label, caption, heading
from letterfield.ui.kit.look import Look
from letterfield.ui.players.language_picker import LanguagePicker
from letterfield.ui.shell.stage import Stage
from letterfield.ui.shell.worker import Task

_WEEK, _WEEKS = 7, 6
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_WEEK, Qt.Key.Key_Down: _WEEK}
_PAGES: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class DayButton(Button):
    """A day's number, over a mark for each of its games that has been finished."""

    def __init__(self, look: Look, choose: Callable[[datetime.date], None]) -> None:
        super().__init__(look, "", lambda: choose(self.day), height=58)
        self.day, self._today = datetime.date.min, False
        self._results: list[Result | None] = []
        self.setCheckable(True)
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(Policy.Ignored)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        repeating(self)

    def show_day(self, day: datetime.date, dailies: Dailies) -> None:
        self.day, self._today = day, day == dailies.today()
        self._results = [dailies.result(game, day) for game in GAME_TITLES]
        self.set_label(str(day.day))
        self.setEnabled(dailies.first_day <= day <= dailies.today())
        self.setAccessibleName(date_in_words(day))
        line = _("{game}: {score}")
        played = (line.format(game=GAME_TITLES[one.game], score=score_in_words(one)) for one in self._results if one)
        self.setAccessibleDescription(". ".join(played))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore() if event.key() in _STEPS else super().keyPressEvent(event)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, scale = self.look.theme, self.look.scale
        lit = self.isChecked() or (self.isEnabled() and self.underMouse())
        edge = pen(theme.ink, 2 * scale) if self.isChecked() else pen(theme.border, scale) if self.live else None
        draw_box(painter, box, 10 * scale, theme.working if lit else theme.card, edge)
        number, face = box.adjusted(0, 4 * scale, 0, -24 * scale), Face.BOLD if self._today else Face.PLAIN
        ink = theme.ink if self.live else theme.faint
        draw_text(painter, number, self.label, self.look.pixels(16), ink, face, CENTRE)
        for seat, result in enumerate(self._results):
            mark = around(QPointF(box.center().x() + (20 * seat - 10) * scale, box.bottom() - 15 * scale), 14 * scale)
            colour = theme.players[seat].solid
            if result and result.outcome != WON:
                draw_cross(painter, inset(mark, 2.5 * scale), pen(colour, 2 * scale))
            elif result and result.late:
                draw_badge(painter, inset(mark, scale), seat, theme.card, pen(colour, 2 * scale))
            elif result:
                draw_badge(painter, mark, seat, colour)


class CalendarPanel(Card):
    def __init__(self, stage: Stage, dailies: Dailies, play: Callable[[str, datetime.date], None]) -> None:
        look, locale = stage.look, date_locale()
        self._stage, self._dailies, self._play = stage, dailies, play
        self.day = dailies.today()
        self._par_task: Task | None = None
        self._week_start = locale.firstDayOfWeek().value - 1
        self._days = [DayButton(look, self._choose) for _cell in range(_WEEK * _WEEKS)]
        self._month = Label(look, size=22, face=Face.DISPLAY, align=CENTRE)
        self._earlier = Button(look, pgettext("month", "Earlier"), partial(self._turn_page, -1))
        self._later = Button(look, pgettext("month", "Later"), partial(self._turn_page, 1))
        repeating(self._earlier)
        repeating(self._later)
        names = (
            locale.dayName((self._week_start + n) % _WEEK + 1, locale.FormatType.ShortFormat) for n in range(_WEEK)
        )
        month = column(
            look,
            row(look, self._earlier, (self._month, 1), self._later, pad=(0, 4)),
            row(look, *((caption(look, name, size=13, align=CENTRE), 1) for name in names), gap=4),
            *(
                row(look, *((cell, 1) for cell in self._days[at : at + _WEEK]), gap=4)
                for at in range(0, len(self._days), _WEEK)
            ),
            gap=4,
        )
        self._date = heading(look, size=22)
        self.standings = {game: Label(look, lines=2, align=Qt.AlignmentFlag.AlignTop) for game in GAME_TITLES}
        self.buttons = {game: Button(look, "", partial(self._act, game), height=44) for game in GAME_TITLES}
        games = [
            column(look, heading(look, title, seat=seat), self.standings[game], self.buttons[game], gap=4)
            for seat, (game, title) in enumerate(GAME_TITLES.items())
        ]
        key = _("A full mark is solved on the day, a hollow one late, and a cross not solved.")
        rule = _("Solve either daily on its day, in any language, to keep up the streak.")
        streak = Label(look, streak_in_words(dailies.streak()), face=Face.BOLD)
        close = Button(look, _("Close"), stage.close_panel, height=44)
        notes = caption(look, f"{key} {rule}", size=13, lines=4)
        self._languages = LanguagePicker(stage, self._choose_language, in_full=True)
        foot = row(look, (streak, 1), close)
        side = column(look, self._languages, self._date, *games, None, notes, foot, gap=10, pad=(0, 4))
        super().__init__(look, row(look, (month, 1), Pane(look, side, width=310), gap=32, pad=(28, 20)), width=900)
        self.setAccessibleName(_("Calendar"))
        self._choose(self.day)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._choose(self.day + datetime.timedelta(_STEPS[event.key()]))
        elif event.key() in _PAGES:
            self._turn_page(_PAGES[event.key()])
        else:
            super().keyPressEvent(event)

    def _turn_page(self, months: int) -> None:
        self._choose(self.day + datetime.timedelta(_qt(self.day).daysTo(_qt(self.day).addMonths(months))))

    def _choose_language(self, code: str) -> None:
        self._dailies.choose_language(code)
        self._choose(self.day)

    def _choose(self, day: datetime.date) -> None:
        dailies = self._dailies
        paging = next((button for button in (self._earlier, self._later) if button.hasFocus()), None)
        self.day = day = min(max(day, dailies.first_day), dailies.today())
        first = day.replace(day=1)
        start = first - datetime.timedelta((first.weekday() - self._week_start) % _WEEK)
        for offset, cell in enumerate(self._days):
            cell.show_day(start + datetime.timedelta(offset), dailies)
            cell.setChecked(cell.day == day)
            # Tab stops at the chosen day alone, and the arrows reach the others.
            cell.setFocusPolicy(Qt.FocusPolicy.TabFocus if cell.day == day else Qt.FocusPolicy.NoFocus)
            cell.setVisible(cell.day.month == day.month)
        self._month.set_text(date_locale().toString(_qt(day), "MMMM yyyy"))
        self._earlier.setEnabled(first > dailies.first_day)
        self._later.setEnabled(first < dailies.today().replace(day=1))
        self.setFocusProxy(self._days[(day - start).days])
        if not (paging and paging.isEnabled()):
            self.setFocus()
        self._languages.show_language(dailies.language.code)
        self._date.set_text(date_in_words(day))
        for seat, game in enumerate(GAME_TITLES):
            self._show_game(seat, game)

    def _show_game(self, seat: int, game: str) -> None:
        dailies, day, button = self._dailies, self.day, self.buttons[game]
        result, record = dailies.result(game, day), dailies.record(game, day)
        to_play = _("Continue") if dailies.begun(game, day) else _("Play late") if record.late else _("Play")
        button.set_label(_("Copy result") if result else to_play)
        button.setAccessibleName(f"{GAME_TITLES[game]}: {button.label}")
        button.set_fill(None if result else PLAYER_ROLES[seat])
        self._show_standing(game, None if result else fixed_par(record))
        if job := par_job(record.game):
            self._stage.worker.cancel(self._par_task)
            self._par_task = None if result else self._stage.worker.submit(job, self._par_came)

    def _par_came(self, par: int) -> None:
        self._show_standing("letraplay", par)

    def _show_standing(self, game: str, par: int | None) -> None:
        self.standings[game].set_text(standing_in_words(self._dailies, game, self.day, par))

    def hideEvent(self, event: QHideEvent) -> None:
        self._stage.worker.cancel(self._par_task)

    def _act(self, game: str) -> None:
        if result := self._dailies.result(game, self.day):
            copy_result(self._stage, result, self._dailies.picture(result))
        else:
            self._stage.close_panel(partial(self._play, game, self.day))


def _qt(day: datetime.date) -> QDate:
    return QDate(day.year, day.month, day.day)
