"""Filling the rest of a MY GAME sheet at random (L1-L4)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.letraplay.hidden import HiddenSheet, Piece, letters_of
from letterfield.letraplay.rules import SHORTEST_WORD, Rules
from letterfield.letraplay.squares import DOWN, RIGHT, SIZE, SQUARES, Square, Step, border, turned, walk

_ATTEMPTS = 60
_WORDS_TRIED = 12
_PLACES_TRIED = 60


def fill(sheet: HiddenSheet, rules: Rules, pools: Sequence[Sequence[str]], chance: Chance) -> HiddenSheet:
    """Adds the missing words and traps, or raises Refusal. Words come from the first pool while it has any that fit."""
    return Filler(rules, chance).fill(sheet, pools)


@dataclass(frozen=True)
class Filler:
    """Fills a sheet, putting each piece in the best scoring of `places_weighed` random places."""

    rules: Rules
    chance: Chance
    places_weighed: int = 1
    word_score: Callable[[tuple[Square, ...], HiddenSheet], float] = lambda _path, _sheet: 0
    trap_score: Callable[[Square, HiddenSheet], float] = lambda _square, _sheet: 0

    def fill(self, sheet: HiddenSheet, pools: Sequence[Sequence[str]]) -> HiddenSheet:
        pools = [pool for pool in pools if pool]
        for attempt in range(_ATTEMPTS):
            # A crowded sheet may have room only for short words.
            longest = 2 * SIZE - 1 if attempt < _ATTEMPTS // 2 else SHORTEST_WORD + 1
            if filled := self._attempt(sheet, pools, longest):
                return filled
        raise Refusal("L4", "no-room")

    def _attempt(self, sheet: HiddenSheet, pools: Sequence[Sequence[str]], longest: int) -> HiddenSheet | None:
        while len(sheet.words) < self.rules.words:
            placed = (
                Piece(word, path)
                for pool in pools
                for word in self._candidates(pool, sheet, longest)
                if (path := self._place(len(letters_of(word)), sheet))
            )
            word = next(placed, None)
            if word is None:
                return None
            sheet = replace(sheet, words=(*sheet.words, word))
        while len(sheet.traps) < self.rules.traps:
            trap = self._trap(sheet)
            if trap is None:
                return None
            sheet = replace(sheet, traps=(*sheet.traps, trap))
        return sheet

    def _candidates(self, pool: Sequence[str], sheet: HiddenSheet, longest: int) -> list[str]:
        used = {word.letters for word in sheet.words}
        shortest = self.rules.shortest_beside(map(len, used))
        draws, chance = 4 * _WORDS_TRIED, self.chance
        drawn = chance.shuffled(pool) if len(pool) <= draws else [chance.choice(pool) for _draw in range(draws)]
        return [
            word
            for word in drawn
            if shortest <= len(letters := letters_of(word)) <= longest
            and letters not in used
            and self.rules.language.spells(letters)
        ][:_WORDS_TRIED]

    def _place(self, length: int, sheet: HiddenSheet) -> tuple[Square, ...] | None:
        paths = islice(self._paths(length, _free(sheet)), self.places_weighed)
        return max(paths, key=lambda path: self.word_score(path, sheet), default=None)

    def _paths(self, length: int, free: list[Square]) -> Iterator[tuple[Square, ...]]:
        room = set(free)
        for _try in range(_PLACES_TRIED if free else 0):
            path = walk(self.chance.choice(free), _route(length - 1, self.rules, self.chance))
            if room.issuperset(path):
                yield path

    def _trap(self, sheet: HiddenSheet) -> Piece | None:
        free = _free(sheet)
        if not free:
            return None
        # A letter drawn from the words is as common as theirs, so it does not give the trap away.
        letter = self.chance.choice(self.chance.choice(sheet.words).letters)
        squares = [self.chance.choice(free) for _place in range(self.places_weighed)]
        return Piece(letter, (max(squares, key=lambda square: self.trap_score(square, sheet)),))


def _free(sheet: HiddenSheet) -> list[Square]:
    blocked = border(sheet.letters)
    return [square for square in SQUARES if square not in blocked and square not in sheet.letters]


def _route(length: int, rules: Rules, chance: Chance) -> list[Step]:
    """Draws a word's steps. Straight, an L and (at level 2) a zigzag come equally often."""
    step = chance.choice((RIGHT, DOWN))
    turns = chance.below(rules.level + 1)
    if turns > 1:
        turns += chance.below(max(1, length - 2))
    corners = chance.shuffled(range(1, length))[:turns]
    route = []
    for index in range(length):
        step = turned(step) if index in corners else step
        route.append(step)
    return route
