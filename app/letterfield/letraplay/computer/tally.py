"""Counting whole sheets: the ways to share out the clusters of letters among the pieces that are left."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import perm

# Enough for any orderly search. A sheet of scattered hits can need more, and is then judged cluster by cluster.
_MOST_STEPS = 20_000

# The clusters that one piece takes in, as bits, and whether it is a trap.
Role = tuple[int, bool]
# The clusters explained so far, and the words and traps used on them.
_State = tuple[int, int, int]


@dataclass(frozen=True)
class PiecesLeft:
    """Pieces of one kind still to be found, and the chance that one lies wholly on untouched squares."""

    count: int
    unseen: float

    def ways(self, used: int) -> float:
        return perm(self.count, used) * self.unseen ** (self.count - used)


def tally(roles: Mapping[Role, float], clusters: int, words: PiecesLeft, traps: PiecesLeft) -> dict[Role, float]:
    """The chance that some piece has each role, given how well each role fits the marks by itself."""
    by_first: list[list[Role]] = [[] for _cluster in range(clusters)]
    for role in roles:
        by_first[_lowest(role[0])].append(role)
    everything = (1 << clusters) - 1
    reached: dict[_State, float] = {(0, 0, 0): 1.0}
    steps: list[tuple[_State, Role, _State]] = []
    layer = list(reached)
    while layer:
        following: dict[_State, float] = {}
        for state in layer:
            done, used_words, used_traps = state
            for role in by_first[_lowest(~done)] if done != everything else ():
                after = (done | role[0], used_words + (not role[1]), used_traps + role[1])
                if not done & role[0] and after[1] <= words.count and after[2] <= traps.count:
                    following[after] = following.get(after, 0.0) + reached[state] * roles[role]
                    steps.append((state, role, after))
            if len(steps) > _MOST_STEPS:
                return _one_by_one(roles, clusters)
        reached |= following
        layer = list(following)

    onward = {state: words.ways(state[1]) * traps.ways(state[2]) * (state[0] == everything) for state in reached}
    weights = dict.fromkeys(roles, 0.0)
    for state, role, after in reversed(steps):
        weight = roles[role] * onward[after]
        onward[state] += weight
        weights[role] += reached[state] * weight
    total = onward[0, 0, 0]
    return {role: weight / total for role, weight in weights.items()} if total else _one_by_one(roles, clusters)


def _one_by_one(roles: Mapping[Role, float], clusters: int) -> dict[Role, float]:
    totals = [sum(weight for role, weight in roles.items() if role[0] >> index & 1) for index in range(clusters)]
    return {
        role: weight / max(total for index, total in enumerate(totals) if role[0] >> index & 1)
        for role, weight in roles.items()
    }


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
