"""What each square of the large SEARCH sheet shows."""

from collections.abc import Sequence

from letterfield.drawing.square import SquareState
from letterfield.letraplay.deduction import ruled_out
from letterfield.letraplay.squares import SQUARES
from letterfield.play.letraplay import LetraplayTable


class SheetStates:
    def __init__(self, table: LetraplayTable) -> None:
        self._table = table
        self._basis: object = None
        self._states: list[SquareState] = []

    def of(self, seat: int) -> list[SquareState]:
        """Only the squares whose marks have changed are made afresh, where nothing else has."""
        view, pencil = self._table.view(), self._table.pencil(seat)
        sheet = view.searches[seat]
        shaded = ruled_out(sheet, view.rules) if self._table.settings.value.shade_ruled_out else frozenset()
        basis, self._basis = self._basis, (seat, sheet.found, pencil, shaded)
        old: Sequence[SquareState | None] = self._states if basis == self._basis else [None] * len(SQUARES)
        self._states = [
            state if state and state.marks is marks else SquareState.of(square, sheet, seat, pencil, square in shaded)
            for square, marks, state in zip(SQUARES, sheet.marks, old, strict=True)
        ]
        return self._states
