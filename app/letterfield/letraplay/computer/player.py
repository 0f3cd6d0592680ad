"""The computer's next move."""

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.belief import Belief
from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.options import best_lead, exploring, spelling
from letterfield.letraplay.computer.paths import numbers, squares_of
from letterfield.letraplay.computer.skill import Exploration, Skill, skill_of
from letterfield.letraplay.computer.slots import room
from letterfield.letraplay.moves import ANY_LETTER, Ask, Move, Reject, Say
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.letraplay.view import View

# A lead this good is followed without a look at the rest of the grid.
_GOOD_LEAD = 0.6
# A searcher who does not weigh every square follows any lead but a hopeless one.
_WEAK_LEAD = 0.02
# Squares nearly as good as the best are as likely to be tried, so that a hider cannot learn the opening.
_NEARLY_AS_GOOD = 0.97


def choose(view: View, strength: Strength | int, seed: int) -> Move:
    """The move for `view.turn`. It depends on the arguments alone."""
    seat = seat_to_move(view)
    if view.disputed:
        return Reject(view.disputed[0])
    skill = skill_of(strength)
    return decide(Belief(Evidence.of(view, seat), skill), skill, chance_for(view, seed))


def seat_to_move(view: View) -> int:
    if view.turn is None:
        raise Refusal("L13", "game-over")
    return view.turn


def chance_for(view: View, seed: int) -> Chance:
    return Chance(Chance(seed).below(1 << 64) + 2 * len(view.log) + seat_to_move(view))


def decide(belief: Belief, skill: Skill, chance: Chance) -> Ask | Say:
    if skill.skip_ahead_at is not None and (move := _finish_letter(belief, skill.skip_ahead_at)):
        return move
    lead = best_lead(belief)
    weighs_squares = skill.exploration is Exploration.LIKELIEST
    if lead and lead.worth >= (_GOOD_LEAD if weighs_squares else _WEAK_LEAD):
        return lead.move
    if not weighs_squares and (squares := _worth_trying(belief, skill.exploration)):
        return Ask(chance.choice(squares), ANY_LETTER)
    fresh = exploring(belief)
    best = max((option.worth for option in fresh), default=0.0)
    if lead and lead.worth >= best:
        return lead.move
    return chance.choice([option for option in fresh if option.worth >= _NEARLY_AS_GOOD * best]).move


def _finish_letter(belief: Belief, skip_ahead_at: float) -> Ask | Say | None:
    for number in numbers(belief.evidence.layout.lettered):
        if options := list(spelling(belief, number)):
            likeliest = max(options, key=lambda option: option.chance)
            return (likeliest if likeliest.chance >= skip_ahead_at else options[0]).move
    return None


def _worth_trying(belief: Belief, exploration: Exploration) -> tuple[Square, ...]:
    fitting = room(belief.evidence.layout)
    if fitting and exploration is Exploration.ANYWHERE:
        return tuple(square for square in SQUARES if belief.evidence.sheet[square].untouched)
    return squares_of(fitting)
