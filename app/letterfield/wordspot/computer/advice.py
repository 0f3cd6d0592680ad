"""The turn that the coach recommends: a strong one, among words that the player is likely to know."""

from letterfield.core.chance import Chance
from letterfield.wordspot.computer.ease import ease
from letterfield.wordspot.computer.position import Option, Position
from letterfield.wordspot.computer.search import best_option, quick_score

# Levels of ease: a word that most players know, and one that is still worth learning.
_FAMILIAR = 3.5
_WORTH_LEARNING = 2.0
# In tenths of a token: the gain that makes a turn much better, and how far short of the best a good one may fall.
MUCH_BETTER = 20
_SLACK = 9


def by_ease(position: Position, least: float) -> list[Option]:
    """The explained words of at least that ease, easiest first."""
    rated = [(ease(option.mark.word, position.lexicon), option) for option in position.explained if option.mark]
    return [option for level, option in sorted(rated, key=lambda pair: -pair[0]) if level >= least]


def good_turns(position: Position) -> list[Option]:
    """The words that gain the most, or nearly, best first. An unfamiliar one has to win, or to gain far more."""
    every = by_ease(position, float("-inf"))
    if winning := [option for option in every if option.cost == position.tokens]:
        return winning
    familiar, rarer = by_ease(position, _FAMILIAR), by_ease(position, _WORTH_LEARNING)
    to_beat = max((quick_score(option) + MUCH_BETTER for option in familiar), default=0)
    words = [option for option in rarer if quick_score(option) > to_beat] or familiar or every
    words.sort(key=quick_score, reverse=True)
    return [option for option in words if quick_score(option) >= quick_score(words[0]) - _SLACK]


def advise(position: Position, chance: Chance, effort: int) -> Option:
    return best_option(position, good_turns(position), chance, effort, may_pass=False)
