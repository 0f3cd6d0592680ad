"""Expert as a teacher: hints, the review of a game, and par."""

from dataclasses import replace

from letterfield.core.strength import Strength
from letterfield.letraplay.computer.hints import Hint, hint
from letterfield.letraplay.computer.paths import LONGEST, paths_by_form, paths_by_square
from letterfield.letraplay.computer.player import choose
from letterfield.letraplay.computer.review import Remark, review
from letterfield.letraplay.computer.skill import SKILLS
from letterfield.letraplay.computer.wordbook import wordbook
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import SHORTEST_WORD, Rules
from letterfield.lexicon import open_lexicon, unsuitable_words

__all__ = ["Hint", "Remark", "hint", "par", "review", "warm_up"]

_PAR_SEED = 0


def par(rules: Rules, sheet: HiddenSheet) -> int:
    """Expert's misses on the sheet, searching alone as seat 0."""
    # Rejecting an unknown word would end the search early.
    game = Game.start(rules, (replace(sheet, unknown=frozenset()),))
    while not game.outcome:
        game = game.play(choose(game.view(0), Strength.EXPERT, _PAR_SEED))
    return game.searches[0].misses


def warm_up(rules: Rules) -> None:
    """Loads what the first hit needs at any strength, so that no move or hint has to wait for it."""
    lexicon = open_lexicon(rules.language, rules.dictionary)
    paths_by_square(rules.level)
    paths_by_form(rules.level)
    unsuitable_words(open_lexicon(rules.language))
    for skill in SKILLS.values():
        book = wordbook(lexicon, skill.simple_only, skill.least_familiar)
        for length in range(SHORTEST_WORD, LONGEST + 1):
            book.of_length(length)
