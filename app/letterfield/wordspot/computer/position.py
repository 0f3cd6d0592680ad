"""The turns that are open to the seat to move."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from letterfield.lexicon import open_lexicon
from letterfield.wordspot.board import Spot
from letterfield.wordspot.computer.index import flagged_words, playable_words
from letterfield.wordspot.computer.survey import Placement, Survey, spot_of
from letterfield.wordspot.moves import Mark, Move, Pass, Place
from letterfield.wordspot.rules import IDLE_PASSES_TO_END, PASS_TOKENS
from letterfield.wordspot.tiles import tile_set
from letterfield.wordspot.view import View

# Only a hand-made game can deal more different tiles than this to one hand.
_TILES_CONSIDERED = 32


@dataclass(frozen=True)
class Option:
    """The rest of a turn. Without a mark it ends in a pass."""

    place: Place | None = None
    mark: Mark | None = None
    cost: int = 0
    earns: bool = False

    @property
    def moves(self) -> tuple[Move, ...]:
        last = self.mark or Pass()
        return (self.place, last) if self.place else (last,)


class Position:
    def __init__(self, view: View, banned: frozenset[str]) -> None:
        if view.turn is None:
            raise ValueError("the game is over")
        self.view = view
        self.seat = view.turn
        self.tokens = view.tokens[self.seat]
        # Solo this is 0: no reply can be afforded, and the fourth idle pass always loses.
        self.other_tokens = sum(view.tokens) - self.tokens
        self.lexicon = open_lexicon(view.rules.language, view.rules.dictionary)
        self.hand = sorted(view.hand)
        self._banned = banned
        self._placeable = [] if view.placed else list(dict.fromkeys(self.hand))[:_TILES_CONSIDERED]

    @property
    def public_set(self) -> tuple[str, ...]:
        """The tiles that hidden ones are taken to come from."""
        return tile_set(self.view.rules.language)

    @cached_property
    def unseen(self) -> list[str]:
        """What is left of the public set. After a rich deal only half of it is in the game."""
        seen = Counter((*self.view.board.tiles, *self.hand))
        return sorted((Counter(self.public_set) - seen).elements())

    @cached_property
    def words(self) -> list[Option]:
        """Every suitable word that can be marked. Letters that read both ways appear twice, forwards first."""
        index = playable_words(self.lexicon)
        survey = Survey(self.view.board, index, self._placeable)
        options = []
        for cost, _bits, earns, number, _slot, cells in chain(survey.runs, *survey.offers.values()):
            placement = survey.placements.get(number)
            place = _place(survey, placement) if placement else None
            if cost <= self.tokens and place not in self._flagged_placements:
                options += [
                    Option(place, mark, cost, earns and self.view.pile_size > 0)
                    for mark in _marks_both_ways(*survey.read(cells, placement))
                    if mark.word in index and mark.word not in self._banned
                ]
        return options

    @cached_property
    def explained(self) -> list[Option]:
        """Those of `words` whose meaning was written for a child."""
        explained = self.lexicon.explained_words()
        return [option for option in self.words if option.mark and option.mark.word in explained]

    @cached_property
    def placements(self) -> list[Place]:
        slots = sorted(self.view.board.open_slots)
        return [
            place
            for tile in self._placeable
            for slot in slots
            if (place := Place(tile, slot)) not in self._flagged_placements
        ]

    @property
    def pass_ends_game(self) -> bool:
        view = self.view
        return not view.pile_size and not view.placed and view.idle_passes + 1 == IDLE_PASSES_TO_END

    @property
    def pass_wins(self) -> bool:
        return self.pass_ends_game and self.tokens + PASS_TOKENS < self.other_tokens

    @property
    def pass_loses(self) -> bool:
        return self.pass_ends_game and self.tokens + PASS_TOKENS > self.other_tokens

    def option(self, place: Place | None, mark: Mark | None) -> Option:
        """The option for any legal turn, also with a word that the computer would not play."""
        if mark is None:
            return Option(place)
        board = self.view.board.placing(place.tile, place.slot) if place else self.view.board
        line = board.line(mark.first, mark.last)
        return Option(place, mark, line.cost, line.earns_tile and self.view.pile_size > 0)

    @cached_property
    def _flagged_placements(self) -> set[Place]:
        """The placements that would spell a flagged word."""
        if not self._placeable:
            return set()
        survey = Survey(self.view.board, flagged_words(self.lexicon), self._placeable)
        return {_place(survey, placement) for placement in survey.placements.values() if placement.runs}


def _place(survey: Survey, placement: Placement) -> Place:
    return Place(survey.tiles[placement.tile], spot_of(placement.slot))


def _marks_both_ways(text: str, first: Spot, last: Spot) -> list[Mark]:
    return sorted((Mark(text, first, last), Mark(text[::-1], last, first)), key=is_backwards)


def is_backwards(mark: Mark) -> bool:
    """Whether the word runs leftwards, or straight up."""
    return mark.last < mark.first


def is_diagonal(mark: Mark) -> bool:
    return mark.first.x != mark.last.x and mark.first.y != mark.last.y


def spots_of(mark: Mark) -> list[Spot]:
    reach = len(mark.word) - 1
    step = ((mark.last.x - mark.first.x) // reach, (mark.last.y - mark.first.y) // reach)
    return [mark.first.moved(step, times) for times in range(reach + 1)]
