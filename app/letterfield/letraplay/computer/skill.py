"""What each strength knows, and how far it reasons."""

from dataclasses import dataclass
from enum import Enum, auto

from letterfield.core.strength import Strength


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


SKILLS = {
    Strength.EASY: Skill(True, 4.5, doubt=0.7, recall=3, exploration=Exploration.ANYWHERE, skip_ahead_at=0.7),
    Strength.MEDIUM: Skill(True, 4.0, doubt=0.4, recall=2, exploration=Exploration.ROOM, skip_ahead_at=0.0),
    Strength.HARD: Skill(False, 3.0, doubt=0.1, recall=0, exploration=Exploration.ROOM, skip_ahead_at=0.0),
    Strength.EXPERT: Skill(False, 0.0, doubt=0.003, recall=0, exploration=Exploration.LIKELIEST, learns=True),
}
