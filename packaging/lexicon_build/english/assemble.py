"""Brings the sources and the tables together into one entry for each word."""

import math
from collections.abc import Iterable
from dataclasses import replace

from letterfield.lexicon import Reason
from letterfield.lexicon.schema import Flag
from lexicon_build.database import Assembly, Entry, why_not_hideable
from lexicon_build.english.amendments import amend
from lexicon_build.english.classes import Classifier
from lexicon_build.english.faults import faults_of_meanings, split_families
from lexicon_build.english.fitness import Fitness
from lexicon_build.english.meanings import Meaning, Meanings
from lexicon_build.english.morphology import Morphology
from lexicon_build.english.offence import offensive_forms, sensitive_forms
from lexicon_build.english.scowl import EVERYDAY_SIZE, FULL_SIZE, Scowl
from lexicon_build.english.spellings import american_spellings, with_other_spellings
from lexicon_build.english.wordnet import Part, WordNet
from lexicon_build.tables import Tables

_CORRECTED_SIZE = 40


def assemble(
    source: Scowl, wordnet: WordNet, tables: Tables, known_forms: Iterable[tuple[str, str, Part]] = ()
) -> Assembly:
    scowl = amend(source, tables)
    morphology = Morphology(scowl, wordnet, known_forms)
    spellings = american_spellings(scowl, tables.spellings)
    classifier = Classifier(scowl, wordnet, morphology, tables, spellings)
    capitals = {word for word, senses in wordnet.senses.items() if any(not s.written.islower() for s in senses)}
    names = {*scowl.names, *scowl.abbreviations, *capitals, *tables.classes, *tables.printed}
    offensive = offensive_forms(tables, morphology, scowl.words, names)
    sensitive = with_other_spellings(sensitive_forms(tables, morphology, scowl.words), spellings) - offensive
    meanings = Meanings(scowl, wordnet, morphology, classifier, tables, spellings, offensive)
    fitness = Fitness(wordnet, morphology, meanings, tables, spellings, offensive | sensitive)
    plurals = {word + "S" for word, reason in tables.classes.items() if reason in (Reason.BRAND, Reason.ABBREVIATION)}
    childs_words = tables.first_words.union(tables.hideable)

    entries = {}
    refused = []
    for word in sorted({*scowl.words, *names, *plurals, *offensive}):
        everyday, full = classifier.ruling(word, EVERYDAY_SIZE), classifier.ruling(word, FULL_SIZE)
        playable = full.wordspot and word not in offensive
        meaning = meanings.meaning(word, full.reason) if playable else Meaning()
        if meaning.text and not meanings.is_clean(meaning.text):
            refused.append(f"definition of {word}: it holds an offensive word")
            meaning = Meaning()
        inflection = meaning.inflection or (classifier.inflection(word) if full.wordspot else None)
        # A base is shown to the player, so an innocent word never names an offensive one.
        base = inflection.base if inflection and inflection.base not in offensive else None
        form = morphology.form(word, meaning.inflection) if meaning.inflection else None
        adult = playable and meanings.is_for_adults(word, meaning)
        flags = Flag(
            Flag.WORDSPOT_EVERYDAY * everyday.wordspot
            | Flag.WORDSPOT_FULL * full.wordspot
            | Flag.OFFENSIVE * (word in offensive)
            | Flag.SENSITIVE * (word in sensitive or adult)
            | Flag.FIT * (playable and not adult and fitness.is_fit(word, meaning))
            | Flag.WRITTEN * meaning.written
        )
        rarity = _rarity(word, base, scowl, wordnet, tables, childs_words)
        entries[word] = Entry(word, everyday.reason, full.reason, flags, rarity, base, form, meaning.text)

    for word in tables.hideable:
        if fault := why_not_hideable(entries.get(word)):
            refused.append(f"hideable {word}: {fault}")
        else:
            entries[word] = replace(entries[word], flags=entries[word].flags | Flag.HIDEABLE)

    faults = faults_of_meanings(tables, spellings) + split_families(entries, source)
    return Assembly(list(entries.values()), _corrections(entries, scowl, morphology), refused, faults)


def _corrections(entries: dict[str, Entry], scowl: Scowl, morphology: Morphology) -> dict[str, list[str]]:
    corrections: dict[str, list[str]] = {}
    for word, size in sorted(scowl.words.items()):
        if size <= _CORRECTED_SIZE:
            for guess in morphology.regularised(word):
                if guess not in entries or Flag.WORDSPOT_EVERYDAY not in entries[guess].flags:
                    corrections.setdefault(guess, []).append(word)
    return corrections


def _rarity(
    word: str, base: str | None, scowl: Scowl, wordnet: WordNet, tables: Tables, childs_words: frozenset[str]
) -> int:
    """How unlikely a child is to have meant the word."""
    if word in tables.first_words:
        return 0
    size = scowl.words.get(word, FULL_SIZE)
    if word in childs_words or base in childs_words:
        size = min(size, 20) - 10
    return max(0, round(size + 28 + 6 * bool(base) - 3 * math.log(1 + wordnet.count(base or word))))
