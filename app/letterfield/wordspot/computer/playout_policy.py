"""How the players of an imagined game choose, without looking further. This is where the time goes."""

from operator import itemgetter

from letterfield.wordspot.computer.field import NO_WORD, Field, Word, dearest

# What things are worth, in points; fitted to the results of imagined games.
_TOKEN = 20
_EARNING = 14
_HOLDING_A_TILE = 9
_PLACING = -13
# A tile is cheaper to give up near the end, and when the other player's tile might take its slot.
_PLACING_LATE = 13
_PLACING_FIRST = 8
_FEW_TOKENS_LEFT = -14
_TOKEN_OF_REPLY = -16
_EARNING_REPLY = -27
_WINNING_REPLY = -40
_TOKEN_OF_NEXT_WORD = 8
_WINNING_NEXT_WORD = 20
# In tokens: what one word can often spend, what one nearly always can, and what is too few for most words.
_LAST_WORD = 4
_ANY_WORD = 3
_FEW = 2
# So many words are weighed, so many of one kind, and none that is at first sight so far behind.
_WEIGHED = 6
_OF_A_KIND = 3
_FAR_BEHIND = 32


def greedy(field: Field, hand: list[int], tokens: int, plays_for_tiles: bool, tie_break: int) -> Word:
    """Picks the word that spends the most, placing a tile only if that spends more."""
    cost, lines = dearest(field.on_board, field.costs, tokens)
    if hand and (placing := dearest(field.offered(hand), field.costs, tokens))[0] > cost:
        cost, lines = placing
    if not cost:
        return NO_WORD
    if plays_for_tiles:
        lines = lines & field.lines.earning or lines
    for _ in range(tie_break % lines.bit_count()):
        lines &= lines - 1
    return field.word(cost, (lines & -lines).bit_length() - 1, hand)


def careful(field: Field, hand: list[int], tokens: list[int], other_holds: bool) -> Word:
    """Weighs a few words: the dearest with and without a placement, earning a tile or not."""
    kinds = []
    for placing, lines in enumerate((field.on_board, field.offered(hand))):
        earning = lines & field.lines.earning
        for earns, kind in enumerate((lines ^ earning, earning)):
            cost, best = dearest(kind, field.costs, tokens[0])
            if cost == tokens[0]:
                return field.word(cost, best.bit_length() - 1, hand)
            if cost:
                kinds.append((_at_first_sight(cost, earns, placing, len(hand), tokens[0], other_holds), cost, best))
    kinds.sort(key=itemgetter(0), reverse=True)
    words: list[tuple[int, Word]] = []
    for points, cost, lines in kinds:
        if points <= kinds[0][0] - _FAR_BEHIND:
            break
        for _ in range(min(lines.bit_count(), _OF_A_KIND, _WEIGHED - len(words))):
            lines ^= 1 << (number := lines.bit_length() - 1)
            words.append((points, field.word(cost, number, hand)))
    if len(words) > 1:
        return max(words, key=lambda each: each[0] + _outlook(field, each[1], hand, tokens))[1]
    return words[0][1] if words else NO_WORD


def _at_first_sight(cost: int, earns: int, placing: int, held: int, tokens: int, other_holds: bool) -> int:
    left = tokens - cost
    points = _TOKEN * cost + _EARNING * earns + _HOLDING_A_TILE * (held + earns > placing)
    if placing:
        points += _PLACING + _PLACING_LATE * (left <= _LAST_WORD) + _PLACING_FIRST * other_holds
    return points + _FEW_TOKENS_LEFT * (left <= _FEW)


def _outlook(field: Field, word: Word, hand: list[int], tokens: list[int]) -> float:
    """The points for the reply that the word leaves on the board, and for the player's own next word."""
    cost, letters, _earns, placement = word
    costs, on_board, left, other = field.costs_after(letters), field.on_board, tokens[0] - cost, tokens[1]
    if placement:
        placed, slot = placement
        on_board |= field.made_by(placement)
        offered = field.offered([tile for tile in hand if tile != placed])
        offered ^= offered & field.lines.needing[slot]
    else:
        offered = field.offered(hand)
    reply, replies = dearest(on_board, costs, other)
    # Whatever is best on the board will be gone, so only a tile promises a good next word.
    coming, _lines = dearest(offered, costs, left)
    points: float = _TOKEN_OF_REPLY * reply + _WINNING_REPLY * (reply == other)
    if reply and other - reply > _LAST_WORD:
        points += _EARNING_REPLY * (replies & field.lines.earning).bit_count() / replies.bit_count()
    return points + _TOKEN_OF_NEXT_WORD * max(coming, _ANY_WORD) + _WINNING_NEXT_WORD * (coming == left)
