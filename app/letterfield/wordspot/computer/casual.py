"""The steps below expert. They know fewer words and overlook some, and choose sensibly among the rest."""

from dataclasses import dataclass

from letterfield.core.chance import Chance
from letterfield.wordspot.board import SHORTEST_WORD
from letterfield.wordspot.computer.ease import CASUAL, CHILD, WELL_READ, ease
from letterfield.wordspot.computer.position import Option, Position, is_backwards, is_diagonal, spots_of
from letterfield.wordspot.computer.search import quick_score

_ODDS = 1 << 20
_WEIGHED = 12
# In tenths of a token: each token of the best reply, and a reply that wins.
_REPLY_TOKEN = 6
_WINNING_REPLY = 1000
# Rather than pass, a player recalls a word of up to this much less ease. Without that, endings drag.
_EASE_SLACK = 1.2


@dataclass(frozen=True)
class Skill:
    # The least ease of a word that it knows.
    knows: float
    # The chance of seeing a short word that reads across or down, and the factor for each thing that hides one.
    sees: float
    backwards: float
    diagonal: float
    each_extra_letter: float
    needs_a_tile: float
    # For each letter without a token: a beginner's eye stays where the tokens are.
    each_bare_letter: float = 1
    values_tiles: bool = False
    weighs_reply: bool = False


# By step. A low step lacks words and overlooks them, as a child does; it never blunders on purpose.
SKILLS = {
    1: Skill(CHILD, 1, 0.25, 0.3, 0.55, 0.3, each_bare_letter=0.46),
    2: Skill(4.3, 0.9, 0.28, 0.33, 0.58, 0.33, each_bare_letter=0.58),
    3: Skill(4.2, 0.82, 0.31, 0.36, 0.6, 0.35, each_bare_letter=0.69),
    4: Skill(4.1, 0.8, 0.35, 0.4, 0.62, 0.37, each_bare_letter=0.78),
    5: Skill(CASUAL, 0.7, 0.4, 0.45, 0.65, 0.4, each_bare_letter=0.86, values_tiles=True),
    6: Skill(3.7, 0.7, 0.44, 0.49, 0.68, 0.43, each_bare_letter=0.945, values_tiles=True),
    7: Skill(3.65, 0.7, 0.45, 0.5, 0.69, 0.45, values_tiles=True),
    8: Skill(3.5, 0.73, 0.48, 0.53, 0.72, 0.48, values_tiles=True),
    9: Skill(3.3, 0.78, 0.53, 0.58, 0.76, 0.53, values_tiles=True),
    10: Skill(WELL_READ, 0.85, 0.61, 0.66, 0.81, 0.62, values_tiles=True, weighs_reply=True),
    11: Skill(2.6, 0.9, 0.7, 0.75, 0.87, 0.75, values_tiles=True, weighs_reply=True),
}


def casual_option(position: Position, skill: Skill, chance: Chance) -> Option:
    if position.pass_wins:
        return Option()
    levels = {option: ease(option.mark.word, position.lexicon) for option in position.explained if option.mark}
    best_known = max(levels.values(), default=0)
    if best_known < skill.knows - _EASE_SLACK:
        return _stuck(position, chance)
    known = [option for option, level in levels.items() if level >= min(skill.knows, best_known)]
    # How long each word would take to find. One who has seen nothing in the usual time keeps looking.
    delays = {option: chance.below(_ODDS) / _ODDS / _visibility(option, skill) for option in known}
    known.sort(key=delays.__getitem__)
    seen = [option for option in known if delays[option] < 1] or known[:1]
    for option in seen:
        if option.cost == position.tokens:
            return option
    if not skill.values_tiles:
        return max(seen, key=lambda option: (option.cost, not option.place))
    seen.sort(key=quick_score, reverse=True)
    if not skill.weighs_reply or position.view.solo:
        return seen[0]
    return max(seen[:_WEIGHED], key=lambda option: quick_score(option) - _best_reply(position, option, seen))


def _visibility(option: Option, skill: Skill) -> float:
    assert option.mark
    chance = skill.sees
    for factor, times in (
        (skill.backwards, is_backwards(option.mark)),
        (skill.diagonal, is_diagonal(option.mark)),
        (skill.each_extra_letter, len(option.mark.word) - SHORTEST_WORD),
        (skill.needs_a_tile, option.place is not None),
        (skill.each_bare_letter, option.cost),
    ):
        for _ in range(times):
            chance *= factor
    return chance


def _best_reply(position: Position, option: Option, seen: list[Option]) -> int:
    """What the best of the words that it has seen would be worth to the other player, in tenths of a token."""
    assert option.mark
    board, best = position.view.board, 0
    covering = {spot for spot in spots_of(option.mark) if spot not in board or board.token(spot) is None}
    for reply in seen:
        if reply.mark and reply.place in (None, option.place):
            cost = reply.cost - len(covering.intersection(spots_of(reply.mark)))
            if cost == position.other_tokens:
                return _WINNING_REPLY
            if 0 < cost < position.other_tokens:
                best = max(best, _REPLY_TOKEN * cost)
    return best


def _stuck(position: Position, chance: Chance) -> Option:
    """The turn without a word. With no pile, a placed tile brings new letters and puts off a lost ending (W9)."""
    behind = position.tokens >= position.other_tokens
    if not position.view.pile_size and (behind or position.pass_ends_game) and position.placements:
        return Option(chance.choice(position.placements))
    return Option()
