"""What a printed grid must not spell by chance, in a language that may have no dictionary."""

from letterfield.lexicon import DEFAULT_LANGUAGE, Language, Lexicon, open_lexicon
from letterfield.lexicon.language import WITH_DICTIONARY

# Model-written, and only the short words, which are those that chance spells.
_WITHOUT_DICTIONARY = {
    "es": "ANO CACA CAGAR COÑO CULO JODER MEAR MIERDA PEDO PENE PIS POLLA PUTA PUTO SEXO TETA VERGA",
    "fr": "BITE CACA CHIER CON CONNE CUL MERDE NIQUE PEDE PIPI PISSE PUTAIN PUTE SALOPE SEXE ZIZI",
}


def screening_lexicon(language: Language) -> Lexicon:
    """The dictionary whose flagged words a grid must not spell: English, for a language that has none."""
    return open_lexicon(language if language.code in WITH_DICTIONARY else DEFAULT_LANGUAGE)


def other_rude_words(language: Language) -> frozenset[str]:
    """The language's own rude words, which `screening_lexicon` does not have."""
    return frozenset(_WITHOUT_DICTIONARY.get(language.code, "").split())
