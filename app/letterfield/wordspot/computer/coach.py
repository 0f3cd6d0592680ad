"""The coach: a hint during a game, and a review after it."""

from letterfield.wordspot.computer.hints import Hint, hint
from letterfield.wordspot.computer.reviews import Remark, review

__all__ = ["Hint", "Remark", "hint", "review"]
