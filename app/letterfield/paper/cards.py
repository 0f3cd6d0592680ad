"""Hiding given words on one MY GAME card."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.letraplay.computer.hiding import fill
from letterfield.letraplay.hidden import HiddenSheet, Piece, letters_of
from letterfield.letraplay.rules import SHORTEST_WORD, Rules
from letterfield.letraplay.squares import DOWN, RIGHT, SIZE, SQUARES, Square, border, turned, walk

WORD_LENGTHS = range(SHORTEST_WORD, 2 * SIZE)
_ATTEMPTS = 12


def hide(wanted: Sequence[str], familiar: Sequence[str], rules: Rules, chance: Chance) -> HiddenSheet:
    """The first words of `wanted` if they fit together; else later ones, and familiar ones last of all."""
    short = [word for word in wanted if is_short(word)]
    wanted = [word for word in wanted if word not in short[1:]]
    first_choice = wanted[: rules.words]
    pools = [*([word] for word in wanted), familiar]
    ranks = {word: rank for rank, word in enumerate(wanted)}
    sheets = []
    for attempt in range(_ATTEMPTS):
        with suppress(Refusal):
            sheets.append(fill(_long_words(first_choice, chance, packed=attempt > 1), rules, pools, chance))
            if {word.text for word in sheets[-1].words}.issuperset(first_choice):
                break
    sheets = sheets or [fill(_long_words(first_choice[:1], chance, packed=True), rules, pools, chance)]
    best = min(sheets, key=lambda sheet: sum(ranks.get(word.text, 2 * len(ranks)) for word in sheet.words))
    return replace(best, house_words=frozenset(word.text for word in best.words if word.text in ranks))


def is_short(word: str) -> bool:
    """L2 allows one of these to a sheet."""
    return len(letters_of(word)) == SHORTEST_WORD


def _long_words(words: Sequence[str], chance: Chance, *, packed: bool) -> HiddenSheet:
    """`fill` tries places at random, and would seldom hit on the few that a long word has."""
    sheet = HiddenSheet()
    for word in sorted(words, key=len, reverse=True):
        length = len(letters_of(word))
        if length < SIZE - 1:
            continue
        blocked = border(sheet.letters).union(sheet.letters)
        if paths := [path for path in _paths(length) if blocked.isdisjoint(path)]:
            tried = [chance.choice(paths) for _try in range(12 if packed else 1)]
            path = min(tried, key=lambda path: len(border(path) - blocked))
            sheet = replace(sheet, words=(*sheet.words, Piece(word, path)))
    return sheet


@cache
def _paths(length: int) -> list[tuple[Square, ...]]:
    """Straight, or with one bend, which both levels allow."""
    routes = [[step] * run + [turned(step)] * (length - 1 - run) for step in (RIGHT, DOWN) for run in range(1, length)]
    return [path for route in routes for start in SQUARES if (path := walk(start, route))[-1].on_grid]
