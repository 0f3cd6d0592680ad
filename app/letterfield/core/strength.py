"""How well the computer plays."""

from enum import StrEnum


class Strength(StrEnum):
    """Weakest first. The values are part of the game file and of the command line."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
