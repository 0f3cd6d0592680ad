"""Hiding words: a whole sheet as one of the strengths, or the rest of a sheet at random."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.cunning import place_cost, trap_cost
from letterfield.letraplay.computer.paths import bits_of, zone_of
from letterfield.letraplay.computer.picking import dictionary_pools, personal_pool
from letterfield.letraplay.hidden import HiddenSheet, Piece, letters_of
from letterfield.letraplay.rules import SHORTEST_WORD, Rules
from letterfield.letraplay.squares import DOWN, RIGHT, SIZE, SQUARES, Square, Step, border, turned, walk
from letterfield.lexicon import open_lexicon

_ATTEMPTS = 60
_WORDS_TRIED = 12
_PLACES_TRIED = 60
# A piece goes to the costliest of a few random places, never to the costliest of all, which could be foreseen.
_PLACES_WEIGHED = {Strength.EASY: 1, Strength.MEDIUM: 1, Strength.HARD: 2, Strength.EXPERT: 3}


def hide(
    rules: Rules, strength: Strength, seed: int, personal: Sequence[str] = (), banned: frozenset[str] = frozenset()
) -> HiddenSheet:
    """A whole sheet. Personal words come first, as house words where the dictionary refuses them."""
    chance = Chance(seed)
    pools = [personal_pool(personal, rules, banned), *dictionary_pools(rules, strength, banned, chance)]
    sheet = _Filler(rules, chance, _PLACES_WEIGHED[strength]).fill(HiddenSheet(), pools)
    lexicon = open_lexicon(rules.language, rules.dictionary)
    refused = frozenset(word.text for word in sheet.words if not lexicon.verdict(word.text).letraplay)
    return replace(sheet, house_words=refused)


def fill(sheet: HiddenSheet, rules: Rules, pools: Sequence[Sequence[str]], chance: Chance) -> HiddenSheet:
    """Adds the missing words and traps. Words come from the first pool for as long as it has any that fit."""
    return _Filler(rules, chance, places_weighed=1).fill(sheet, pools)


@dataclass(frozen=True)
class _Filler:
    rules: Rules
    chance: Chance
    places_weighed: int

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
        shortest = SHORTEST_WORD + any(len(letters) == SHORTEST_WORD for letters in used)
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
        paths = list(islice(self._paths(length, _free(sheet)), self.places_weighed))
        if len(paths) > 1:
            cleared = zone_of(bits_of(sheet.letters))
            return max(paths, key=lambda path: place_cost(bits_of(path), cleared))
        return paths[0] if paths else None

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
        if len(squares) > 1:
            cleared = zone_of(bits_of(sheet.letters))
            squares.sort(key=lambda square: -trap_cost(square.number, cleared))
        return Piece(letter, (squares[0],))


def _free(sheet: HiddenSheet) -> list[Square]:
    blocked = border(sheet.letters)
    return [square for square in SQUARES if square not in blocked and square not in sheet.letters]


def _route(length: int, rules: Rules, chance: Chance) -> list[Step]:
    """Straight, an L and (at level 2) a zigzag are drawn equally often."""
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
