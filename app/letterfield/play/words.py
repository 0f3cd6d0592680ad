"""The words that a new game is played with, as they were chosen at set-up."""

from typing import NamedTuple

from letterfield.core.chance import Chance
from letterfield.lexicon import Language
from letterfield.lexicon.word_list import WordList
from letterfield.storage.profile import Profile, language_of
from letterfield.storage.settings import AWAY, Settings


class ChosenWords(NamedTuple):
    language: Language
    # As much of the chosen list as the game may use and carry.
    word_list: WordList | None = None


def chosen_words(settings: Settings, list_key: str, profile: Profile, chance: Chance) -> ChosenWords:
    """A word list brings its own language."""
    word_list = profile.word_list(list_key)
    if word_list is None:
        return ChosenWords(language_of(settings))
    language = word_list.language.alphabet
    banned = profile.personal(language).value.banned
    return ChosenWords(language, word_list.for_game(banned, chance, to_send=settings.opponent == AWAY))
