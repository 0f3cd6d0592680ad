"""What hiders tend to do, and what the words found so far say about this one."""

from collections.abc import Mapping
from functools import lru_cache
from math import comb, prod

from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.paths import LONGEST, Form, bits_of, path_of
from letterfield.letraplay.computer.skill import Skill
from letterfield.letraplay.computer.wordbook import Sources, Wordbook, fit, spelt
from letterfield.letraplay.rules import SHORTEST_WORD
from letterfield.letraplay.squares import SIZE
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
# The first guess is that straight, L and zigzag are equally liked, and that this share of the words hugs the rim.
_ON_RIM = 0.25
# How many found words that guess is worth.
_PRIOR_WEIGHT = 5.0

# The chance that a word lies on one given path of each form.
Forms = Mapping[Form, float]
# For each word found: its bends, up to two, and whether it hugs the rim.
Seen = tuple[tuple[int, bool], ...]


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


def layouts_seen(evidence: Evidence, skill: Skill) -> Seen:
    found = (path_of(bits_of(word.squares)).form for word in evidence.sheet.found if skill.learns)
    return tuple(sorted((min(turns, 2), on_rim) for _length, turns, on_rim in found))


@lru_cache(maxsize=64)
def forms(level: int, seen: Seen) -> Forms:
    shapes, rim = [shape for shape, _on_rim in seen], sum(on_rim for _shape, on_rim in seen)
    shape_weights = [_PRIOR_WEIGHT / (level + 1) + shapes.count(shape) for shape in range(level + 1)]
    rim_weights = {
        on_rim: (_PRIOR_WEIGHT + count / usual) / (_PRIOR_WEIGHT + len(seen))
        for on_rim, count, usual in ((True, rim, _ON_RIM), (False, len(seen) - rim, 1 - _ON_RIM))
    }
    chances = {}
    for length in range(SHORTEST_WORD, LONGEST + 1):
        corners = length - 2
        # A shape's weight is shared evenly among its routes; a zigzag's first among its numbers of bends.
        routes = {
            turns: shape_weights[min(turns, 2)] / comb(corners, turns) / (corners - 1 if turns > 1 else 1)
            for turns in range((corners if level > 1 else 1) + 1)
        }
        total = sum(weight * _places(length, turns) for turns, weight in routes.items())
        for turns, weight in routes.items():
            for on_rim, factor in rim_weights.items():
                chances[length, turns, on_rim] = _length_share(length) * factor * weight / total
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
