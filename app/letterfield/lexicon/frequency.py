"""How familiar a word is."""

from collections.abc import Iterable

from letterfield.lexicon.language import DEFAULT_LANGUAGE, Language
from letterfield.lexicon.lexicon import open_lexicon

# The Zipf frequency of a word that most players know.
FAMILIAR = 3.5


def familiarity(word: str, language: Language = DEFAULT_LANGUAGE) -> float:
    """The Zipf frequency: 0 for a word never seen, 3 for once in a million words, 6 for once in a thousand."""
    # Loading wordfreq costs far more time and memory than all the rest of the lexicon, so only its users pay.
    from wordfreq import zipf_frequency

    return float(zipf_frequency(_spelling(word, language), language.code))


def familiarities(words: Iterable[str], language: Language) -> dict[str, float]:
    """The `familiarity` of many folded words, at a fraction of the cost."""
    from wordfreq import freq_to_zipf, get_frequency_dict

    frequencies, accented = get_frequency_dict(language.code), open_lexicon(language).accented_words()
    # wordfreq has only a few hundred different frequencies.
    zipfs = {frequency: round(freq_to_zipf(frequency), 2) for frequency in set(frequencies.values())}
    return {word: zipfs.get(frequencies.get(accented.get(word) or word.lower(), 0.0), 0.0) for word in words}


def is_familiar(word: str, language: Language = DEFAULT_LANGUAGE) -> bool:
    """Whether `familiarity` is at least FAMILIAR. This loads only wordfreq's short list, which ends at 3."""
    from wordfreq import zipf_frequency

    return float(zipf_frequency(_spelling(word, language), language.code, "small")) >= FAMILIAR


def _spelling(word: str, language: Language) -> str:
    """wordfreq knows élève well, and ELEVE hardly at all."""
    return open_lexicon(language).spelling(word) if language.has_accents else word
