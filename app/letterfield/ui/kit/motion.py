"""Short animations. They only ever change what is painted, so they never hold up input."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QVariantAnimation

from letterfield.ui.kit.boxes import Pane

LINEAR = QEasingCurve.Type.Linear


class Motion(QVariantAnimation):
    """Runs `share` from 0 to 1, repainting its widget or, with `repaint`, a part of it. At rest it is 1."""

    def __init__(
        self,
        widget: Pane,
        milliseconds: int,
        curve: QEasingCurve.Type = QEasingCurve.Type.OutCubic,
        repaint: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(widget)
        self._look = widget.look
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(curve)
        self.valueChanged.connect(lambda: (repaint or widget.update)())
        self.finished.connect(repaint or widget.update)

    @property
    def running(self) -> bool:
        return self.state() is QVariantAnimation.State.Running

    @property
    def share(self) -> float:
        return float(self.currentValue()) if self.running else 1.0

    def play(self) -> None:
        self.stop()
        if self.duration() and not self._look.less_motion:
            self.start()
