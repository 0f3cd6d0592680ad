"""How people write word lists in each language: its articles, its small words, and the names of its columns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Conventions:
    """The first three fields are regular expressions. The rest are words in lower case, with spaces between them."""

    articles: str
    # What may stand in brackets before an entry, as in "(to) run".
    asides: str = ""
    # A second ending, as in "amigo/a".
    endings: str = ""
    # What a column's heading may call the language, in any language.
    names: str = ""
    # Headings over words, over meanings, and over anything else.
    word_headings: str = ""
    meaning_headings: str = ""
    other_headings: str = ""
    # Headings that are as likely to be entries.
    loose_word_headings: str = ""
    loose_meaning_headings: str = ""
    # Words that show a line to be a title.
    title_words: str = ""
    # The small words that hold a phrase together, and those of them that are seldom in a line of words to learn.
    linking_words: str = ""
    joining_words: str = ""
    # Words with which a definition begins, and words within one.
    clue_openers: str = ""
    defining_words: str = ""


CONVENTIONS = {
    "en": Conventions(
        articles="the|an|a(?! (?:lot|few|bit|little|while)$)",
        asides="to|an?|the",
        names="english anglais inglés ingles englisch",
        word_headings="word words vocabulary vocab spelling spellings english term terms",
        meaning_headings="meaning meanings definition definitions translation translations clue",
        other_headings=(
            "no nr number id week unit lesson page level topic notes french german spanish italian portuguese"
        ),
        loose_word_headings="front question",
        loose_meaning_headings="back answer",
        title_words="words list spelling spellings vocab vocabulary homework term week",
        linking_words=(
            "a an the of to for in on at by with from and or but that which who where when is are as into than your you"
        ),
        joining_words="of a an the in on to",
        clue_openers="a an the to something someone very not",
        defining_words="that which who where used with for of from",
    ),
    "es": Conventions(
        articles="el|la|los|las|un|una|unos|unas",
        asides="el|la|se",
        endings="as?|es?",
        names="spanish español espanol espagnol spanisch",
        word_headings="vocabulario",
        other_headings="nº n.º núm número semana unidad",
        loose_word_headings="palabra palabras término",
        loose_meaning_headings="significado definición traducción",
        title_words="lista palabras vocabulario semana",
        linking_words="de del la el los las un una en y que con por para al se",
        joining_words="de la el en que",
        clue_openers="un una",
    ),
    "fr": Conventions(
        articles=r"le|la|les|l'|un|une|un\(e\)|des|du|de la|de l'",
        asides="le|la|une?|se",
        endings="es?|euse|t?rice|i?ère|i?ve|e?nne|ne|e?lle|le|se|te",
        names="french français francais francés französisch",
        word_headings="vocabulaire",
        other_headings="n° numéro semaine unité",
        loose_word_headings="mot mots terme",
        loose_meaning_headings="définition traduction sens",
        title_words="liste mots vocabulaire semaine",
        linking_words="de la le les du des un une en et que à au aux pour qui dans sur vous se",
        joining_words="de la le du à en vous que",
        clue_openers="un une",
    ),
    # Some of German, Italian, Portuguese, Dutch and Swedish.
    "other": Conventions(
        articles="der|die|das|ein|eine|il|lo|la|i|gli|le|l'|un|uno|una|un'|o|a|os|as|um|uma|de|het|een|en|ett",
        endings="as?|in",
        names="german deutsch italian italiano portuguese latin dutch",
        loose_word_headings="wort",
        loose_meaning_headings="bedeutung",
        title_words="vocabolario vocabulário",
        linking_words="der die das und mit von zu ein eine",
    ),
}


def any_words(field: str) -> frozenset[str]:
    """The words of this field in all languages, since a list's layout is found before its language is."""
    return frozenset(word for conventions in CONVENTIONS.values() for word in getattr(conventions, field).split())


def any_pattern(field: str) -> str:
    return "|".join(filter(None, (getattr(conventions, field) for conventions in CONVENTIONS.values())))
