"""The turn that the coach recommends: a strong one, among words that the player is likely to know."""

from letterfield.core.chance import Chance
from letterfield.wordspot.computer.ease import CASUAL, CHILD, WELL_READ, ease
from letterfield.wordspot.computer.position import Option, Position
from letterfield.wordspot.computer.search import best_option


def by_ease(position: Position, least: float) -> list[Option]:
    """The words of at least that ease, easiest first."""
    rated = [(ease(option.mark.word, position.lexicon), option) for option in position.words if option.mark]
    return [option for level, option in sorted(rated, key=lambda pair: -pair[0]) if level >= least]


def advise(position: Position, chance: Chance, effort: int, easiest: float = CHILD) -> Option:
    every = by_ease(position, float("-inf"))
    levels = (by_ease(position, level) for level in (CHILD, CASUAL, WELL_READ) if level <= easiest)
    words = next(filter(None, levels), every)
    # A word that wins is worth learning.
    winning = [option for option in every if option.cost == position.tokens]
    return best_option(position, winning or words, chance, effort, may_pass=False)
