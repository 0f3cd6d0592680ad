"""Why a game refuses a word, as one would tell a child."""

from letterfield.core.i18n import _
from letterfield.lexicon.verdict import Reason, Verdict


def explain(verdict: Verdict, *, wordspot: bool = False) -> str:
    """One sentence, or "" if the game takes the word. Says nothing of the offensive flag, which is a setting."""
    if verdict.wordspot if wordspot else verdict.letraplay:
        return ""
    return _sentence(verdict).format(word=verdict.accented or verdict.word, base=verdict.accented_base or verdict.base)


def _sentence(verdict: Verdict) -> str:
    match verdict.reason:
        case Reason.VERB_FORM if verdict.base:
            return _("{word} is a form of the verb {base}.")
        case Reason.VERB_FORM:
            return _("{word} is a form of a verb.")
        case Reason.PROPER_NOUN:
            return _("{word} is a name, written with a capital letter.")
        case Reason.PRONOUN:
            return _("{word} is a pronoun: a word that stands in for a person or a thing.")
        case Reason.BRAND:
            return _("{word} is a brand: the name of a company or of something that it sells.")
        case Reason.HYPHEN:
            return _("{word} has a hyphen in it.")
        case Reason.ABBREVIATION:
            return _("{word} is an abbreviation: it is short for something longer.")
        case Reason.INTERJECTION:
            return _("{word} is an interjection: a word that you call out by itself.")
        case Reason.SOUND:
            return _("{word} copies a sound.")
    if not verdict.word:
        return _("A word needs some letters.")
    if not verdict.word.isalpha():
        return _("A word has only letters: no spaces, numbers or signs.")
    return _("{word} is not in the dictionary.")
