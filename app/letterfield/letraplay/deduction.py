"""Squares that cannot hold a letter, by shape (L3) and spacing (L4) alone."""

from letterfield.letraplay.rules import Rules
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.squares import AROUND, DOWN, RIGHT, SQUARES, Square, border


def ruled_out(sheet: SearchSheet, rules: Rules) -> frozenset[Square]:
    lettered = {square for square in SQUARES if sheet[square].holds_letter}
    return frozenset(
        square
        for square in border(lettered)
        if sheet[square].untouched and not _could_be_one_word(_touching(square, lettered), sheet, rules)
    )


def _touching(square: Square, lettered: set[Square]) -> list[Square]:
    """The letters that touch, even at a corner, and so belong to one word, in the order it would visit them."""
    group, edge = {square}, [square]
    while edge:
        joined = AROUND[edge.pop()] & lettered - group
        group |= joined
        edge += joined
    return sorted(group, key=sum)


def _could_be_one_word(group: list[Square], sheet: SearchSheet, rules: Rules) -> bool:
    if any(sheet.found_at(square) for square in group) or sheet.starts.intersection(group[1:]):
        return False
    paths = [[group[0]]]
    for goal in group[1:]:
        paths = [path + link for path in paths for link in _links(path[-1], goal, sheet)]
    return any(rules.allows_shape(path) for path in paths)


def _links(start: Square, goal: Square, sheet: SearchSheet) -> list[list[Square]]:
    onward = [start.moved(RIGHT), start.moved(DOWN)]
    if goal in onward:
        return [[goal]]
    if goal == start.moved((1, 1)):
        return [[corner, goal] for corner in onward if not sheet[corner].empty]
    return []
