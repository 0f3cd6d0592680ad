"""Reads WordNet's database files: each single word's senses, and the irregular inflections."""

import re
from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from letterfield.lexicon.language import ENGLISH


class Part(StrEnum):
    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adj"
    ADVERB = "adv"


_PART_OF_KEY = {"1": Part.NOUN, "2": Part.VERB, "3": Part.ADJECTIVE, "4": Part.ADVERB, "5": Part.ADJECTIVE}


@dataclass(frozen=True)
class Sense:
    part: Part
    written: str
    # Its place among the word's senses of this part of speech, from 1, and its count in WordNet's tagged corpus.
    number: int
    count: int
    # The lexicographer file, such as 5 for animals.
    topic: int
    gloss: str
    # Such as "obscenity" or "trade_name".
    usages: frozenset[str]


@dataclass(frozen=True)
class WordNet:
    senses: dict[str, list[Sense]]
    irregular: list[tuple[str, str, Part]]

    def common(self, word: str, *parts: Part) -> list[Sense]:
        """The senses in which the word is written in lower case."""
        return [s for s in self.senses.get(word, ()) if s.written.islower() and (not parts or s.part in parts)]

    def count(self, word: str, *parts: Part) -> int:
        return sum(sense.count for sense in self.common(word, *parts))


def read_wordnet(folder: Path) -> WordNet:
    synsets = {
        (part, line[:8]): line
        for part in Part
        for line in (folder / f"data.{part}").read_text(encoding="utf-8").splitlines()
        if not line.startswith(" ")
    }
    senses = defaultdict(list)
    for line in (folder / "index.sense").read_text(encoding="utf-8").splitlines():
        key, offset, number, count = line.split()
        lemma, position = key.split("%")
        if not ENGLISH.spells(lemma.upper()):
            continue
        part = _PART_OF_KEY[position[0]]
        head, gloss = synsets[part, offset].split(" | ", 1)
        fields = head.split()
        members = [re.sub(r"\(.*", "", member) for member in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
        written = lemma if lemma in members else next(member for member in members if member.lower() == lemma)
        usages = frozenset(
            synsets[Part.NOUN, target].split()[4]
            for target, source in re.findall(r";u (\d{8}) n (\w\w)", head)
            if source == "00" or members[int(source, 16) - 1] == written
        )
        senses[lemma.upper()].append(
            Sense(part, written, int(number), int(count), int(fields[1]), gloss.strip(), usages)
        )
    irregular = [
        (words[0], base, part)
        for part in Part
        for words in map(str.split, (folder / f"{part}.exc").read_text(encoding="utf-8").upper().splitlines())
        for base in words[1:]
    ]
    return WordNet({word: sorted(found, key=lambda s: (s.part, s.number)) for word, found in senses.items()}, irregular)
