"""What each step of strength knows, and how far it reasons."""

from dataclasses import dataclass
from enum import Enum, auto

from letterfield.core.strength import Strength, step_of


class Exploration(Enum):
    """How a searcher picks a square when it has no letter to follow."""

    ANYWHERE = auto()
    # Where a word would still fit.
    ROOM = auto()
    # Where a word is likeliest.
    LIKELIEST = auto()


@dataclass(frozen=True)
class Skill:
    # Its words: a child's or the whole dictionary's, from this Zipf value up.
    simple_only: bool
    least_familiar: float
    # The chance that it gives to a word it has never met.
    doubt: float
    # How many letters of a word it must have before words come to mind.
    recall: int
    exploration: Exploration
    # If set, it works out each letter before it moves on, be it a trap's. It asks in the order of the printed sheet,
    # unless one question is at least this likely.
    skip_ahead_at: float | None = None
    # Learns the hider's habits from the words found so far.
    learns: bool = False


# By step. A low step lacks words and method, as a child does; it never blunders on purpose.
SKILLS = {
    1: Skill(True, 5.0, doubt=0.9, recall=5, exploration=Exploration.ANYWHERE, skip_ahead_at=1.0),
    2: Skill(True, 4.5, doubt=0.7, recall=3, exploration=Exploration.ANYWHERE, skip_ahead_at=0.7),
    3: Skill(True, 4.5, doubt=0.7, recall=3, exploration=Exploration.ANYWHERE, skip_ahead_at=0.5),
    4: Skill(True, 4.5, doubt=0.7, recall=3, exploration=Exploration.ANYWHERE, skip_ahead_at=0.0),
    5: Skill(True, 4.0, doubt=0.4, recall=2, exploration=Exploration.ANYWHERE, skip_ahead_at=0.0),
    6: Skill(True, 4.0, doubt=0.4, recall=2, exploration=Exploration.ROOM, skip_ahead_at=0.0),
    7: Skill(True, 3.5, doubt=0.4, recall=2, exploration=Exploration.ROOM, skip_ahead_at=0.0),
    8: Skill(False, 3.1, doubt=0.2, recall=2, exploration=Exploration.ROOM, skip_ahead_at=0.0),
    9: Skill(False, 3.0, doubt=0.1, recall=0, exploration=Exploration.ROOM, skip_ahead_at=0.0),
    10: Skill(False, 3.0, doubt=0.1, recall=0, exploration=Exploration.ROOM),
    11: Skill(False, 2.6, doubt=0.05, recall=0, exploration=Exploration.ROOM),
    12: Skill(False, 0.0, doubt=0.003, recall=0, exploration=Exploration.LIKELIEST, learns=True),
}


def skill_of(strength: Strength | int) -> Skill:
    return SKILLS[step_of(strength)]
