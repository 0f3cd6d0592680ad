"""Plays an imagined game to its end, fast: a guess at the hidden tiles, and a simple habit for both players."""

from typing import NamedTuple

from letterfield.core.chance import Chance
from letterfield.wordspot.computer.index import playable_words
from letterfield.wordspot.computer.position import Option, Position, spots_of
from letterfield.wordspot.computer.survey import Offers, Placement, Run, Survey
from letterfield.wordspot.rules import IDLE_PASSES_TO_END, PASS_TOKENS
from letterfield.wordspot.tiles import tile_set

# Beyond these an imagined game only costs time.
_HORIZON = 40
_LARGEST_HAND = 6
# The habit: spend tokens, earn tiles, keep tiles. Each is worth so many points.
_TOKEN = 16
_EARNING = (11, 11)
_KEEPING = (10, 10)
_WHIM = 3
_WON = 1 << 20
# The work of finding a placement's follow-ups, counted in turns.
_FOLLOW_UP_WORK = 40


class Guess(NamedTuple):
    """One way in which the unseen tiles might lie."""

    other_hand: list[int]
    # Each player draws from an end of their own, so that the turns being compared meet the same luck.
    pile: list[int]
    whims: list[int]


class Opening(NamedTuple):
    """A turn as the playout needs it."""

    placement: Placement | None
    bits: int
    cost: int
    earns: bool


class Playouts:
    def __init__(self, position: Position, options: list[Option]) -> None:
        view = self._view = position.view
        self._tokens = (position.tokens, position.other_tokens)
        self._other_hand = min(view.hand_sizes[1 - position.seat], _LARGEST_HAND)
        self._hidden = self._other_hand + min(view.pile_size, _HORIZON + 1)
        hand = position.hand[:_LARGEST_HAND]
        unseen = position.unseen if self._hidden else []
        spare = tile_set(view.rules.language) if len(unseen) < self._hidden else ()
        named = [option.place.tile for option in options if option.place]
        self._survey = Survey(view.board, playable_words(position.lexicon), (*hand, *named, *unseen, *spare))
        self._hand, self._unseen, self._spare = (
            [self._survey.tiles.index(tile) for tile in tiles] for tiles in (hand, unseen, spare)
        )
        self._openings = [self._opening(option) for option in options]
        # Turns played so far, those on a bigger board than the set can make counting for more.
        self.work = 0
        self._turn_work = 1 + len(view.board.tiles) // len(tile_set(view.rules.language))

    def guess(self, chance: Chance) -> Guess:
        tiles = self._unseen + [chance.choice(self._spare) for _ in range(self._hidden - len(self._unseen))]
        tiles = chance.shuffled(tiles)[: self._hidden]
        whims = [chance.below(1 << 12) for _ in range(_HORIZON)]
        return Guess(tiles[: self._other_hand], tiles[self._other_hand :], whims)

    def margin(self, option: int, guess: Guess) -> int:
        """The score after that option (W8, W9): positive if the seat to move wins, negative if it loses."""
        survey, pile = self._survey, guess.pile
        offers, covered, taken = survey.offers, survey.covered, 0
        tokens, hands, draws = list(self._tokens), (self._hand[:], guess.other_hand[:]), (iter(pile), reversed(pile))
        left, idle, seat = len(pile), self._view.idle_passes, 0
        late_runs: list[Run] = []
        follow_ups: list[Offers] = []
        placement, bits, cost, earns = self._openings[option]
        placed = self._view.placed
        for whim in guess.whims:
            self.work += self._turn_work
            if placement:
                tile = placement.tile
                if tile in hands[seat]:
                    hands[seat].remove(tile)
                taken |= placement.slot_bits
                late_runs += placement.runs
                for offered in follow_ups:
                    if tile in offered:
                        late_runs += [run for run in offered[tile] if run[4] is placement]
            if cost:
                covered |= bits
                tokens[seat] -= cost
                idle = 0
                if not tokens[seat]:
                    break
            else:
                tokens[seat] += PASS_TOKENS
                idle = 0 if left or placement or placed else idle + 1
                if idle == IDLE_PASSES_TO_END:
                    break
            if left and (earns or not cost):
                left -= 1
                hands[seat].append(next(draws[seat]))
            if placement:
                if (opened := placement.follow_ups) is None:
                    self.work += _FOLLOW_UP_WORK
                    opened = survey.follow(placement)
                follow_ups.append(opened)

            seat, placed = 1 - seat, False
            stock = tokens[seat]
            placement, bits, cost, earns = None, 0, 0, False
            if idle == IDLE_PASSES_TO_END - 1 and stock + PASS_TOKENS < tokens[1 - seat]:
                continue
            earning = _EARNING[seat] if left else 0
            best = -_TOKEN
            for run in late_runs:
                spent = run[2] - (run[1] & covered).bit_count()
                if 0 < spent <= stock:
                    worth = spent * _TOKEN + earning * run[3] + (run[5] * whim >> 5 & _WHIM) if spent < stock else _WON
                    if worth > best:
                        best, placement, bits, cost, earns = worth, None, run[1], spent, run[3]
            lists = [survey.runs]
            for tile in hands[seat][:_LARGEST_HAND]:
                lists += [offered[tile] for offered in (offers, *follow_ups) if tile in offered]
            price = 0
            for runs in lists:
                # No run that took fewer tokens than this at the survey can be better.
                least = min(stock, (best + price - earning - _WHIM) // _TOKEN + 1)
                for most, its_bits, length, its_earns, needs, salt, _step in runs:
                    if most < least:
                        break
                    spent = length - (its_bits & covered).bit_count()
                    if least <= spent <= stock and spent and not (needs and needs.slot_bits & taken):
                        worth = spent * _TOKEN + earning * its_earns - price + (salt * whim >> 5 & _WHIM)
                        if spent == stock:
                            worth = _WON
                        if worth > best:
                            best, placement, bits, cost, earns = worth, needs, its_bits, spent, its_earns
                            least = min(stock, (best + price - earning - _WHIM) // _TOKEN + 1)
                if best == _WON:
                    break
                price = _KEEPING[seat]
        return tokens[1] - tokens[0]

    def _opening(self, option: Option) -> Opening:
        placement = self._survey.placement(option.place.tile, option.place.slot) if option.place else None
        bits = self._survey.bits(spots_of(option.mark)) if option.mark else 0
        return Opening(placement, bits, option.cost, option.earns)
