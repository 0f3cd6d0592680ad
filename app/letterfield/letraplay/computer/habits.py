"""What hiders tend to do, and what the words found so far say about this one."""

from collections.abc import Mapping
from functools import lru_cache
from math import comb, prod

from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.paths import LONGEST
from letterfield.letraplay.computer.skill import Skill
from letterfield.letraplay.computer.wordbook import Sources, Wordbook, fit, spelt
from letterfield.letraplay.rules import SHORTEST_WORD
from letterfield.letraplay.squares import SIZE, bends
from letterfield.lexicon import Dictionary

# From three letters up; after these, each length is half as likely as the last.
_LENGTHS = (0.05, 0.19, 0.21, 0.19, 0.14, 0.09, 0.055, 0.03, 0.012)
# Kinds of hider: where their words come from, and how common they are under Everyday and under Full.
_HIDERS = (
    (Sources(0.98, 0.018, 0.002, 0.0), 0.35, 0.2),
    (Sources(0.4, 0.55, 0.05, 0.0), 0.3, 0.25),
    (Sources(0.0, 0.98, 0.02, 0.0), 0.3, 0.2),
    (Sources(0.1, 0.2, 0.7, 0.0), 0.05, 0.35),
)
# How many words' worth of trust goes to the guess that straight, L and zigzag are equally liked.
_TRUST_IN_EVEN_SHAPES = 6.0

# For each length and number of bends, the chance that a word lies on one given path of that form.
Forms = Mapping[tuple[int, int], float]


def sources(evidence: Evidence, skill: Skill, book: Wordbook) -> Sources:
    """Where the next word is likely to come from."""
    found = [fit(book, len(word.letters), spelt(word.letters)) for word in evidence.sheet.found if skill.learns]
    known = [word for word in found if word.listed]
    full = evidence.rules.dictionary is Dictionary.FULL
    odds = [(common[full] * prod(map(kind.dot, known)), kind) for kind, *common in _HIDERS]
    doubt = skill.doubt
    if evidence.house_word or len(known) < len(found):
        doubt = max(doubt, 0.2 if len(known) < len(found) else 1 / (evidence.words_left + 0.2))
    scale = (1 - doubt) / sum(weight for weight, _kind in odds)
    simple, familiar, listed = (scale * sum(weight * kind[source] for weight, kind in odds) for source in range(3))
    return Sources(simple, familiar, listed, doubt)


def shapes_seen(evidence: Evidence, skill: Skill) -> tuple[int, ...]:
    return tuple(sorted(min(bends(word.squares), 2) for word in evidence.sheet.found if skill.learns))


@lru_cache(maxsize=64)
def forms(level: int, seen: tuple[int, ...]) -> Forms:
    liking = [_TRUST_IN_EVEN_SHAPES / (level + 1) + seen.count(shape) for shape in range(level + 1)]
    chances = {}
    for length in range(SHORTEST_WORD, LONGEST + 1):
        corners = length - 2
        # A shape's liking is shared evenly among its routes; a zigzag's first among its numbers of bends.
        routes = {
            turns: liking[min(turns, 2)] / comb(corners, turns) / (corners - 1 if turns > 1 else 1)
            for turns in range((corners if level > 1 else 1) + 1)
        }
        total = sum(weight * _places(length, turns) for turns, weight in routes.items())
        for turns, weight in routes.items():
            chances[length, turns] = _length_share(length) * weight / total
    return chances


def _length_share(length: int) -> float:
    index = length - SHORTEST_WORD
    return _LENGTHS[index] if index < len(_LENGTHS) else _LENGTHS[-1] / (2 << index - len(_LENGTHS))


@lru_cache(maxsize=256)
def _places(length: int, turns: int) -> int:
    """How many paths of this form the grid has: the legs alternate, and either direction may come first."""
    steps, first_legs, second_legs = length - 1, turns // 2 + 1, (turns + 1) // 2
    return 2 * sum(
        _splits(along, first_legs) * _splits(steps - along, second_legs) * (SIZE - along) * (SIZE - steps + along)
        for along in range(max(0, steps - SIZE + 1), min(steps, SIZE - 1) + 1)
    )


def _splits(steps: int, legs: int) -> int:
    return comb(steps - 1, legs - 1) if steps and legs else int(steps == legs)
