"""The kinds of word that a language's examples may have, and the rulings (L5, L7) that go with them."""

from letterfield.core.i18n import N_, _
from letterfield.drawing.examples import Kinds, examples, group_of
from letterfield.lexicon import Language

# A word, what kind it is, and whether it counts.
Card = tuple[str, str, bool]

_NAMES = {
    "thing": N_("a thing"),
    "plural": N_("a plural"),
    "feminine": N_("a feminine"),
    "infinitive": N_("a plain verb"),
    "reflexive": N_("a plain verb"),
    "comparative": N_("comparing"),
    "thing-from-verb": N_("a thing"),
    "quality-from-verb": N_("describing"),
    "proper-noun": N_("a name"),
    "brand": N_("a brand"),
    "pronoun": N_("a pronoun"),
    "abbreviation": N_("an abbreviation"),
    "hyphen": N_("a hyphen"),
    "interjection": N_("an exclamation"),
    "sound": N_("a noise"),
    "verb-form": N_("a verb form"),
    "verb-with-pronoun": N_("a verb form"),
    "verb-form-and-tool": N_("a verb form, but also a tool"),
    "name-and-flower": N_("a name, but also a flower"),
    "pronoun-and-noun": N_("a pronoun, but also a noun"),
}
_RULINGS = {
    "comparative": N_("Words that compare, such as {word}, count too."),
    "feminine": N_("Feminines count too."),
    "reflexive": N_("A plain verb may be reflexive, as {word} is."),
    "quality-from-verb": N_("A word made from a verb counts if it names a thing, or describes one as {word} does."),
    "verb-with-pronoun": N_("{word}, with its pronouns joined on, is a verb form too."),
}


def cards(kinds: Kinds, *, count: bool) -> list[Card]:
    return [(word, _(_NAMES[kind]), count) for kind, word in kinds.items()]


def with_rulings(text: str, kinds: Kinds) -> str:
    return " ".join([text, *(_(_RULINGS[kind]).format(word=word) for kind, word in kinds.items() if kind in _RULINGS)])


def joined_letters_ruling(text: str, language: Language) -> str:
    return _("Joined letters take a square each: {word} is {letters}.").format(word=text, letters=language.fold(text))


def alphabet_rulings(language: Language) -> list[str]:
    """Sentences on how the language's words go on a grid. English needs none."""
    own = _("{letter} is a letter of its own, in group {number}.")
    marked = [letter for letter in language.consonants if not letter.isascii()]
    rulings = [own.format(letter=letter, number=group_of(letter, language)) for letter in marked]
    for word in examples(language).respelt:
        letters = language.fold(word)
        if len(letters) == len(word):
            rulings.append(_("Accents are left off: {word} is {letters}.").format(word=word, letters=letters))
        else:
            rulings.append(joined_letters_ruling(word, language))
    return rulings
