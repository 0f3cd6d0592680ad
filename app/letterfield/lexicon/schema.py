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
    # One of the worst English words, in another language's file. It changes no verdict, but no board may spell it.
    RUDE_IN_ENGLISH = 128


# `everyday` and `full` are Letraplay's reasons. `rarity` runs from 0 to 100 and orders suggestions.
# `form` is a Form, for a word that takes its meaning from its base.
# `spelling` holds the ways of writing the letters, likeliest first, or is null if that is just the word in lower case.
# `sounds` holds the fit words of Everyday, respelt by ear. `corrections` holds words with spaces between them.
# A language with conjugations has too many verb forms for a row each, so those that are not fit are kept as `stems`
# and their `endings`. The view `conjugated` shows them as rows of `words`.
TABLES = f"""
CREATE TABLE words (
    word TEXT PRIMARY KEY, everyday INT NOT NULL, full INT NOT NULL, flags INT NOT NULL, rarity INT NOT NULL,
    base TEXT, form INT, definition INT, spelling TEXT
) WITHOUT ROWID;
CREATE TABLE definitions (id INTEGER PRIMARY KEY, text TEXT NOT NULL, translation TEXT);
CREATE TABLE sounds (key TEXT, rarity INT, word TEXT, heard TEXT, PRIMARY KEY (key, rarity, word)) WITHOUT ROWID;
CREATE TABLE corrections (mistake TEXT PRIMARY KEY, words TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE stems (
    stem TEXT, base TEXT, flags INT, pattern INT, definition INT, stem_spelling TEXT,
    PRIMARY KEY (stem, base, flags, pattern)
) WITHOUT ROWID;
CREATE TABLE endings (
    pattern INT, ending TEXT, form INT, ending_spelling TEXT, PRIMARY KEY (pattern, ending)
) WITHOUT ROWID;
CREATE VIEW conjugated AS SELECT
    stem, ending, stem || ending AS word, {REASONS.index(Reason.VERB_FORM)} AS everyday,
    {REASONS.index(Reason.VERB_FORM)} AS full, flags, base, form, definition,
    stem_spelling || replace(ending_spelling, ' ', ' ' || stem_spelling) AS spelling
FROM stems CROSS JOIN endings USING (pattern);
"""
