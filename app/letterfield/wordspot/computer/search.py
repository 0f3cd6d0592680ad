"""Looks ahead: plays each promising turn out many times, dropping the worse half after each round."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from letterfield.core.chance import Chance
from letterfield.wordspot.computer.playout import Playouts
from letterfield.wordspot.computer.position import Option, Position

_SHORTLIST = 16
_WAITING_PLACEMENTS = 6
# Winning counts as this many tokens, on top of the score.
_WIN = 20
_FEW_GUESSES = 12
_MOST_GUESSES = 330
# A game that is won, or lost, in all but one playout of so many gets only a share of the effort.
_SETTLED = 16
_SETTLED_SHARE = 5
# So many placements of a spare tile are tried with so many words; the best few then get a share of the effort.
_SPARE_PLACEMENTS = 48
_SPARE_WORDS = 2
_SPARE_SHORTLIST = 6
_SPARE_SHARE = 0.4
_GLANCES = 8
_TURNS_OF_A_GLANCE = 3


class Estimate(NamedTuple):
    """How a turn fared in the playouts."""

    wins: float
    margin: float


def quick_score(option: Option) -> int:
    """A turn's worth without looking ahead, in tenths of a token."""
    return 10 * option.cost + 5 * option.earns - 6 * (option.place is not None)


def best_option(position: Position, words: list[Option], chance: Chance, effort: int, *, cunning: bool) -> Option:
    """The best of the words, or a pass. `effort` counts imagined turns.

    A `cunning` player may pass though it has a word, or place a tile that its word does not need.
    """
    for word in words:
        if word.cost == position.tokens:
            return word
    if position.pass_wins:
        return Option()
    if words:
        options = sorted(chance.shuffled(_distinct(words)), key=quick_score, reverse=True)[:_SHORTLIST]
        # With tiles left to draw, a pass is all but never better than a word.
        if cunning and not position.view.pile_size:
            options.append(Option())
    else:
        options = [Option(), *map(Option, chance.shuffled(position.placements)[:_WAITING_PLACEMENTS])]
    if position.pass_loses:
        # However bad the alternative, the other player may yet slip.
        options = [option for option in options if option != Option()] or options
    on_board = {option for option in options if option.mark and not option.place}
    spare = position.placements if cunning and on_board and not position.view.solo else []
    if len(options) == 1 and not spare:
        return options[0]
    if not spare:
        return _ranked(Playouts(position, options), options, chance, effort)[0]
    spare = chance.shuffled(spare)[:_SPARE_PLACEMENTS]
    playouts = Playouts(position, [*options, *map(Option, spare)])
    ranked = _ranked(playouts, options, chance, effort * (1 - _SPARE_SHARE))
    # A tile that the word does not need may prepare the next word, or fill a slot that the other player could use.
    marks = [option for option in ranked if option in on_board][:_SPARE_WORDS]
    tried = [replace(mark, place=place) for place in spare for mark in marks]
    return _ranked(playouts, ranked[:2] + _promising(playouts, tried, chance), chance, effort * _SPARE_SHARE)[0]


def _promising(playouts: Playouts, options: list[Option], chance: Chance) -> list[Option]:
    """The few that lead by most after the reply and the next word."""
    guesses = [playouts.guess(chance) for _ in range(_GLANCES)]
    leads = {
        option: sum(playouts.margin(word, guess, _TURNS_OF_A_GLANCE) for guess in guesses)
        for option, word in zip(options, map(playouts.word, options), strict=True)
    }
    return sorted(options, key=leads.__getitem__, reverse=True)[:_SPARE_SHORTLIST]


def _ranked(playouts: Playouts, options: list[Option], chance: Chance, effort: float) -> list[Option]:
    """Best first, by successive halving."""
    count, words = len(options), list(map(playouts.word, options))
    rounds = (count - 1).bit_length()
    order, totals, wins = list(range(count)), [0] * count, [0] * count
    guesses = 0
    for _round in range(rounds):
        start, alive = playouts.work, order[:count]
        for _ in range(_MOST_GUESSES):
            guess = playouts.guess(chance)
            guesses += 1
            for option in alive:
                margin = playouts.margin(words[option], guess)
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
        order[:count] = sorted(alive, key=totals.__getitem__, reverse=True)
        count = (count + 1) // 2
    return [options[number] for number in order]


def estimates(position: Position, options: list[Option], chance: Chance, effort: int) -> list[Estimate]:
    playouts = Playouts(position, options)
    words = list(map(playouts.word, options))
    margins: list[list[int]] = [[] for _ in options]
    while len(margins[0]) < _MOST_GUESSES and playouts.work <= effort:
        guess = playouts.guess(chance)
        for word, results in zip(words, margins, strict=True):
            results.append(playouts.margin(word, guess))
    return [Estimate(sum(margin > 0 for margin in each) / len(each), sum(each) / len(each)) for each in margins]


def _distinct(words: list[Option]) -> Iterable[Option]:
    """One word for each line: the first, if it spells one both ways."""
    found: dict[object, Option] = {}
    for option in words:
        assert option.mark
        found.setdefault((option.place, frozenset((option.mark.first, option.mark.last))), option)
    return found.values()
