"""How well the computer plays."""

from enum import StrEnum


class Strength(StrEnum):
    """The computer's strengths, weakest first. The values are part of the game file and of the command line."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
