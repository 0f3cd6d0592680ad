"""The turning points of one seat's game, judged on what it could know at the time."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from letterfield.core.i18n import _
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.belief import Belief
from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.options import chance_of, spelling
from letterfield.letraplay.computer.paths import zone_of
from letterfield.letraplay.computer.player import chance_for, decide
from letterfield.letraplay.computer.reasons import ALMOST_SURE, reason, request
from letterfield.letraplay.computer.skill import skill_of
from letterfield.letraplay.computer.word_filter import is_unsuitable
from letterfield.letraplay.deduction import ruled_out
from letterfield.letraplay.game import Game
from letterfield.letraplay.moves import ANY_LETTER, Ask, Move, Say
from letterfield.letraplay.squares import Square
from letterfield.letraplay.view import Answer, Event, View

_MOST_FAULTS = 4
_MOST_OF_A_KIND = 2
# A game of more misses than this is sampled evenly.
_MOST_JUDGED = 250
# By how much a better move must have been likelier to get a YES.
_CLEARLY_BETTER = 0.25
_NEARLY = 0.2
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
    square: Square
    remark: Remark

    def repeats(self, other: "_Fault") -> bool:
        close = abs(self.remark.index - other.remark.index) < _APART
        return close or self.square == other.square or self.remark.better == other.remark.better


def review(game: Game, seat: int, seed: int, banned: frozenset[str] = frozenset()) -> tuple[Remark, ...]:
    """The costliest misses and the best run, in the order of play."""
    misses = [
        (before, event)
        for before, event in _history(game)
        if event.seat == seat and event.answer in (Answer.NO, Answer.TOO_EARLY)
    ]
    # Newest first, so the sample always has the move that ended the game.
    sample = misses[:: -(-len(misses) // _MOST_JUDGED) or 1]
    faults = [fault for before, event in sample if (fault := _judge(before.view(seat), event, seed, banned))]
    chosen: list[_Fault] = []
    for fault in sorted(faults, key=lambda fault: -fault.cost):
        if not any(map(fault.repeats, chosen)) and sum(other.kind == fault.kind for other in chosen) < _MOST_OF_A_KIND:
            chosen.append(fault)
    remarks = [*(fault.remark for fault in chosen[:_MOST_FAULTS]), *_best_run(game, seat)]
    return tuple(sorted(remarks, key=lambda remark: remark.index))


def _history(game: Game) -> Iterator[tuple[Game, Event]]:
    while game.previous and game.log.last:
        yield game.previous, game.log.last
        game = game.previous


def _judge(view: View, event: Event, seed: int, banned: frozenset[str]) -> _Fault | None:
    move, skill = event.move, skill_of(Strength.EXPERT)
    assert isinstance(move, Ask | Say)
    belief = Belief(Evidence.of(view, event.seat), skill)
    better = _instead_of(move, decide(belief, skill, chance_for(view, seed)), belief)
    chance = chance_of(belief, move)
    # A fair gamble would often have been needed later anyway, so it weighs less than a hopeless one.
    cost = (chance_of(belief, better) - chance) * (1 - chance)
    kind, verdict = _fault_in(belief, move, chance, better)
    if event.answer is Answer.TOO_EARLY:
        cost, kind, verdict = 9.0, "early", _("You said the word before you had worked out all its letters.")
    elif kind in ("spacing", "trap"):
        # Sure to be wasted, whatever else was on offer.
        cost = max(cost, 0.6)
    rude = isinstance(better, Say) and is_unsuitable(better.word, view.rules.language)
    if cost < _CLEARLY_BETTER or better == move or rude:
        return None
    advice = _("A better move: {request}").format(request=request(better, view.rules.language))
    text = f"{verdict} {advice} {reason(belief, better, banned)}"
    return _Fault(cost, kind, move.square, Remark(len(view.log), better, text))


def _instead_of(move: Ask | Say, best: Ask | Say, belief: Belief) -> Ask | Say:
    """The move to suggest. One about the same square teaches more, so it wins if it is nearly as good."""
    options = spelling(belief, move.square.number) if belief.in_word(move.square.number) > 0.5 else ()
    same_square = max(options, key=lambda option: option.chance, default=None)
    return same_square.move if same_square and same_square.chance >= chance_of(belief, best) - _NEARLY else best


def _fault_in(belief: Belief, move: Ask | Say, chance: float, better: Ask | Say) -> tuple[str, str]:
    evidence = belief.evidence
    if isinstance(move, Say):
        return "claim", _("That was unlikely to be the whole word.")
    if move.question == ANY_LETTER:
        followed = zone_of(evidence.layout.lettered)
        if move.square in ruled_out(evidence.sheet, evidence.rules):
            kind, text = "spacing", _("{square} had to be empty: no word could go there, and pieces never touch.")
        elif followed >> better.square.number & 1 and not followed >> move.square.number & 1:
            kind, text = "lead", _("You tried {square} while you still had letters to follow up.")
        else:
            kind, text = "square", _("Another question looked likelier than a letter in {square}.")
    elif belief.in_word(move.square.number) < 1 - ALMOST_SURE:
        kind, text = "trap", _("{square} was almost surely a trap, and traps need not be worked out.")
    elif chance < 1 - ALMOST_SURE:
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
