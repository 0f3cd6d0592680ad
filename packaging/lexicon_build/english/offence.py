"""Spreads the offensive and sensitive tables over their inflections and compounds."""

from collections.abc import Collection

from lexicon_build.english.morphology import Morphology, s_forms, suffixed
from lexicon_build.english.wordnet import Part
from lexicon_build.tables import Tables

# No innocent word contains one of these, apart from the few in innocent.txt.
_ROOTS = ("FUCK", "SHIT", "CUNT", "NIGGER", "BITCH", "WHORE", "ASSHOLE", "ARSEHOLE", "COCKSUCK", "JIZZ", "DILDO")
# Whatever starts with one of these is sensitive.
_SENSITIVE_STARTS = (
    *("CLITOR", "CRETIN", "EROTIC", "EROTIZ", "EROTOG", "EROTOM", "FORNICAT", "MASTURB", "NIGGARD", "ORGAS"),
    *("PAEDERAST", "PAEDOPHIL", "PEDERAST", "PEDOPHIL", "PHALL", "PORN", "PROSTITUT", "SEXOLOG", "SEXUAL", "SODOM"),
    *("VAGIN", "VULV"),
)


def offensive_forms(
    tables: Tables, morphology: Morphology, ordinary: Collection[str], names: Collection[str]
) -> set[str]:
    """`ordinary` is every lower-case word and `names` every other known one. Forms that neither has are flagged too."""
    stems = (
        set(tables.offensive) | {word for word in ordinary if any(root in word for root in _ROOTS)}
    ) - tables.innocent
    forms = stems | _listed_inflections(stems, morphology, ordinary)
    for stem in tables.offensive:
        made = s_forms(stem)
        if not stem.endswith(("S", "ED", "ING", "ER", "Y")) or stem.endswith("SS"):
            made += suffixed(stem, "ED") + suffixed(stem, "ING")
        for form in made:
            # A slur may be listed with a capital, and then its plural is too. Any other name is somebody's own.
            if not (morphology.parts(form) or morphology.bases(form) or (form in names and stem not in names)):
                forms.add(form)
    forms -= tables.innocent
    # Once more, for the plurals of forms in ING.
    return (forms | _listed_inflections(forms, morphology, ordinary)) - tables.innocent


def sensitive_forms(tables: Tables, morphology: Morphology, ordinary: Collection[str]) -> set[str]:
    stems = {*tables.sensitive, *(word for word in ordinary if word.startswith(_SENSITIVE_STARTS))}
    return stems | _listed_inflections(stems, morphology, ordinary)


def _listed_inflections(stems: set[str], morphology: Morphology, ordinary: Collection[str]) -> set[str]:
    """A form that also belongs to a commoner innocent word is left alone: SPICES is from SPICE."""
    forms = set()
    for word in ordinary:
        bases = morphology.bases(word)
        if bases and bases[0].base in stems and (bases[0].part is not Part.ADJECTIVE or bases[0].base.endswith("Y")):
            forms.add(word)
    return forms
