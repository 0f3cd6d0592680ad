"""Corrects a source's readings by the project's tables."""

from collections import defaultdict

from letterfield.lexicon import Reason
from letterfield.lexicon.forms import Form
from lexicon_build.hunspell.source import Reading, Source
from lexicon_build.tables import Tables

# Each spelling's readings.
Readings = dict[str, list[Reading]]


def labelled_readings(source: Source, tables: Tables) -> Readings:
    readings: Readings = defaultdict(list)
    for reading in source.readings():
        if reading.spelling not in tables.dropped and reading.base not in tables.dropped:
            rare = reading.base in tables.full_only or (reading.spelling in tables.full_only and not reading.form)
            readings[reading.spelling].append(reading._replace(rare=True) if rare else reading)
    for word, kinds in tables.added.items():
        for reading in [Reading(word, word), *(form for kind in kinds for form in source.inflect(word, kind))]:
            readings[reading.spelling].append(reading)
    _keep_verb_forms_only(readings, source, tables)
    for word in sorted(tables.own_right):
        for reading in _family(word, readings, source):
            readings[reading.spelling].append(reading)
    _overrule_by_class(readings, source, tables)
    _follow_written_words(readings, source, tables)
    return {spelling: found for spelling, found in readings.items() if found}


def plurals(word: str, source: Source) -> list[Reading]:
    return [reading for reading in source.inflect(word, "N") if reading.form]


def _keep_verb_forms_only(readings: Readings, source: Source, tables: Tables) -> None:
    for word in sorted(tables.verb_forms):
        if not _is_verb_form(readings[word]):
            readings[word].append(Reading(word, word, reason=Reason.VERB_FORM))
        for spelling, *_rest in _family(word, readings, source):
            if _is_verb_form(readings[spelling]):
                readings[spelling] = list(map(_made_rare, readings[spelling]))


def _overrule_by_class(readings: Readings, source: Source, tables: Tables) -> None:
    """CHINE is a name, and only Full knows it as a kind of paper or as a form of CHINER. Its plural goes with it."""
    for word, reason in tables.classes.items():
        others = (one._replace(rare=True) for one in readings[word] if one.reason in (Reason.OK, Reason.VERB_FORM))
        readings[word] = [Reading(word, word, reason=reason), *others]
        for spelling, *_rest in plurals(word, source):
            readings[spelling] = [_made_rare(one) if one.base == word else one for one in readings[spelling]]


def _follow_written_words(readings: Readings, source: Source, tables: Tables) -> None:
    """A word with a meaning is an everyday base word, even where the source has it as rare or as a feminine."""
    for word in tables.definitions:
        everyday = [reading for reading in readings[word] if not reading.rare]
        if any(reading.form is Form.FEMININE for reading in everyday):
            for plural in plurals(word, source):
                readings[plural.spelling].insert(0, plural)
        elif not everyday:
            for spelling, *_rest in source.inflect(word, "A"):
                readings[spelling] += [one._replace(rare=False) for one in readings[spelling] if one.base == word]


def _family(word: str, readings: Readings, source: Source) -> list[Reading]:
    """All four forms of a participle in the masculine singular, and any other word with its plural."""
    forms = list(source.inflect(word, "A"))
    feminine = next((reading.spelling for reading in forms if reading.form is Form.FEMININE), word)
    if feminine != word and all(_is_participle(readings[spelling]) for spelling in (word, feminine)):
        return forms
    return [Reading(word, word), *plurals(word, source)]


def _is_participle(readings: list[Reading]) -> bool:
    return any(reading.form is Form.PAST_PARTICIPLE for reading in readings)


def _is_verb_form(readings: list[Reading]) -> bool:
    return any(reading.reason is Reason.VERB_FORM for reading in readings)


def _made_rare(reading: Reading) -> Reading:
    return reading._replace(rare=True) if reading.reason is Reason.OK else reading
