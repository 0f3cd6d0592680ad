"""What is a word, why not, what it means, and how familiar it is."""

from letterfield.lexicon.explanation import explain
from letterfield.lexicon.frequency import familiarity
from letterfield.lexicon.language import DEFAULT_LANGUAGE, LANGUAGES, Language
from letterfield.lexicon.lexicon import Lexicon, open_lexicon, unsuitable_words
from letterfield.lexicon.verdict import Dictionary, Reason, Verdict

__all__ = [
    "DEFAULT_LANGUAGE",
    "LANGUAGES",
    "Dictionary",
    "Language",
    "Lexicon",
    "Reason",
    "Verdict",
    "explain",
    "familiarity",
    "open_lexicon",
    "unsuitable_words",
]
