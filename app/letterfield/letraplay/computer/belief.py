"""Where the unfound words probably lie, and what they probably spell."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from letterfield.letraplay.computer import habits
from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.paths import COUNT, Path, clusters
from letterfield.letraplay.computer.shadow import Shadow
from letterfield.letraplay.computer.skill import Skill
from letterfield.letraplay.computer.slots import Slot, open_paths, open_share, open_squares, slots
from letterfield.letraplay.computer.tally import Role, Stock, tally
from letterfield.letraplay.computer.wordbook import Pattern, fit, wordbook
from letterfield.letraplay.moves import Ask
from letterfield.lexicon import open_lexicon

_NEGLIGIBLE = 1e-3
# Keeps alive what the estimates would otherwise rule out, such as a zigzag too long to be imagined.
_NEVER_QUITE = 1e-6


@dataclass
class Reading:
    """One slot, weighed."""

    slot: Slot
    pattern: Pattern
    # Whether words come to mind, or only letters.
    recalled: bool
    fit: float
    # By path of the slot.
    weights: list[float]
    chance: float = 0.0

    def narrowed(self, number: int, letters: str) -> Pattern:
        """The pattern, had the square only these letters standing."""
        index = list(self.slot.places).index(number)
        return (*self.pattern[:index], (self.slot.places[number], letters), *self.pattern[index + 1 :])

    def paths(self) -> Iterator[tuple[Path, float]]:
        """Each path, with the chance that a word lies on it."""
        scale = self.chance / sum(self.weights)
        return zip(self.slot.paths, (weight * scale for weight in self.weights), strict=True)


class Belief:
    def __init__(self, evidence: Evidence, skill: Skill) -> None:
        self.evidence = evidence
        self.book = wordbook(
            open_lexicon(evidence.rules.language, evidence.rules.dictionary), skill.simple_only, skill.least_familiar
        )
        self.clusters = clusters(evidence.layout.lettered)
        self._skill = skill
        self._sources = habits.sources(evidence, skill, self.book)
        self._seen = habits.layouts_seen(evidence, skill)
        self._forms = habits.forms(evidence.layout.level, self._seen)
        self.readings = [self._read(slot) for slot in slots(evidence.layout) if not self._disproved(slot)]
        self._weigh()
        if len(self.clusters) > 1:
            self._keep_apart()
            self._weigh()
        self.likely = [reading for reading in self.readings if reading.chance > _NEGLIGIBLE]

    def in_word(self, number: int) -> float:
        """The chance that a square known to hold a letter is no trap."""
        return min(1.0, sum(reading.chance for reading in self.readings if number in reading.slot.places))

    def standing(self, move: Ask) -> str:
        """The letters that a YES would leave standing."""
        asked = move.question.letters(self.book.language)
        return "".join(letter for letter in self.evidence.sheet[move.square].standing if letter in asked)

    def holds(self, number: int, letters: str) -> float:
        """The chance that a square holds one of these letters, all still standing, if it is part of a word."""
        yes = total = 0.0
        for reading in self.likely:
            if number in reading.slot.places:
                yes += self.word_chance(reading, reading.narrowed(number, letters))
                total += reading.chance
        if total:
            return yes / total
        return self.book.letters[letters] / self.book.letters[self.evidence.sheet.marks[number].standing]

    def word_chance(self, reading: Reading, pattern: Pattern) -> float:
        """The chance that the reading is right, and that its word fits this narrower pattern."""
        return reading.chance * self._fit(reading.slot.length, pattern, reading.recalled) / reading.fit

    @cached_property
    def continuing(self) -> list[float]:
        """By square, the chance that a word which has been hit runs through it."""
        chances = [0.0] * COUNT
        for reading in self.likely:
            for path, chance in reading.paths():
                for number in path.squares:
                    chances[number] += chance
        return chances

    @cached_property
    def unseen(self) -> list[float]:
        """By square, the chance that a word which has not been hit yet runs through it."""
        count = self.evidence.words_left - sum(reading.chance for reading in self.readings)
        chances = [0.0] * COUNT
        shadows = [shadow for _cluster, shadow in self._shadows()]
        total = 0.0
        for path in open_paths(self.evidence.layout) if count > _NEGLIGIBLE else ():
            weight = self._forms[path.form]
            for shadow in shadows:
                weight *= shadow.clearance(path)
            total += weight
            for number in path.squares:
                chances[number] += weight
        return [min(1.0, chance * count / total) for chance in chances] if total else chances

    def room(self) -> int:
        """The squares where a word that has not been hit would fit."""
        bits = 0
        for path in open_paths(self.evidence.layout):
            bits |= path.bits
        return bits

    def _read(self, slot: Slot) -> Reading:
        marks = self.evidence.sheet.marks
        pattern = tuple((place, marks[number].standing) for number, place in slot.places.items())
        recalled = sum(len(letters) == 1 for _place, letters in pattern) >= self._skill.recall
        weights = [self._forms[path.form] for path in slot.paths]
        return Reading(slot, pattern, recalled, self._fit(slot.length, pattern, recalled), weights)

    def _fit(self, length: int, pattern: Pattern, recalled: bool) -> float:
        if recalled:
            return self._sources.dot(fit(self.book, length, pattern))
        return self.book.fit_by_letters(pattern)

    def _disproved(self, slot: Slot) -> bool:
        marks = self.evidence.sheet.marks
        return len(slot.places) == slot.length and any(
            claim.square.number in slot.places and claim.word == "".join(marks[at].letter or "?" for at in slot.places)
            for claim in self.evidence.wrong_claims
        )

    def _weigh(self) -> None:
        evidence, layout = self.evidence, self.evidence.layout
        weights = [reading.fit * sum(reading.weights) for reading in self.readings]
        roles: dict[Role, float] = defaultdict(float)
        for reading, weight in zip(self.readings, weights, strict=True):
            roles[reading.slot.clusters, False] += weight
        for index, cluster in enumerate(self.clusters):
            if cluster.bit_count() == 1 and not cluster & layout.starts:
                standing = evidence.sheet.marks[cluster.bit_length() - 1].standing
                roles[1 << index, True] = self.book.letters[standing] / COUNT
        words = Stock(evidence.words_left, open_share(layout, self._seen) + _NEVER_QUITE)
        traps = Stock(evidence.rules.traps, open_squares(layout).bit_count() / COUNT)
        chances = tally(roles, len(self.clusters), words, traps)
        for reading, weight in zip(self.readings, weights, strict=True):
            role = (reading.slot.clusters, False)
            reading.chance = chances[role] * weight / roles[role]

    def _keep_apart(self) -> None:
        """A path is less likely where another cluster's word would probably touch it (L4)."""
        for cluster, shadow in self._shadows():
            for reading in self.readings:
                if not reading.slot.clusters & cluster:
                    pairs = zip(reading.slot.paths, reading.weights, strict=True)
                    reading.weights = [weight * shadow.clearance(path) for path, weight in pairs]

    def _shadows(self) -> list[tuple[int, Shadow]]:
        """For each cluster, the room that it takes as a piece of its own."""
        shadows = []
        for cluster in (1 << index for index in range(len(self.clusters))):
            through = [reading for reading in self.readings if reading.slot.clusters & cluster]
            alone = [reading for reading in through if reading.slot.clusters == cluster]
            joined = sum(reading.chance for reading in through if reading.slot.clusters != cluster)
            if joined < 1 - _NEGLIGIBLE:
                likely = (pair for reading in alone if reading.chance > _NEGLIGIBLE for pair in reading.paths())
                shadows.append((cluster, Shadow([(path, chance / (1 - joined)) for path, chance in likely])))
        return shadows
