"""The theme, the scale and the voice that a window's widgets share."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from letterfield.drawing.fonts import css_family
from letterfield.drawing.theme import PAPER, Theme

if TYPE_CHECKING:
    from letterfield.ui.kit.voice import Voice

# The property of a widget on which a second click, or a held key, is meant.
REPEATS = "repeats"
# The property of a window that drops all input for a moment.
INPUT_HELD = "inputHeld"
DESIGN_SIZE = (1280, 660)
# Small enough for 1280x720 at 150%, with a title bar and a taskbar.
SMALLEST_SCALE = 0.6
_SCALE_STEPS = 20
_LARGER_BY = 3
_HEADING = 19


@dataclass
class Look:
    theme: Theme = PAPER
    scale: float = 1.0
    # Focus rings and cursors are drawn only for someone who is using the keys.
    keyboard_in_use: bool = False
    larger_text: bool = False
    less_motion: bool = False

    @cached_property
    def voice(self) -> "Voice":
        from letterfield.ui.kit.voice import Voice

        return Voice()

    def pixels(self, size: float) -> float:
        """The height of text of this size. Larger text spares the headings, which are large already."""
        return (size + self.text_growth * (size < _HEADING)) * self.scale

    @property
    def text_growth(self) -> int:
        return _LARGER_BY * self.larger_text

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def fit(self, width: int, height: int, footer: float = 0) -> bool:
        """Takes the scale for a window of this size, with a footer of so many units. Returns whether it changed."""
        exact = min(width / DESIGN_SIZE[0], height / (DESIGN_SIZE[1] + footer))
        old, self.scale = self.scale, max(SMALLEST_SCALE, int(exact * _SCALE_STEPS + 1e-6) / _SCALE_STEPS)
        return self.scale != old

    @property
    def menu_pixels(self) -> int:
        return max(13, self.px(11.5)) + self.text_growth

    def style_sheet(self) -> str:
        """The style of the few standard widgets. The others paint themselves."""
        theme, px = self.theme, self.px
        family = css_family()
        field = round(self.pixels(17))
        return f"""
            QMenu {{ font-family: {family}; font-size: {self.menu_pixels}px; color: {theme.ink}; }}
            QMenu {{ background: {theme.card}; border: 1px solid {theme.border}; padding: 4px; }}
            QMenu::item {{ padding: 6px 20px 6px 12px; border-radius: 5px; }}
            QMenu::item:disabled {{ color: {theme.faint}; }}
            QMenu::separator {{ height: 1px; margin: 4px 8px; background: {theme.line}; }}
            QMenu::item:selected {{ background: {theme.highlight}; }}
            TextField {{
                font-family: {family}; font-size: {field}px; color: {theme.ink}; background: {theme.card};
                placeholder-text-color: {theme.muted}; min-height: {px(38)}px; padding: 0 {px(10)}px;
                border: {max(1, px(1))}px solid {theme.border}; border-radius: {px(10)}px;
                selection-background-color: {theme.highlight}; selection-color: {theme.ink};
            }}
            TextField:focus {{ border-color: {theme.ink}; }}
            EntryTable {{ background: transparent; border: none; outline: none; }}
            EntryTable TextField {{
                font-size: {round(self.pixels(16))}px; min-height: 0; padding: 0 {px(6)}px;
                border: {px(2)}px solid {theme.ink}; border-radius: {px(7)}px;
            }}
            EntryTable QHeaderView {{ background: transparent; }}
            EntryTable QHeaderView::section {{
                font-family: {family}; font-size: {round(self.pixels(13))}px; color: {theme.muted};
                background: transparent; padding: {px(4)}px {px(8)}px;
                border: none; border-bottom: {max(1, px(1))}px solid {theme.border};
            }}
            EntryTable QScrollBar {{ background: {theme.card}; width: {px(12)}px; padding-left: {px(4)}px; }}
            EntryTable QScrollBar::handle {{
                background: {theme.border}; border-radius: {px(3)}px; min-height: {px(28)}px;
            }}
            EntryTable QScrollBar::add-line, EntryTable QScrollBar::sub-line,
            EntryTable QScrollBar::add-page, EntryTable QScrollBar::sub-page {{ background: none; height: 0; }}
            ItemList {{ background: transparent; border: none; outline: none; }}
            ItemList QScrollBar {{ background: transparent; width: {px(8)}px; margin: 0 0 0 {px(2)}px; }}
            ItemList QScrollBar::handle {{
                background: {theme.line}; border-radius: {px(2)}px; min-height: {px(24)}px;
            }}
            ItemList QScrollBar::add-line, ItemList QScrollBar::sub-line,
            ItemList QScrollBar::add-page, ItemList QScrollBar::sub-page {{ background: none; height: 0; }}
        """
