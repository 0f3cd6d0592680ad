"""A new game, on the deal that was asked for (W1)."""

from collections.abc import Collection
from dataclasses import replace

from letterfield.core.chance import Chance
from letterfield.lexicon import open_lexicon
from letterfield.lexicon.word_list import WordList
from letterfield.wordspot.game import Game
from letterfield.wordspot.listed import plantable_words
from letterfield.wordspot.rich_deal import Deal, rich_deal
from letterfield.wordspot.rules import Rules
from letterfield.wordspot.tiles import deal


def deal_game(
    rules: Rules,
    chance: Chance,
    kind: Deal = Deal.RICH,
    word_list: WordList | None = None,
    *,
    banned: Collection[str] = (),
    first: int = 0,
    solo: bool = False,
) -> Game:
    """A word list brings its own language, and always a rich deal. Raises a Refusal if it cannot be planted."""
    if word_list:
        rules = replace(rules, language=word_list.language.alphabet)
    lexicon = open_lexicon(rules.language, rules.dictionary)
    if word_list or kind is Deal.RICH:
        tiles = rich_deal(lexicon, chance, plantable_words(word_list) if word_list else (), banned)
    else:
        tiles = deal(lexicon, chance)
    return Game.start(rules, tiles, first, solo=solo)
