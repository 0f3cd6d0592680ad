"""The kinds of inflection, and what to call each."""

from enum import IntEnum

from letterfield.core.i18n import _


class Form(IntEnum):
    """The values are stored in the lexicon file."""

    PLURAL = 1
    PRESENT = 2
    PAST = 3
    PAST_PARTICIPLE = 4
    ING = 5
    COMPARATIVE = 6
    SUPERLATIVE = 7
    FEMININE = 8
    FEMININE_PLURAL = 9
    CONJUGATED = 10
    REFLEXIVE = 11
    WITH_PRONOUN = 12


def form_in_words(form: Form, base: str) -> str:
    phrases = {
        Form.PLURAL: _("plural of {base}"),
        Form.PRESENT: _("present of {base}"),
        Form.PAST: _("past of {base}"),
        Form.PAST_PARTICIPLE: _("past participle of {base}"),
        Form.ING: _("-ing form of {base}"),
        Form.COMPARATIVE: _("comparative of {base}"),
        Form.SUPERLATIVE: _("superlative of {base}"),
        Form.FEMININE: _("feminine of {base}"),
        Form.FEMININE_PLURAL: _("feminine plural of {base}"),
        Form.CONJUGATED: _("form of the verb {base}"),
        Form.REFLEXIVE: _("reflexive of {base}"),
        Form.WITH_PRONOUN: _("form of the verb {base}, with a pronoun"),
    }
    return phrases[form].format(base=base)
