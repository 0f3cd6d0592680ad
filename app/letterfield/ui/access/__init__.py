"""What a screen reader finds inside the boards, each of which is painted as one widget."""

from letterfield.ui.access.registry import cursor_moved, expose, teach

__all__ = ["cursor_moved", "expose", "install"]


def install() -> None:
    """Boards made from now on have children. The import waits until here because the boards import this package."""
    from letterfield.ui.access import letraplay, wordspot

    teach({**letraplay.READINGS, **wordspot.READINGS})
