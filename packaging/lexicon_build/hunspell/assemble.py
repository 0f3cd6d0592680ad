"""Brings a source and the tables together into one entry for each word."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from wordfreq import get_frequency_dict

from letterfield.lexicon import Reason
from letterfield.lexicon.forms import Form
from letterfield.lexicon.schema import Flag
from lexicon_build.database import Assembly, Entry, why_not_hideable
from lexicon_build.folding import quick_fold
from lexicon_build.hunspell.labels import labelled_readings
from lexicon_build.hunspell.marks import UNMARKED, Marks
from lexicon_build.hunspell.source import Reading, Source
from lexicon_build.hunspell.wording import faults_of_meanings
from lexicon_build.tables import Tables

_IN_WORDSPOT = (Reason.OK, Reason.PRONOUN, Reason.INTERJECTION, Reason.SOUND, Reason.VERB_FORM)
# Of several readings of some letters, the one whose reason comes first gives the verdict.
_RANK = {
    reason: rank
    for rank, reason in enumerate(
        (*_IN_WORDSPOT, Reason.BRAND, Reason.PROPER_NOUN, Reason.ABBREVIATION, Reason.UNKNOWN)
    )
}
_TAKEN = {
    (False, False): UNMARKED,
    (False, True): Flag.WORDSPOT_FULL,
    (True, True): Flag.WORDSPOT_EVERYDAY | Flag.WORDSPOT_FULL,
}


def assemble(source: Source, tables: Tables, rude_in_english: Collection[str] = ()) -> Assembly:
    fold, marks = quick_fold(source.language), Marks(source, tables)
    readings = labelled_readings(source, tables)
    for spelling in {*marks.spellings(), *map(str.lower, rude_in_english)} - readings.keys():
        readings[spelling] = [Reading(spelling, spelling, reason=Reason.UNKNOWN)]
    by_letters = defaultdict(list)
    for spelling in sorted(readings):
        by_letters[fold(spelling)] += readings[spelling]
    judge = _Judge(source, tables, marks)
    entries = {word: judge.entry(word, found) for word, found in by_letters.items() if source.language.spells(word)}

    for word in rude_in_english:
        if Flag.FIT | Flag.WRITTEN not in entries[word].flags:
            entries[word] = replace(entries[word], flags=entries[word].flags & ~Flag.FIT | Flag.RUDE_IN_ENGLISH)
    refused, hideable = [], set(tables.hideable)
    for spelling, text in tables.definitions.items():
        entry = entries.get(word := fold(spelling))
        if spelling in hideable and (fault := why_not_hideable(entry)):
            refused.append(f"hideable {spelling}: {fault}")
        elif not entry or entry.definition != text:
            refused.append(f"meaning of {spelling}: the word is unknown, offensive, a name, or has another's letters")
        elif spelling in hideable:
            entries[word] = replace(entry, flags=entry.flags | Flag.HIDEABLE)
    offensive = {word for word, entry in entries.items() if Flag.OFFENSIVE in entry.flags}
    for word, entry in entries.items():
        # A base is shown to the player, so an innocent word never names an offensive one.
        if entry.base in offensive:
            entries[word] = replace(entry, base=None, form=None)
    refused += faults_of_meanings(tables, source.language, offensive)
    return Assembly(list(entries.values()), _corrections(entries), refused)


def _corrections(entries: dict[str, Entry]) -> dict[str, list[str]]:
    """Plurals wrongly made by adding S, each with the right ones: CHEVALS with CHEVAUX."""
    corrections = defaultdict(list)
    for word, entry in entries.items():
        if entry.form is Form.PLURAL and Flag.FIT in entry.flags and f"{entry.base}S" not in entries:
            corrections[f"{entry.base}S"].append(word)
    return corrections


class _Judge:
    def __init__(self, source: Source, tables: Tables, marks: Marks) -> None:
        self._tables, self._marks, self._fold = tables, marks, quick_fold(source.language)
        self._hideable = frozenset(tables.hideable)
        # Only to choose among the spellings of one word. The file holds no frequency.
        self._frequency = get_frequency_dict(source.language.code)

    def entry(self, word: str, readings: list[Reading]) -> Entry:
        readings = sorted(readings, key=self._order) if len(readings) > 1 else readings
        main = readings[0]
        everyday = Reason.UNKNOWN if main.rare else main.reason
        full = min((reading.reason for reading in readings), key=_RANK.__getitem__)
        mark = self._marks.mark(readings)
        shown = self._with_meaning(readings)
        written = self._written_for(shown) if full in _IN_WORDSPOT and mark is not Flag.OFFENSIVE else None
        flags = _TAKEN[everyday in _IN_WORDSPOT, full in _IN_WORDSPOT] | mark
        if written:
            flags |= Flag.WRITTEN
        if everyday in _IN_WORDSPOT and not mark and self._marks.is_fit(shown):
            flags |= Flag.FIT
        base = self._fold(shown.base)
        # A form with a meaning of its own is not called a form, unless Letraplay must say why it refuses it.
        is_form = shown.form and base != word and (written != shown.spelling or everyday is Reason.VERB_FORM)
        usual = [reading for reading in readings if reading.rare == main.rare and reading.reason in _IN_WORDSPOT]
        return Entry(
            word,
            everyday,
            full,
            flags,
            self._rarity(shown),
            base if is_form else None,
            _named(shown.form) if is_form and written != shown.spelling else None,
            self._tables.definitions.get(written),
            tuple(dict.fromkeys(reading.spelling for reading in (shown, *usual))),
            self._tables.translations.get(written),
        )

    def _order(self, reading: Reading) -> tuple:
        written = self._tables.definitions
        return (
            reading.rare and reading.reason is not Reason.UNKNOWN,
            _RANK[reading.reason],
            reading.unusual,
            reading.spelling not in written,
            reading.base not in written,
            -self._frequency.get(reading.spelling, 0.0),
            reading.form is Form.WITH_PRONOUN,
            -self._frequency.get(reading.base, 0.0) if reading.reason is Reason.VERB_FORM else bool(reading.form),
        )

    def _with_meaning(self, readings: list[Reading]) -> Reading:
        """The main reading; or, if that has no meaning, one of the same spelling that has, such as a participle's."""
        main = readings[0]
        alike = (one for one in readings if one.spelling == main.spelling and not one.rare and self._written_for(one))
        return next(alike, main)

    def _written_for(self, reading: Reading) -> str | None:
        return next((word for word in (reading.spelling, reading.base) if word in self._tables.definitions), None)

    def _rarity(self, reading: Reading) -> int:
        """How unlikely a child is to have meant the word."""
        if reading.spelling in self._tables.first_words:
            return 0
        if reading.base in self._tables.first_words:
            of_base = 15
        else:
            of_base = 30 if reading.base in self._hideable else 42 if self._written_for(reading) else 60
        return of_base + (18 if reading.reason is Reason.VERB_FORM else 6 if reading.form else 0)


def _named(form: Form | None) -> Form | None:
    """A participle that agrees is not "the" past participle, so all are just called forms of their verb."""
    return Form.CONJUGATED if form is Form.PAST_PARTICIPLE else form
