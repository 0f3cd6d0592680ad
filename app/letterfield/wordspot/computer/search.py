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
_FEW_GUESSES = 12
_MOST_GUESSES = 330
# A game that is won, or lost, in all but one playout of so many gets only a share of the effort.
_SETTLED = 16
_SETTLED_SHARE = 5


class Estimate(NamedTuple):
    """How a turn fared in the playouts."""

    wins: float
    margin: float


def quick_score(option: Option) -> int:
    """A turn's worth without looking ahead, in tenths of a token."""
    return 10 * option.cost + 5 * option.earns - 6 * (option.place is not None)


def best_option(position: Position, words: list[Option], chance: Chance, effort: int, may_pass: bool) -> Option:
    """The best of the words, or a pass. `effort` counts imagined turns."""
    for word in words:
        if word.cost == position.tokens:
            return word
    if position.pass_wins:
        return Option()
    if words:
        options = sorted(chance.shuffled(_distinct(words)), key=quick_score, reverse=True)[:_SHORTLIST]
        # With tiles left to draw, a pass is all but never better than a word.
        if may_pass and not position.view.pile_size:
            options.append(Option())
    else:
        options = [Option(), *map(Option, chance.shuffled(position.placements)[:_WAITING_PLACEMENTS])]
    if position.pass_loses:
        # However bad the alternative, the other player may yet slip.
        options = [option for option in options if option != Option()] or options
    return options[
        _successive_halving(Playouts(position, options), len(options), chance, effort) if len(options) > 1 else 0
    ]


def _successive_halving(playouts: Playouts, count: int, chance: Chance, effort: int) -> int:
    rounds = (count - 1).bit_length()
    alive, totals, wins = list(range(count)), [0] * count, [0] * count
    guesses = 0
    for _round in range(rounds):
        start = playouts.work
        for _ in range(_MOST_GUESSES):
            guess = playouts.guess(chance)
            guesses += 1
            for option in alive:
                margin = playouts.margin(option, guess)
                totals[option] += margin + _WIN * ((margin > 0) - (margin < 0))
                wins[option] += margin > 0
            shares = (playouts.work - start) * rounds / effort
            if guesses < _FEW_GUESSES:
                # The first playouts cost the most, since they work out the follow-ups.
                shares /= 2
            elif min(most := max(wins), guesses - most) * _SETTLED <= guesses:
                shares *= _SETTLED_SHARE
            if shares >= 1:
                break
        alive = sorted(alive, key=totals.__getitem__, reverse=True)[: (len(alive) + 1) // 2]
    return alive[0]


def estimates(position: Position, options: list[Option], chance: Chance, effort: int) -> list[Estimate]:
    playouts = Playouts(position, options)
    margins: list[list[int]] = [[] for _ in options]
    while len(margins[0]) < _MOST_GUESSES and playouts.work <= effort:
        guess = playouts.guess(chance)
        for option, results in enumerate(margins):
            results.append(playouts.margin(option, guess))
    return [Estimate(sum(margin > 0 for margin in each) / len(each), sum(each) / len(each)) for each in margins]


def _distinct(words: list[Option]) -> Iterable[Option]:
    """One word for each line: the first, if it spells one both ways."""
    found: dict[object, Option] = {}
    for option in words:
        assert option.mark
        found.setdefault((option.place, frozenset((option.mark.first, option.mark.last))), option)
    return found.values()
