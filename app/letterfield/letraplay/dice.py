"""Who starts (L6)."""

from letterfield.core.chance import Chance

Throws = tuple[tuple[int, int], ...]


def throw_dice(chance: Chance) -> Throws:
    """Throws until the dice differ. Returns each pair of throws, ties first."""
    throws: Throws = ()
    while not throws or throws[-1][0] == throws[-1][1]:
        throws += ((chance.below(6) + 1, chance.below(6) + 1),)
    return throws


def starter(throws: Throws) -> int:
    return throws[-1].index(max(throws[-1]))
