"""Hiding words at random: a whole sheet, or the rest of one."""

from collections.abc import Sequence
from dataclasses import replace

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.wordbook import unspeakable
from letterfield.letraplay.hidden import HiddenSheet, Piece, letters_of
from letterfield.letraplay.rules import SHORTEST_WORD, Rules
from letterfield.letraplay.squares import DOWN, RIGHT, SIZE, SQUARES, Square, Step, border, turned, walk
from letterfield.lexicon import open_lexicon

_ATTEMPTS = 60
_WORDS_TRIED = 12
_PLACES_TRIED = 60


def hide(
    rules: Rules, strength: Strength, seed: int, personal: Sequence[str] = (), banned: frozenset[str] = frozenset()
) -> HiddenSheet:
    """A whole sheet. Personal words come first, as house words where the dictionary refuses them."""
    lexicon = open_lexicon(rules.language, rules.dictionary)
    barred = unspeakable(rules.language) | banned
    pools = [[word for word in pool if word not in barred] for pool in (personal, lexicon.hideable())]
    sheet = fill(HiddenSheet(), rules, pools, Chance(seed))
    refused = frozenset(word.text for word in sheet.words if not lexicon.verdict(word.text).letraplay)
    return replace(sheet, house_words=refused)


def fill(sheet: HiddenSheet, rules: Rules, pools: Sequence[Sequence[str]], chance: Chance) -> HiddenSheet:
    """Adds the missing words and traps. Words come from the first pool for as long as it has any that fit."""
    pools = [pool for pool in pools if pool]
    for attempt in range(_ATTEMPTS):
        # A crowded sheet may have room only for short words.
        longest = 2 * SIZE - 1 if attempt < _ATTEMPTS // 2 else SHORTEST_WORD + 1
        if filled := _attempt(sheet, rules, pools, longest, chance):
            return filled
    raise Refusal("L4", "no-room")


def _attempt(
    sheet: HiddenSheet, rules: Rules, pools: Sequence[Sequence[str]], longest: int, chance: Chance
) -> HiddenSheet | None:
    while len(sheet.words) < rules.words:
        free = _free(sheet)
        placed = (
            Piece(word, path)
            for pool in pools
            for word in _candidates(pool, sheet, rules, longest, chance)
            if (path := _place(len(letters_of(word)), free, rules, chance))
        )
        word = next(placed, None)
        if word is None:
            return None
        sheet = replace(sheet, words=(*sheet.words, word))
    while len(sheet.traps) < rules.traps:
        free = _free(sheet)
        if not free:
            return None
        # A letter drawn from the words is as common as theirs, so it does not give the trap away.
        letter = chance.choice(chance.choice(sheet.words).letters)
        sheet = replace(sheet, traps=(*sheet.traps, Piece(letter, (chance.choice(free),))))
    return sheet


def _free(sheet: HiddenSheet) -> list[Square]:
    blocked = border(sheet.letters)
    return [square for square in SQUARES if square not in blocked and square not in sheet.letters]


def _candidates(pool: Sequence[str], sheet: HiddenSheet, rules: Rules, longest: int, chance: Chance) -> list[str]:
    used = {word.letters for word in sheet.words}
    shortest = SHORTEST_WORD + any(len(letters) == SHORTEST_WORD for letters in used)
    draws = 4 * _WORDS_TRIED
    drawn = chance.shuffled(pool) if len(pool) <= draws else [chance.choice(pool) for _draw in range(draws)]
    return [
        word
        for word in drawn
        if shortest <= len(letters := letters_of(word)) <= longest
        and letters not in used
        and rules.language.spells(letters)
    ][:_WORDS_TRIED]


def _place(length: int, free: list[Square], rules: Rules, chance: Chance) -> tuple[Square, ...] | None:
    room = set(free)
    for _try in range(_PLACES_TRIED if free else 0):
        path = walk(chance.choice(free), _route(length - 1, rules, chance))
        if room.issuperset(path):
            return path
    return None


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
