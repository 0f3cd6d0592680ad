"""Where the unfound words probably lie, and what they probably spell."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from letterfield.letraplay.computer import habits
from letterfield.letraplay.computer.clearance import Clearance
from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.paths import COUNT, Path, clusters
from letterfield.letraplay.computer.skill import Skill
from letterfield.letraplay.computer.slots import Slot, open_paths, open_share, open_squares, slots
from letterfield.letraplay.computer.tally import PiecesLeft, Role, tally
from letterfield.letraplay.computer.wordbook import Pattern, fit, wordbook
from letterfield.letraplay.moves import Ask
from letterfield.lexicon import open_lexicon

_NEGLIGIBLE = 1e-3
# Keeps alive what the estimates would otherwise rule out, such as a zigzag too long to be imagined.
_LEAST_CHANCE = 1e-6


@dataclass
class Candidate:
    """A slot where a word may lie, with the chance that one does."""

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
        self.candidates = [self._candidate(slot) for slot in slots(evidence.layout) if not self._disproved(slot)]
        self._weigh()
        if len(self.clusters) > 1:
            self._keep_apart()
            self._weigh()
        self.likely = [candidate for candidate in self.candidates if candidate.chance > _NEGLIGIBLE]

    def in_word(self, number: int) -> float:
        """The chance that a square known to hold a letter is no trap."""
        return min(1.0, sum(candidate.chance for candidate in self.candidates if number in candidate.slot.places))

    def standing(self, move: Ask) -> str:
        """The letters that a YES would leave standing."""
        asked = move.question.letters(self.book.language)
        return "".join(letter for letter in self.evidence.sheet[move.square].standing if letter in asked)

    def holds(self, number: int, letters: str) -> float:
        """The chance that a square holds one of these letters, all still standing, if it is part of a word."""
        yes = total = 0.0
        for candidate in self.likely:
            if number in candidate.slot.places:
                yes += self.word_chance(candidate, candidate.narrowed(number, letters))
                total += candidate.chance
        if total:
            return yes / total
        return self.book.letters[letters] / self.book.letters[self.evidence.sheet.marks[number].standing]

    def word_chance(self, candidate: Candidate, pattern: Pattern) -> float:
        """The chance that the candidate is right, and that its word fits this narrower pattern."""
        return candidate.chance * self._fit(candidate.slot.length, pattern, candidate.recalled) / candidate.fit

    @cached_property
    def continuing(self) -> list[float]:
        """By square, the chance that a word which has been hit runs through it."""
        chances = [0.0] * COUNT
        for candidate in self.likely:
            for path, chance in candidate.paths():
                for number in path.squares:
                    chances[number] += chance
        return chances

    @cached_property
    def unseen(self) -> list[float]:
        """By square, the chance that a word which has not been hit yet runs through it."""
        count = self.evidence.words_left - sum(candidate.chance for candidate in self.candidates)
        chances = [0.0] * COUNT
        clearances = [clearance for _cluster, clearance in self._clearances()]
        total = 0.0
        for path in open_paths(self.evidence.layout) if count > _NEGLIGIBLE else ():
            weight = self._forms[path.form]
            for clearance in clearances:
                weight *= clearance.of(path)
            total += weight
            for number in path.squares:
                chances[number] += weight
        return [min(1.0, chance * count / total) for chance in chances] if total else chances

    def _candidate(self, slot: Slot) -> Candidate:
        marks = self.evidence.sheet.marks
        pattern = tuple((place, marks[number].standing) for number, place in slot.places.items())
        recalled = sum(len(letters) == 1 for _place, letters in pattern) >= self._skill.recall
        weights = [self._forms[path.form] for path in slot.paths]
        return Candidate(slot, pattern, recalled, self._fit(slot.length, pattern, recalled), weights)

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
        weights = [candidate.fit * sum(candidate.weights) for candidate in self.candidates]
        roles: dict[Role, float] = defaultdict(float)
        for candidate, weight in zip(self.candidates, weights, strict=True):
            roles[candidate.slot.clusters, False] += weight
        for index, cluster in enumerate(self.clusters):
            if cluster.bit_count() == 1 and not cluster & layout.starts:
                standing = evidence.sheet.marks[cluster.bit_length() - 1].standing
                roles[1 << index, True] = self.book.letters[standing] / COUNT
        words = PiecesLeft(evidence.words_left, open_share(layout, self._seen) + _LEAST_CHANCE)
        traps = PiecesLeft(evidence.rules.traps, open_squares(layout).bit_count() / COUNT)
        chances = tally(roles, len(self.clusters), words, traps)
        for candidate, weight in zip(self.candidates, weights, strict=True):
            role = (candidate.slot.clusters, False)
            candidate.chance = chances[role] * weight / roles[role]

    def _keep_apart(self) -> None:
        """Makes a path less likely where another cluster's word would probably touch it (L4)."""
        for cluster, clearance in self._clearances():
            for candidate in self.candidates:
                if not candidate.slot.clusters & cluster:
                    pairs = zip(candidate.slot.paths, candidate.weights, strict=True)
                    candidate.weights = [weight * clearance.of(path) for path, weight in pairs]

    def _clearances(self) -> list[tuple[int, Clearance]]:
        """For each cluster, the room that it takes as a piece of its own."""
        clearances = []
        for cluster in (1 << index for index in range(len(self.clusters))):
            through = [candidate for candidate in self.candidates if candidate.slot.clusters & cluster]
            alone = [candidate for candidate in through if candidate.slot.clusters == cluster]
            joined = sum(candidate.chance for candidate in through if candidate.slot.clusters != cluster)
            if joined < 1 - _NEGLIGIBLE:
                likely = (pair for candidate in alone if candidate.chance > _NEGLIGIBLE for pair in candidate.paths())
                clearances.append((cluster, Clearance([(path, chance / (1 - joined)) for path, chance in likely])))
        return clearances
