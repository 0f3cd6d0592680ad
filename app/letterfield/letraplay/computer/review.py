"""The turning points of one seat's game, judged on what it could know at the time."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from letterfield.core.i18n import _
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.belief import Belief
from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.options import chance_of
from letterfield.letraplay.computer.player import chance_for, decide
from letterfield.letraplay.computer.reasons import CERTAIN, reason, request
from letterfield.letraplay.computer.skill import SKILLS
from letterfield.letraplay.deduction import ruled_out
from letterfield.letraplay.game import Game
from letterfield.letraplay.moves import ANY_LETTER, Ask, Move, Say
from letterfield.letraplay.view import Answer, Event, View

_MOST_FAULTS = 4
_MOST_OF_A_KIND = 2
# A game of more misses than this is sampled evenly.
_MOST_JUDGED = 120
# By how much a better move must have been likelier to get a YES.
_CLEARLY_BETTER = 0.25
# Remarks closer together than this many moves would mostly repeat each other.
_APART = 8
_GOOD_RUN = 6


@dataclass(frozen=True)
class Remark:
    # Into `game.moves`. The better move is legal in the position before that one.
    index: int
    better: Move | None
    text: str


class _Fault(NamedTuple):
    cost: float
    kind: str
    remark: Remark


def review(game: Game, seat: int, seed: int, banned: frozenset[str] = frozenset()) -> tuple[Remark, ...]:
    """The costliest misses and the best run, in the order of play."""
    misses = [
        (index, before, event)
        for index, before, event in _history(game)
        if event.seat == seat and event.answer in (Answer.NO, Answer.TOO_EARLY)
    ]
    # Newest first, so the sample always has the move that ended the game.
    sample = misses[:: -(-len(misses) // _MOST_JUDGED) or 1]
    faults = [fault for _i, before, event in sample if (fault := _judge(before.view(seat), event, seed, banned))]
    chosen: list[_Fault] = []
    for fault in sorted(faults, key=lambda fault: -fault.cost):
        apart = all(abs(fault.remark.index - other.remark.index) >= _APART for other in chosen)
        if apart and sum(other.kind == fault.kind for other in chosen) < _MOST_OF_A_KIND:
            chosen.append(fault)
    remarks = [*(fault.remark for fault in chosen[:_MOST_FAULTS]), *_best_run(game, seat)]
    return tuple(sorted(remarks, key=lambda remark: remark.index))


def _history(game: Game) -> Iterator[tuple[int, Game, Event]]:
    while game.previous and game.log.last:
        yield len(game.log) - 1, game.previous, game.log.last
        game = game.previous


def _judge(view: View, event: Event, seed: int, banned: frozenset[str]) -> _Fault | None:
    move, skill = event.move, SKILLS[Strength.EXPERT]
    assert isinstance(move, Ask | Say)
    belief = Belief(Evidence.of(view, event.seat), skill)
    better = decide(belief, skill, chance_for(view, seed))
    if better == move:
        return None
    chance = chance_of(belief, move)
    cost = chance_of(belief, better) - chance
    kind, verdict = _fault_in(belief, move, chance)
    if event.answer is Answer.TOO_EARLY:
        cost, kind, verdict = 9.0, "early", _("You said the word before you had worked out all its letters.")
    elif kind in ("spacing", "trap"):
        # Sure to be wasted, whatever else was on offer.
        cost = max(cost, 0.6)
    if cost < _CLEARLY_BETTER:
        return None
    advice = _("A better move: {request}").format(request=request(better, view.rules.language))
    return _Fault(cost, kind, Remark(len(view.log), better, f"{verdict} {advice} {reason(belief, better, banned)}"))


def _fault_in(belief: Belief, move: Ask | Say, chance: float) -> tuple[str, str]:
    evidence = belief.evidence
    if isinstance(move, Say):
        return "claim", _("That was unlikely to be the whole word.")
    if move.question == ANY_LETTER:
        if move.square in ruled_out(evidence.sheet, evidence.rules):
            kind, text = "spacing", _("{square} had to be empty: no word could go there, and pieces never touch.")
        else:
            kind, text = "square", _("There was a likelier question than a letter in {square}.")
    elif belief.in_word(move.square.number) < 1 - CERTAIN:
        kind, text = "trap", _("{square} was almost surely a trap, and traps need not be worked out.")
    elif chance < 1 - CERTAIN:
        kind, text = "letter", _("Hardly any word would have given a yes in {square}.")
    else:
        kind, text = "letter", _("That question about {square} was a gamble.")
    return kind, text.format(square=move.square)


def _best_run(game: Game, seat: int) -> list[Remark]:
    def good(numbered: tuple[int, Event]) -> bool:
        return numbered[1].seat == seat and numbered[1].answer is Answer.YES

    longest = max((list(run) for yes, run in groupby(enumerate(game.log), good) if yes), key=len, default=[])
    if len(longest) < _GOOD_RUN:
        return []
    text = _("Your best run started here: {count} answers in a row were yes.").format(count=len(longest))
    return [Remark(longest[0][0], None, text)]
