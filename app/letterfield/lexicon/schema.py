"""The layout of a lexicon file, shared by the build that writes it and the lexicon that reads it."""

from enum import IntFlag

from letterfield.lexicon.verdict import Reason

FILE_NAME = "lexicon.sqlite"

# A reason is stored as its place here.
REASONS = (
    Reason.OK,
    Reason.UNKNOWN,
    Reason.PROPER_NOUN,
    Reason.VERB_FORM,
    Reason.PRONOUN,
    Reason.BRAND,
    Reason.ABBREVIATION,
    Reason.INTERJECTION,
    Reason.SOUND,
)


class Flag(IntFlag):
    WORDSPOT_EVERYDAY = 1
    WORDSPOT_FULL = 2
    OFFENSIVE = 4
    SENSITIVE = 8
    HIDEABLE = 16
    # Passed for the computer to use.
    FIT = 32
    # The meaning was written for the project, and is not WordNet's.
    WRITTEN = 64


# `everyday` and `full` are Letraplay's reasons. `rarity` runs from 0 to 100 and orders suggestions.
# `form` is a Form, for a word that takes its meaning from its base.
# `sounds` holds the fit words of Everyday, respelt by ear. `corrections` holds words with spaces between them.
TABLES = """
CREATE TABLE words (
    word TEXT PRIMARY KEY, everyday INT NOT NULL, full INT NOT NULL, flags INT NOT NULL, rarity INT NOT NULL,
    base TEXT, form INT, definition INT
) WITHOUT ROWID;
CREATE TABLE definitions (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE sounds (key TEXT, rarity INT, word TEXT, heard TEXT, PRIMARY KEY (key, rarity, word)) WITHOUT ROWID;
CREATE TABLE corrections (mistake TEXT PRIMARY KEY, words TEXT NOT NULL) WITHOUT ROWID;
"""
