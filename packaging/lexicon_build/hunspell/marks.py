"""Decides which words are offensive or sensitive, and which the computer may use."""

from collections.abc import Collection

from letterfield.lexicon import Reason
from letterfield.lexicon.forms import Form
from letterfield.lexicon.schema import Flag
from lexicon_build.hunspell.labels import plurals
from lexicon_build.hunspell.source import Reading, Source
from lexicon_build.tables import Tables

# A longer verb form is never worth a row of its own: no board lets the computer find one.
_LONGEST_FIT_VERB_FORM = 9
UNMARKED = Flag(0)


class Marks:
    def __init__(self, source: Source, tables: Tables) -> None:
        self._tables = tables
        self._passed = (tables.passed | tables.definitions.keys()) - tables.unfit
        self._listed = dict.fromkeys(tables.sensitive, Flag.SENSITIVE) | dict.fromkeys(tables.offensive, Flag.OFFENSIVE)
        self._plurals = {form.spelling: mark for word, mark in self._listed.items() for form in plurals(word, source)}

    def spellings(self) -> set[str]:
        """The offensive words and their plurals, which are marked whether or not the source has them."""
        return {word for word, mark in (self._plurals | self._listed).items() if mark is Flag.OFFENSIVE}

    def mark(self, readings: Collection[Reading]) -> Flag:
        """The mark of some letters. A listed word always has its own; a form is spared if it is a passed word's too."""
        if any(reading.spelling in self._tables.innocent for reading in readings):
            return UNMARKED
        marks = {self._listed.get(reading.spelling) for reading in readings} - {None}
        if not marks:
            marks = {self._inherited(reading) for reading in readings} - {None}
            if marks and any(self._spares(reading, min(marks)) for reading in readings):
                return UNMARKED
        return min(marks, default=UNMARKED)

    def is_fit(self, reading: Reading) -> bool:
        """An inflection stands or falls with its base. Of verbs, only those with a meaning are conjugated."""
        if reading.unusual or reading.form is Form.WITH_PRONOUN:
            return False
        if reading.spelling in self._tables.unfit or not self._is_passed(reading):
            return False
        if reading.reason is Reason.VERB_FORM and reading.spelling not in self._tables.definitions:
            return reading.base in self._tables.definitions and len(reading.spelling) <= _LONGEST_FIT_VERB_FORM
        return True

    def _spares(self, reading: Reading, mark: Flag) -> bool:
        """Most forms of a verb are seldom met, so none excuses an obscenity: PUTES is not read as "vous pûtes"."""
        if mark is Flag.OFFENSIVE and reading.reason is Reason.VERB_FORM:
            return False
        return self._is_passed(reading) and not self._inherited(reading)

    def _inherited(self, reading: Reading) -> Flag | None:
        if reading.base in self._tables.innocent:
            return None
        return self._listed.get(reading.base) or self._plurals.get(reading.spelling)

    def _is_passed(self, reading: Reading) -> bool:
        base_passed = reading.base in self._passed and reading.base not in self._listed
        return not reading.rare and (base_passed or reading.spelling in self._passed)
