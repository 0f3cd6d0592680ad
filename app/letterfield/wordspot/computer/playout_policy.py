"""How the players of an imagined game choose, without looking further. This is where the time goes."""

from letterfield.wordspot.computer.survey import Placement, Run

# A word as it stands in an imagined game: its cost now, its bits, whether it earns, and its placement's number or 0.
Word = tuple[int, int, bool, int]
NO_WORD: Word = (0, 0, False, 0)

# What things are worth, in points.
_TOKEN = 20
_EARNING = 9
_PLACING = 12
_TOKEN_OF_REPLY = 12
_TOKEN_OF_NEXT_WORD = 10
# A word that ends the game counts as one of so many tokens.
_FINISH = 7
_WEIGHED = 5


def offered(lists: list[list[Run]], free: int, taken: int, least: int, most: int) -> list[Word]:
    """The words of that many tokens that a placement would make now."""
    found = []
    for runs in lists:
        for once, bits, earns, placement, slot, _cells in runs:
            if once < least:
                break
            if least <= (cost := (bits & free).bit_count()) <= most and not slot & taken:
                found.append((cost, bits, earns, placement))
    return found


def greedy(words: list[Word], plays_for_tiles: bool, tie_break: int) -> Word:
    """Picks the word that spends the most. `words` is not empty, and has the dearest first."""
    most = words[0][0]
    best = [word for word in words if word[0] == most]
    if plays_for_tiles:
        best = [word for word in best if word[2]] or best
    return best[tie_break % len(best)]


def careful(
    words: list[Word], board: list[Word], placements: dict[int, Placement], free: int, tokens: list[int], tie_break: int
) -> Word:
    """Picks a word by tokens, tiles, the reply left on the `board`, and its own next word. The dearest come first."""
    own, other = tokens
    ranked = sorted(
        [
            (_TOKEN * word[0] + _EARNING * word[2] - _PLACING * (word[3] > 0), word[1] % (tie_break + 3), word)
            for word in words
        ],
        reverse=True,
    )
    if len(ranked) == 1:
        return words[0]
    best, choice = -1 << 20, NO_WORD
    for worth, _tie, word in ranked[:_WEIGHED]:
        spent, bits, _earns, number = word
        after, left = free & ~bits, own - spent
        reply = 0
        for once, its_bits, _earns, _number in board:
            if once <= reply:
                break
            if reply < (cost := (its_bits & after).bit_count()) <= other:
                reply = cost
        tile, slot = -1, 0
        if number:
            placement = placements[number]
            tile, slot = placement.tile, placement.slot_bits
            for run in placement.runs:
                if reply < (cost := (run[1] & after).bit_count()) <= other:
                    reply = cost
        # Whatever is best on the board will be gone, so only a tile promises a good next word.
        coming = min(left, 3) - 1
        for once, its_bits, _earns, its_number in words:
            if once <= coming:
                break
            if its_number and coming < (cost := (its_bits & after).bit_count()) <= left:
                needed = placements[its_number]
                if needed.tile != tile and needed.slot_bits != slot:
                    coming = cost
        worth -= _TOKEN_OF_REPLY * (_FINISH if reply == other else reply)
        worth += _TOKEN_OF_NEXT_WORD * (_FINISH if coming == left else max(coming, 3))
        if worth > best:
            best, choice = worth, word
    return choice
