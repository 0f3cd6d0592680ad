"""Looks ahead: plays each promising turn out many times, dropping the worse half after each round."""

from collections.abc import Iterable
from typing import NamedTuple

from letterfield.core.chance import Chance
from letterfield.wordspot.computer.playout import Playouts
from letterfield.wordspot.computer.position import Option, Position

_SHORTLIST = 16
_WAITING_PLACEMENTS = 6
# Winning counts as this many tokens, on top of the score.
_WIN = 6
_MOST_GUESSES = 160


class Prospect(NamedTuple):
    """How a turn fared in the playouts."""

    wins: float
    margin: float


def promise(option: Option) -> int:
    """A first impression, in tenths of a token."""
    return 10 * option.cost + 7 * option.earns - 6 * (option.place is not None)


def best_option(position: Position, words: list[Option], chance: Chance, effort: int, may_pass: bool) -> Option:
    """The best of the words, or a pass. `effort` counts imagined turns."""
    for word in words:
        if word.cost == position.tokens:
            return word
    if position.pass_wins:
        return Option()
    options = sorted(chance.shuffled(_distinct(words)), key=promise, reverse=True)[:_SHORTLIST]
    if not words:
        options = [Option(place) for place in chance.shuffled(position.placements)[:_WAITING_PLACEMENTS]]
    if may_pass or not words:
        options.insert(len(words) and len(options), Option())
    if len(options) == 1:
        return options[0]
    playouts = Playouts(position, options)
    totals = dict.fromkeys(range(len(options)), 0)
    rounds = max(1, (len(options) - 2).bit_length())
    for number in range(1, rounds + 1):
        for _ in range(_MOST_GUESSES):
            guess = playouts.guess(chance)
            for option in totals:
                margin = playouts.margin(option, guess)
                totals[option] += margin + _WIN * ((margin > 0) - (margin < 0))
            if playouts.work * rounds >= effort * number:
                break
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {option: totals[option] for option in ranked[: max(2, len(ranked) // 2)]}
    return options[next(iter(totals))]


def prospects(position: Position, options: list[Option], chance: Chance, effort: int) -> list[Prospect]:
    playouts = Playouts(position, options)
    margins: list[list[int]] = [[] for _ in options]
    while len(margins[0]) < _MOST_GUESSES and playouts.work <= effort:
        guess = playouts.guess(chance)
        for option, results in enumerate(margins):
            results.append(playouts.margin(option, guess))
    return [Prospect(sum(margin > 0 for margin in each) / len(each), sum(each) / len(each)) for each in margins]


def _distinct(words: list[Option]) -> Iterable[Option]:
    """The first reading of each line."""
    found: dict[object, Option] = {}
    for option in words:
        assert option.mark
        found.setdefault((option.place, frozenset((option.mark.first, option.mark.last))), option)
    return found.values()
