"""Word lists for the pages' tests."""

from letterfield.lexicon.entry import ListLanguage, make_entry
from letterfield.lexicon.word_list import WordList

LONG_WORDS = """accommodate amateur awkward cemetery committee communication conscience dictionary embarrass environment
exaggerate government language Mediterranean mischievous misunderstanding necessary opportunity parliament pronunciation
responsibility restaurant rhythm sufficient"""
FRENCH = {"le chat": "cat", "l'école": "school", "un œuf": "egg", "le pain": "", "le côté": "side", "la côte": "coast"}
SPANISH = "año niña mañana señor montaña baño"
PHONICS = "cat dog pig hen sun bus"


def listed(words, language="en"):
    """A list, from words with spaces between them or from their meanings by spelling. None if there are no words."""
    meanings = dict.fromkeys(words.split(), "") if isinstance(words, str) else words
    entries = tuple(make_entry(word, meaning, ListLanguage(language)) for word, meaning in meanings.items())
    return WordList("", ListLanguage(language), entries) if entries else None
