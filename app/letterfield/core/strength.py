"""How well the computer plays."""

from enum import StrEnum

# The steps of strength. Every third has a name.
STEPS = range(1, 13)
_STEPS_APART = 3


class Strength(StrEnum):
    """The computer's strengths, weakest first. The values are part of the game file and of the command line."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def step(self) -> int:
        return (list(Strength).index(self) + 1) * _STEPS_APART

    @classmethod
    def nearest(cls, step: int) -> "Strength":
        return min(cls, key=lambda strength: abs(strength.step - step))


def step_of(strength: Strength | int) -> int:
    """The step of a strength that is given by name or by step. Raises ValueError for one that does not exist."""
    if not isinstance(strength, int):
        return Strength(strength).step
    if strength not in STEPS:
        raise ValueError(f"A step of strength is from {STEPS[0]} to {STEPS[-1]}, not {strength}.")
    return strength
