"""Keeps the window alive while many files are read."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from letterfield.core.i18n import _
from letterfield.core.work import Work
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import heading
from letterfield.ui.kit.progress import Progress
from letterfield.ui.kit.runner import Runner
from letterfield.ui.shell.stage import Stage

T = TypeVar("T")
_UNNOTICED_SECONDS = 0.25


def wait_for(stage: Stage, title: str, work: Work[T], then: Callable[[T], object]) -> None:
    """Does the work, and hands on its result. Work that is not over at once goes on behind a panel with Cancel."""
    try:
        next(work)
        deadline = time.monotonic() + _UNNOTICED_SECONDS
        while time.monotonic() < deadline:
            next(work)
    except StopIteration as end:
        result = end.value
    else:
        _show_progress(stage, title, work, then)
        return
    then(result)


def _show_progress(stage: Stage, title: str, work: Work[T], then: Callable[[T], object]) -> None:
    look = stage.look
    progress, cancel = Progress(look), Button(look, _("Cancel"), stage.close_panel, height=44)
    bar = Pane(look, row(look, (progress, 1), cancel, gap=18), height=44)
    card = Card(look, column(look, heading(look, title, size=24), bar, pad=(28, 22)), width=560)
    card.setAccessibleName(title)
    card.setFocusProxy(cancel)

    def patiently() -> Work[T]:
        result = yield from work
        # News of a damaged file may lie on top, and is the player's to close.
        while not card.isEnabled():
            time.sleep(0.01)
            yield 1
        return result

    stage.open_panel(card)
    runner = Runner(card, progress.show_share, lambda error: stage.close_panel())
    runner.start(patiently(), lambda result: stage.close_panel(partial(then, result)))
