"""About: the version, the credits, and the licence of everything that ships."""

from pathlib import Path

from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from letterfield import __version__
from letterfield.core.i18n import _
from letterfield.core.resources import resource
from letterfield.drawing.fonts import css_family
from letterfield.drawing.theme import Role
from letterfield.ui.kit.boxes import Card, Pane, Policy, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.kit.look import Look
from letterfield.ui.shell.stage import Stage

_WIDTH, _HEIGHT, _PAD, _NAMES_WIDTH = 940, 590, 28, 210


def licences() -> dict[str, Path]:
    """The licence files by name, ours first."""
    paths = resource("licences").glob("*.txt")
    ordered = sorted(paths, key=lambda path: (path.stem != "Letterfield", path.stem.casefold()))
    return {path.stem.replace("-", " "): path for path in ordered}


def show_about(stage: Stage) -> None:
    stage.open_panel(About(stage))


class About(Card):
    def __init__(self, stage: Stage) -> None:
        look = stage.look
        credits = _(
            "An unofficial implementation of Letraplay and WordSpot. WordSpot is by Russell Ginns, published by "
            "Front Porch Classics. Words and meanings: SCOWL, WordNet, LemmInflect, Hunspell and wordfreq. "
            "Typefaces: Lexend and Fraunces. Made with Qt for Python, under the GNU LGPL. Letterfield never uses the "
            "network."
        )
        self.reader = LicenceReader(look)
        close = Button(look, _("Close"), stage.close_panel, fill=Role.FIRST_PLAYER, height=44)
        content = column(
            look,
            heading(look, f"Letterfield {__version__}", size=24),
            Label(look, credits, size=14, colour=Role.MUTED, wrap_at=_WIDTH - 2 * _PAD),
            heading(look, _("Licences")),
            (self.reader, 1),
            row(look, None, close),
            gap=10,
            pad=(_PAD, 22),
        )
        super().__init__(look, content, width=_WIDTH, height=_HEIGHT)
        self.setFocusProxy(self.reader.names)


class LicenceReader(Pane):
    def __init__(self, look: Look) -> None:
        self._paths = licences()
        self.names, self.text = QListWidget(), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        super().__init__(look, row(look, self.names, (self.text, 1)))
        for view, name in ((self.names, _("Licences")), (self.text, _("Text of the licence"))):
            view.setAccessibleName(name)
            view.setSizePolicy(Policy.Preferred, Policy.Ignored)
            repeating(view.verticalScrollBar())
        self.names.addItems(list(self._paths))
        self.names.currentTextChanged.connect(self._show)
        self.names.setCurrentRow(0)

    def rescale(self) -> None:
        theme, px = self.look.theme, self.look.px
        family = css_family()
        self.names.setFixedWidth(px(_NAMES_WIDTH))
        self.setStyleSheet(f"""
            QListWidget, QPlainTextEdit {{
                font-family: {family}; font-size: {px(14)}px; color: {theme.ink}; background: {theme.card};
                border: {max(1, px(1))}px solid {theme.line}; border-radius: {px(10)}px; padding: {px(6)}px;
                selection-background-color: {theme.working}; selection-color: {theme.ink}; outline: none;
            }}
            QListWidget:focus, QPlainTextEdit:focus {{ border-color: {theme.ink}; }}
            QListWidget::item {{ padding: {px(3)}px; border-radius: {px(6)}px; }}
            QListWidget::item:selected {{ background: {theme.working}; color: {theme.ink}; }}
            QScrollBar {{ background: {theme.card}; width: {px(10)}px; margin: 0 0 0 {px(2)}px; }}
            QScrollBar::handle {{ background: {theme.border}; border-radius: {px(3)}px; min-height: {px(24)}px; }}
            QScrollBar::add-line, QScrollBar::sub-line,
            QScrollBar::add-page, QScrollBar::sub-page {{ background: none; height: 0; }}
        """)

    def _show(self, name: str) -> None:
        self.text.setPlainText(self._paths[name].read_text(encoding="utf-8"))
