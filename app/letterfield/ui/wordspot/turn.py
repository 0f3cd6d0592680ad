"""A turn in the making: the tile being tried and the line being traced, before anything is played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from letterfield.wordspot.board import DIRECTIONS, Board, Line, Spot
from letterfield.wordspot.moves import Mark, Move, Place
from letterfield.wordspot.view import View


@dataclass(frozen=True)
class Turn:
    view: View
    peeking: bool = False
    # The tile of the hand that is being carried, or has been put down in `slot`.
    chosen: int | None = None
    slot: Spot | None = None
    first: Spot | None = None
    pointer: Spot | None = None
    # Nothing can be done: it is the computer's turn, or a review.
    watching: bool = False
    # The letters typed so far; and then, if they are on the board more than once, the places to choose from.
    typed: str = ""
    places: tuple[Line, ...] = ()

    @property
    def live(self) -> bool:
        return self.view.turn is not None and not self.watching

    @property
    def may_place(self) -> bool:
        return bool(self.view.hand) and not self.view.placed and self.live

    @property
    def bound(self) -> bool:
        """Whether the table will take nothing but one of the typed word's places."""
        return bool(self.places) and not self.view.rules.friendly

    @property
    def carrying(self) -> bool:
        return self.chosen is not None and self.slot is None

    @property
    def placement(self) -> Place | None:
        return None if self.chosen is None or self.slot is None else Place(self.view.hand[self.chosen], self.slot)

    @cached_property
    def board(self) -> Board:
        place = self.placement
        return self.view.board.placing(place.tile, place.slot) if place else self.view.board

    @cached_property
    def line(self) -> Line | None:
        """The line from the first letter towards the pointer, snapped to the nearest of the eight directions."""
        if self.first is None:
            return None
        across, down = (self.pointer or self.first).x - self.first.x, (self.pointer or self.first).y - self.first.y
        step = max(DIRECTIONS, key=lambda way: (way[0] * across + way[1] * down) / (way[0] ** 2 + way[1] ** 2) ** 0.5)
        reach = round((step[0] * across + step[1] * down) / (step[0] ** 2 + step[1] ** 2))
        return self.board.line(self.first, self.board.ray(self.first, step)[: reach + 1][-1])

    def trying(self, moves: Sequence[Move]) -> "Turn":
        """The moves laid out, but not played."""
        turn = replace(self, chosen=None, slot=None, first=None, typed="", places=())
        for move in moves:
            if isinstance(move, Place):
                turn = turn.carrying_tile(self.view.hand.index(move.tile)).put_down(move.slot)
            elif isinstance(move, Mark):
                turn = replace(turn, first=move.first, pointer=move.last)
        return turn

    def carrying_tile(self, index: int | None) -> "Turn":
        return replace(self, peeking=True, chosen=index, slot=None, first=None, typed="", places=())

    def put_down(self, slot: Spot) -> "Turn":
        """Puts the carried tile down. Raises a Refusal if it cannot go there."""
        assert self.chosen is not None
        self.view.board.placing(self.view.hand[self.chosen], slot)
        return replace(self, slot=slot, first=None)

    def tracing_from(self, spot: Spot | None) -> "Turn":
        chosen = None if self.carrying else self.chosen
        return replace(self, first=spot, pointer=spot, chosen=chosen, typed="", places=())

    def typing(self, text: str) -> "Turn":
        return replace(self.tracing_from(None), typed=text)

    def choosing(self, place: Line) -> "Turn":
        """With one of the typed word's places picked out."""
        return replace(self, first=place.spots[0], pointer=place.spots[-1])
